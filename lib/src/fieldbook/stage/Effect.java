package fieldbook.stage;

import fieldbook.effect.Inspection;
import fieldbook.effect.Methods;
import fieldbook.effect.Mouse;
import fieldbook.effect.SceneData;
import fieldbook.internal.engine.base.Words;
import java.util.Map;

/**
 * A simulation or computation of your own, for {@link Stage#add}. It gets what the bundled ones do:
 * fixed steps, replays, the inspector, the comparison, the mouse and a place in the scene.
 *
 * <pre>{@code
 * class Cup implements Effect {
 *   float heat;
 *   public void reset() { heat = 1; }
 *   public void step(float seconds) { heat -= rate.get() * heat * seconds; }
 * }
 * }</pre>
 *
 * <p>Each method is optional.
 */
public interface Effect {
  /**
   * Goes back to how things stand at time 0. It runs before the first step, and whenever the clock
   * goes back. Here and in {@link #step}, random() follows the scene's seed, so replays agree.
   */
  default void reset() {}

  /** Moves on by one step. There are 120 in each second of the clock, whatever the frame rate. */
  default void step(float seconds) {}

  /** For what is a function of time: runs before each frame, and before other effects' steps. */
  default void moveTo(double time) {}

  /** Runs once for each frame, before its steps. */
  default void beforeFrame() {}

  /**
   * How many seconds its steps take to forget the past. A loop's film starts after that. An effect
   * that steps and does not say is taken never to forget, and so not to loop.
   */
  default double memory() {
    return Double.NaN;
  }

  /** What the inspector, lessons and scene files call it; its class's name, unless you say. */
  default String name() {
    return getClass().isAnonymousClass() ? "effect" : Words.key(getClass().getSimpleName());
  }

  /** Fills the inspector's card and marks the picture, for each frame while the inspector is on. */
  default void inspect(Inspection look) {}

  /**
   * Switches for the inspector, by name, each with a line of help. A lesson's "show" can name them,
   * and {@link Inspection#shows} says which are on.
   */
  default Map<String, String> overlays() {
    return Map.of();
  }

  /** Hears of a click while it is being inspected. Returns whether there was a thing to pick. */
  default boolean pick(Mouse mouse) {
    return false;
  }

  /** Offers several ways to the same result, for the comparison to time and to check. */
  default void compare(Methods methods) {}

  /** Returns whether it takes the press, and so its drags and its release, from the camera. */
  default boolean press(Mouse mouse) {
    return false;
  }

  default void drag(Mouse mouse) {}

  default void release(Mouse mouse) {}

  /** A press and a release with no drag between them. Returns whether it takes the click. */
  default boolean click(Mouse mouse) {
    return false;
  }

  /** Returns whether it takes the turn, which is positive toward the user. */
  default boolean wheel(Mouse mouse, float notches) {
    return false;
  }

  /** Its lines in the help: uses of the mouse, and what each does. */
  default Map<String, String> mouseHelp() {
    return Map.of();
  }

  /** Puts into the scene what a replay could not bring back, such as things placed by hand. */
  default void store(SceneData data) {}

  /**
   * Takes that back, just after {@link #reset}, whenever a scene opens or restarts. The data is
   * empty if the scene has none. Then the steps are replayed, unless {@link SceneData#resume}.
   */
  default void restore(SceneData data) {}
}
