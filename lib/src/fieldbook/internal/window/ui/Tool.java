package fieldbook.internal.window.ui;

import fieldbook.effect.Mouse;
import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.stage.run.LoadContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import processing.event.Event;
import processing.event.KeyEvent;

/**
 * Something that plugs into a window from above, such as the inspector or the code view. A tool is
 * found by ServiceLoader, or is given to {@link Workspace#add}. Each method is optional.
 *
 * <p>The stage calls most of them. The last six are called by the host, and so also work for a
 * sketch that has no stage.
 */
public interface Tool {
  /** Called for each load of the sketch, before its first frame. */
  default void attach(LoadContext context) {}

  /** Called once the clock shows a frame's time, and before the sketch is brought up to it. */
  default void beforeFrame(LoadContext context) {}

  /** What it adds to the panel now. */
  default List<AbstractSetting<?>> controls() {
    return List.of();
  }

  /** Its lines in the help: keys, and what they do. */
  default Map<String, String> keys() {
    return Map.of();
  }

  /** Returns whether it has taken a key press. */
  default boolean key(Key key) {
    return false;
  }

  /** Returns whether it has taken a click, which the effects then never hear of. */
  default boolean click(Mouse mouse) {
    return false;
  }

  /** Whether a control belongs in the panel now. */
  default boolean offers(AbstractSetting<?> setting) {
    return true;
  }

  /** Whether it is taking a line of text, so that every key without Ctrl is its own. */
  default boolean takesText() {
    return false;
  }

  /** Hears of each key press while it {@link #takesText}. Returns whether it has used it. */
  default boolean type(KeyEvent press) {
    return false;
  }

  /** Adds what it has to show to a frame. Exports never hold it. */
  default void plan(Board board) {}

  /** Hears where everything has gone, once the frame is drawn. */
  default void arranged(Cards cards, Arrangement arrangement) {}

  /**
   * Has the first say in the window's input. Returns whether it has taken the event, which the
   * sketch then never hears of.
   *
   * @param hostKey the event's key, if neither a stage nor the sketch itself will use that
   */
  default boolean intercept(Event event, Optional<Key> hostKey) {
    return false;
  }

  /**
   * Returns whether it has drawn this frame in the sketch's place.
   *
   * @param unwind ends a frame that is left open
   */
  default boolean replaceFrame(Runnable unwind) {
    return false;
  }

  /** Whether {@link #drawOverlay} has anything to draw now. */
  default boolean hasOverlay() {
    return false;
  }

  /** Draws over everything else, once the sketch and its libraries have drawn. */
  default void drawOverlay(Cards cards) {}

  /** Whether it has work for the next frame, so that a window at rest must not wait for that. */
  default boolean hasNews() {
    return false;
  }

  /** A load is about to end, and its canvas must be as it left it. */
  default void detach() {}
}
