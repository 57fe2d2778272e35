package fieldbook.internal.host.run;

import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.stage.run.AppletFields;
import fieldbook.internal.stage.run.Notices;
import fieldbook.internal.stage.run.SceneState;
import fieldbook.internal.window.ui.Key;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import processing.event.Event;
import processing.event.KeyEvent;

/** The keys that the host must see to itself, because no stage is there to. */
final class HostKeys {
  private HostKeys() {}

  /**
   * The key of an event, if it is the host's. A sketch that takes keys, or whose library does,
   * keeps the plain ones, and the host's then go with Ctrl.
   *
   * @param listening null if no sketch gets as far as its events
   */
  static Optional<Key> of(Event event, @Nullable LoadedSketch listening) {
    return (event instanceof KeyEvent press ? Key.of(press) : Optional.<Key>empty())
        .filter(
            key ->
                listening == null
                    || (listening.context().isEmpty() && (key.control() || !takesKeys(listening))));
  }

  private static boolean takesKeys(LoadedSketch loaded) {
    return loaded.code.takesKeys()
        || !AppletFields.listeners(loaded.applet(), "keyEvent").isEmpty();
  }

  static void handleKey(Key key, SceneState state, Notices notices) {
    if (key.letter() == 'r') {
      state.setRestartWanted(true);
    } else if (key.letter() == 'h') {
      notices.cardHidden = !notices.cardHidden;
    }
  }
}
