package fieldbook.internal.window.ui;

import java.util.Optional;
import processing.core.PConstants;
import processing.event.KeyEvent;

/**
 * A key press that is meant for Fieldbook, the same in every renderer and keyboard layout.
 *
 * @param letter in lower case; {@code CODED} for a key that has only a code
 */
public record Key(char letter, int code, boolean shift, boolean control) {
  /** Empty for a release, and for a shortcut of the system's, such as Cmd+C or Alt+K. */
  public static Optional<Key> of(KeyEvent event) {
    char typed = event.getKey();
    int code = event.getKeyCode();
    boolean printable = typed != PConstants.CODED && !Character.isISOControl(typed);
    // AltGr and a Mac's Option make signs such as [. Windows sends AltGr as Ctrl and Alt.
    boolean sign =
        event.isAltDown() && printable && !Character.isLetterOrDigit(typed) && typed != ' ';
    boolean undo = event.isMetaDown() && (code == 'Z' || code == 'Y');
    if (event.getAction() != KeyEvent.PRESS
        || (event.isMetaDown() && !undo)
        || (event.isAltDown() && !sign)) {
      return Optional.empty();
    }
    boolean control = undo || (event.isControlDown() && !sign);
    // With Ctrl the character differs between renderers, but these keys' codes spell it.
    if (control && !printable && (code == ' ' || (code >= ',' && code <= ']'))) {
      typed = code == '/' && event.isShiftDown() ? '?' : (char) code;
    }
    return Optional.of(new Key(Character.toLowerCase(typed), code, event.isShiftDown(), control));
  }

  /** -1 for Page Up and 1 for Page Down, which a presenter's clicker sends; else 0. */
  public int page() {
    boolean up = code == java.awt.event.KeyEvent.VK_PAGE_UP;
    // An OpenGL window has its own code for Page Down.
    boolean down =
        code == java.awt.event.KeyEvent.VK_PAGE_DOWN
            || code == com.jogamp.newt.event.KeyEvent.VK_PAGE_DOWN;
    return letter != PConstants.CODED ? 0 : up ? -1 : down ? 1 : 0;
  }

  /** -1 or 1 if it is one of two arrows, and else 0. */
  public int arrow(int less, int more) {
    return letter != PConstants.CODED ? 0 : code == less ? -1 : code == more ? 1 : 0;
  }
}
