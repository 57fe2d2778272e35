package fieldbook.internal.editor;

import com.formdev.flatlaf.FlatDarkLaf;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.engine.base.JavaLexer;
import fieldbook.internal.host.live.Token;
import java.awt.Color;
import java.awt.Font;
import java.awt.Toolkit;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.RSyntaxUtilities;
import org.fife.ui.rsyntaxtextarea.SyntaxConstants;
import org.fife.ui.rsyntaxtextarea.Theme;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rtextarea.Gutter;

/** The editor's colours and sizes, which are those of the code in the sketch's window. */
public final class EditorLook {
  public static final Color PAPER = new Color(0x16161f);
  static final Color MISTAKE = new Color(0x3a1820);

  private static final float PROJECTOR_ZOOM = 1.6f;

  private EditorLook() {}

  public static void install(boolean projector) {
    // The sketch's own window is a Swing one too, and must keep the system's frame.
    System.setProperty("flatlaf.useNativeLibrary", "false");
    System.setProperty("flatlaf.useWindowDecorations", "false");
    UIManager.put(
        "defaultFont",
        new Font(Font.DIALOG, Font.PLAIN, Math.round(13 * (projector ? PROJECTOR_ZOOM : 1))));
    FlatDarkLaf.setup();
  }

  /** A size for this screen: larger with --projector. */
  public static int scaled(int pixels) {
    return Math.round(pixels * UIManager.getFont("defaultFont").getSize() / 13f);
  }

  static Font codeFont() {
    return CardPainter.CODE.deriveFont((float) scaled(13));
  }

  /** Ctrl, or Cmd on a Mac. */
  public static int commandKey() {
    return Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
  }

  /** Swing would take a user's text that starts with an html tag for a page. */
  public static <C extends JComponent> C plain(C component) {
    component.putClientProperty("html.disable", true);
    component.putClientProperty("html", null);
    return component;
  }

  static RSyntaxTextArea codeArea(boolean isJava) {
    RSyntaxTextArea area = new RSyntaxTextArea();
    area.setSyntaxEditingStyle(
        isJava ? SyntaxConstants.SYNTAX_STYLE_JAVA : SyntaxConstants.SYNTAX_STYLE_C);
    area.setTabSize(2);
    area.setTabsEmulated(true);
    area.setHyperlinksEnabled(false);
    area.setAnimateBracketMatching(false);
    return area;
  }

  /** Call this once the area is in its scroll pane, whose line numbers it colours too. */
  static void colour(RSyntaxTextArea area) {
    try {
      Theme.load(Theme.class.getResourceAsStream("themes/dark.xml"), codeFont()).apply(area);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    area.setBackground(PAPER);
    Gutter gutter = RSyntaxUtilities.getGutter(area);
    gutter.setBackground(PAPER);
    gutter.setBorderColor(PAPER);
    area.setCurrentLineHighlightColor(new Color(0x262640));
    colour(
        area,
        JavaLexer.Kind.PLAIN,
        TokenTypes.IDENTIFIER,
        TokenTypes.OPERATOR,
        TokenTypes.SEPARATOR);
    colour(
        area,
        JavaLexer.Kind.KEYWORD,
        TokenTypes.RESERVED_WORD,
        TokenTypes.RESERVED_WORD_2,
        TokenTypes.DATA_TYPE,
        TokenTypes.LITERAL_BOOLEAN);
    colour(area, JavaLexer.Kind.CALL, TokenTypes.FUNCTION);
    colour(
        area, JavaLexer.Kind.TEXT, TokenTypes.LITERAL_STRING_DOUBLE_QUOTE, TokenTypes.LITERAL_CHAR);
    colour(
        area,
        JavaLexer.Kind.COMMENT,
        TokenTypes.COMMENT_EOL,
        TokenTypes.COMMENT_MULTILINE,
        TokenTypes.COMMENT_DOCUMENTATION,
        TokenTypes.COMMENT_MARKUP);
    // To a Java lexer, a colour such as #FF8800 is an error.
    colour(
        area,
        JavaLexer.Kind.NUMBER,
        TokenTypes.LITERAL_NUMBER_DECIMAL_INT,
        TokenTypes.LITERAL_NUMBER_FLOAT,
        TokenTypes.LITERAL_NUMBER_HEXADECIMAL,
        TokenTypes.ERROR_IDENTIFIER,
        TokenTypes.ERROR_NUMBER_FORMAT);
  }

  private static void colour(RSyntaxTextArea area, JavaLexer.Kind kind, int... types) {
    for (int type : types) {
      area.getSyntaxScheme().getStyle(type).foreground = new Color(Token.color(kind));
      area.getSyntaxScheme().getStyle(type).font = null;
    }
  }
}
