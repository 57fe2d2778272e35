package fieldbook.internal.editor;

import com.formdev.flatlaf.FlatDarkLaf;
import fieldbook.internal.engine.base.SketchTokenMaker;
import fieldbook.internal.host.codeview.CodeArea;
import java.awt.Color;
import java.awt.Font;
import java.awt.Toolkit;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.fife.ui.rsyntaxtextarea.RSyntaxUtilities;
import org.fife.ui.rsyntaxtextarea.Theme;
import org.fife.ui.rsyntaxtextarea.modes.CTokenMaker;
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
    return CodeArea.font(scaled(13));
  }

  /** Ctrl, or Cmd on a Mac. */
  static int commandKey() {
    return Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
  }

  /** Swing would take a user's text that starts with an html tag for a page. */
  public static <C extends JComponent> C plain(C component) {
    component.putClientProperty("html.disable", true);
    component.putClientProperty("html", null);
    return component;
  }

  static CodeArea codeArea(boolean isJava) {
    return new CodeArea(isJava ? new SketchTokenMaker() : new CTokenMaker());
  }

  /** Call this once the area is in its scroll pane, whose line numbers it colours too. */
  static void colour(CodeArea area) {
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
    area.colourTokens();
  }
}
