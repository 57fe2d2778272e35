package fieldbook.host;

import java.util.Arrays;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.event.Event;
import processing.event.KeyEvent;

/** The keys that the host must see to itself, because no stage is there to. */
final class HostKeys {
  private HostKeys() {}

  static boolean isEscape(Event event) {
    return event instanceof KeyEvent key && key.getKey() == PConstants.ESC;
  }

  /** A sketch that takes keys keeps R for itself, and then Ctrl+R restarts it. */
  static boolean isRestart(Event event, Performer performer) {
    return event instanceof KeyEvent key
        && key.getAction() == KeyEvent.PRESS
        && key.getKeyCode() == 'R'
        && performer.act().isEmpty()
        && (key.isControlDown() || !takesKeys(performer.applet()));
  }

  private static boolean takesKeys(PApplet sketch) {
    return Arrays.stream(sketch.getClass().getDeclaredMethods())
        .anyMatch(method -> method.getName().matches("key(Pressed|Typed|Released)"));
  }
}
