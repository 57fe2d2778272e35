package fieldbook.internal.window.ui;

import fieldbook.effect.Mouse;
import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.stage.run.LoadContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import processing.event.Event;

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

  /** Whether it draws over the whole sketch, whose status line then means nothing. */
  default boolean hidesSketch() {
    return false;
  }

  /** How much of the window's bottom it needs, in the cards' units. */
  default float footer(Cards cards) {
    return 0;
  }

  /** Draws over the frame, within {@code room}. Exports never hold it. */
  default void draw(Cards cards, Room room) {}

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

  /** The part of the window that the panel and the status line leave free, in the cards' units. */
  record Room(float left, float top, float right, float bottom) {}
}
