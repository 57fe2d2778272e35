package fieldbook.internal.host.codeview;

import fieldbook.internal.engine.base.SketchTokenMaker;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.Element;
import org.fife.ui.rtextarea.RUndoManager;

/**
 * A code area that is in no window, and so belongs to the thread that draws it. It wraps its lines
 * into rows, and says where its letters are.
 */
final class WrappedCode extends CodeArea {
  /** Ends a token at each space, since the area breaks a line between tokens where it can. */
  private static final class WordLexer extends SketchTokenMaker {
    @Override
    public void addToken(char[] text, int first, int last, int type, int offset, boolean isLink) {
      int word = first;
      for (int at = first + 1; at <= last; at++) {
        if (text[at - 1] == ' ' && text[at] != ' ') {
          super.addToken(text, word, at - 1, type, offset + word - first, isLink);
          word = at;
        }
      }
      super.addToken(text, word, last, type, offset + word - first, isLink);
    }
  }

  private static final int ENDLESS = 1 << 24;

  WrappedCode(int fontSize) {
    super(new WordLexer());
    setFont(font(fontSize));
    colourTokens();
    setLineWrap(true);
    setBorder(null);
    setMargin(new Insets(0, 0, 0, 0));
    setBackground(new Color(0, true));
    setHighlightCurrentLine(false);
    setBracketMatchingEnabled(false);
    setAntiAliasingEnabled(false); // It keeps the smoothing of whatever it is drawn on.
    setFractionalFontMetricsEnabled(true);
    // A caret that moved would have Swing's own thread look at the layout.
    ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    paintComponent(getGraphics()); // It measures its font when it is first painted.
  }

  @Override
  public Graphics getGraphics() {
    return new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB).createGraphics().create(0, 0, 1, 1);
  }

  /** All areas share one Undo in their menus, which must stay the editor's. */
  @Override
  protected RUndoManager createUndoManager() {
    return new RUndoManager(this) {
      @Override
      public void updateActions() {}
    };
  }

  void wrap(String text, int width) {
    setSize(width, ENDLESS);
    setText(text);
    discardAllEdits();
  }

  int rowCount() {
    return rowOf(getDocument().getLength()) + 1;
  }

  int rowOf(int offset) {
    return placeOf(offset).y / getLineHeight();
  }

  /** How far along its row a letter starts. */
  int leftOf(int offset) {
    return placeOf(offset).x;
  }

  private Rectangle placeOf(int offset) {
    try {
      return modelToView2D(offset).getBounds();
    } catch (BadLocationException e) {
      throw new IllegalStateException(e);
    }
  }

  int letterWidth() {
    return getColumnWidth();
  }

  /** The letter that covers a place in a row, or else the row's last. */
  int offsetAt(int row, float x) {
    // Swing gives the nearest gap between two letters.
    int gap = Math.max(0, Math.round(x - letterWidth() / 2f));
    return viewToModel2D(new Point(gap, row * getLineHeight() + 1));
  }

  int widthOf(int row) {
    int last = offsetAt(row, getWidth());
    return leftOf(last) + (last + 1 == startOf(lineOf(last) + 1) ? 0 : letterWidth());
  }

  int lineOf(int offset) {
    return getDocument().getDefaultRootElement().getElementIndex(offset);
  }

  /** Where a line starts. Past the last, it is where another would. */
  int startOf(int line) {
    Element all = getDocument().getDefaultRootElement();
    return line < all.getElementCount()
        ? all.getElement(line).getStartOffset()
        : all.getEndOffset();
  }

  /** Paints one row with its top left corner at the origin. */
  void paintRow(Graphics2D g, int row) {
    g.clipRect(0, 0, getWidth(), getLineHeight());
    g.translate(0, -row * getLineHeight());
    paintComponent(g);
  }
}
