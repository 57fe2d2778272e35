package fieldbook.internal.host.codeview;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.host.live.Token;
import java.awt.Color;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import javax.swing.text.StyleContext;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.Style;
import org.fife.ui.rsyntaxtextarea.TokenMaker;
import org.fife.ui.rsyntaxtextarea.TokenTypes;

/** The one view of code. The editor has it in its tabs, and L draws it over the picture. */
public class CodeArea extends RSyntaxTextArea {
  static {
    GraphicsEnvironment.getLocalGraphicsEnvironment().registerFont(CardPainter.CODE);
  }

  public CodeArea(TokenMaker lexer) {
    ((RSyntaxDocument) getDocument()).setSyntaxStyle(lexer);
    setTabSize(2);
    setTabsEmulated(true);
    setHyperlinksEnabled(false);
    setAnimateBracketMatching(false);
  }

  /** A font that Swing has looked up takes the letters that it lacks from the system's fonts. */
  public static Font font(int size) {
    return new StyleContext().getFont(CardPainter.CODE.getFamily(), Font.PLAIN, size);
  }

  public void colourTokens() {
    for (int type = 0; type < TokenTypes.DEFAULT_NUM_TOKEN_TYPES; type++) {
      Color colour = new Color(Token.color(SourcePieces.Kind.of(type)));
      getSyntaxScheme().setStyle(type, new Style(colour));
    }
  }
}
