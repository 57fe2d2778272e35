package fieldbook.stage;

import fieldbook.effect.Inspection;
import fieldbook.effect.Methods;
import fieldbook.effect.Mouse;
import fieldbook.effect.SceneData;
import fieldbook.internal.engine.base.Words;
import java.util.Map;

/**
 * A simulation of your own. Write a class with the methods that you need, and give it to {@link
 * Stage#add}. Every method is optional, and most effects need only {@link #reset} and {@link
 * #step}.
 *
 * <p>It then gets all that the built-in effects get: steps that do not depend on the frame rate,
 * replays, the inspector, the mouse and a place in the scene file.
 */
public interface Effect {
  /**
   * Puts everything back as it is at time 0. Fieldbook calls it before the first step, and whenever
   * the clock goes back. Here and in {@link #step}, {@code random()} follows the scene's seed, so
   * every replay is the same.
   */
  default void reset() {}

  /**
   * Moves the simulation on by one step. There are 120 steps in each second of the clock, whatever
   * the frame rate.
   *
   * @param seconds the length of a step, which is 1/120
   */
  default void step(float seconds) {}

  /**
   * Moves whatever can be worked out straight from the time. Fieldbook calls it before each frame,
   * and before the steps of other effects.
   *
   * @param time the clock's time in seconds
   */
  default void moveTo(double time) {}

  /** Is called once for each frame, before that frame's steps. */
  default void beforeFrame() {}

  /**
   * Returns how many seconds it takes for the past to stop mattering. The film of a loop starts
   * after that time. If an effect has steps and does not say, Fieldbook assumes that it never
   * forgets, and so cannot loop.
   */
  default double memory() {
    return Double.NaN;
  }

  /**
   * Returns the name that the inspector, lessons and scene files use for it. By default, that is
   * the name of its class.
   */
  default String name() {
    return getClass().isAnonymousClass() ? "effect" : Words.key(getClass().getSimpleName());
  }

  /**
   * Fills the inspector's card and draws over the picture. It is called for each frame while the
   * inspector is open.
   *
   * @param look the card to fill
   */
  default void inspect(Inspection look) {}

  /**
   * Returns switches for the inspector, as a map from each name to a few words of help. {@link
   * Inspection#shows} says which are on, and a lesson's {@code show} can turn them on.
   */
  default Map<String, String> overlays() {
    return Map.of();
  }

  /**
   * Is called for a click while the inspector shows this effect. Return true if the click picked
   * something.
   *
   * @param mouse where the click was
   */
  default boolean pick(Mouse mouse) {
    return false;
  }

  /**
   * Offers several ways to the same result, which Fieldbook times and checks when the user presses
   * C.
   *
   * @param methods where to add them
   */
  default void compare(Methods methods) {}

  /**
   * Is called when a mouse button goes down. Return true to take the drag that follows, so that it
   * does not turn the camera.
   *
   * @param mouse where it is
   */
  default boolean press(Mouse mouse) {
    return false;
  }

  /**
   * Is called as the mouse moves, after {@link #press} has returned true.
   *
   * @param mouse where it is now
   */
  default void drag(Mouse mouse) {}

  /**
   * Is called when the button comes up, after {@link #press} has returned true.
   *
   * @param mouse where it is now
   */
  default void release(Mouse mouse) {}

  /**
   * Is called for a click with no drag. Return true if you have used it.
   *
   * @param mouse where the click was
   */
  default boolean click(Mouse mouse) {
    return false;
  }

  /**
   * Is called when the mouse wheel turns. Return true if you have used it, so that the camera does
   * not zoom.
   *
   * @param mouse where the mouse is
   * @param notches how far it turned; positive is toward the user
   */
  default boolean wheel(Mouse mouse, float notches) {
    return false;
  }

  /** Returns lines for the window's help, as a map from each use of the mouse to what it does. */
  default Map<String, String> mouseHelp() {
    return Map.of();
  }

  /**
   * Saves whatever a replay could not bring back, such as things that the user has placed by hand.
   *
   * @param data where to put it
   */
  default void store(SceneData data) {}

  /**
   * Takes back what {@link #store} saved. It is called just after {@link #reset}, whenever a scene
   * opens or restarts. Then the steps are replayed, unless you call {@link SceneData#resume}.
   *
   * @param data what was saved, which is empty if the scene has nothing
   */
  default void restore(SceneData data) {}
}
