package fieldbook.host;

import fieldbook.host.load.LoadedSketch;
import fieldbook.stage.run.AppletFields;
import fieldbook.stage.ui.Key;
import processing.core.PConstants;
import processing.event.Event;
import processing.event.KeyEvent;

/** The keys that the host must see to itself, because no stage is there to. */
final class HostKeys {
  private HostKeys() {}

  static boolean isEscape(Event event) {
    return event instanceof KeyEvent key && key.getKey() == PConstants.ESC;
  }

  /**
   * A sketch that takes keys, or whose library does, keeps R for itself; then Ctrl+R restarts it.
   */
  static boolean isRestart(Event event, LoadedSketch loaded) {
    return event instanceof KeyEvent press
        && loaded.declarations().isEmpty()
        && Key.of(press)
            .filter(key -> key.letter() == 'r')
            .filter(
                key ->
                    key.control()
                        || !(loaded.code.takesKeys()
                            || !AppletFields.listeners(loaded.applet(), "keyEvent").isEmpty()))
            .isPresent();
  }
}
