package fieldbook.internal.stage.run;

import fieldbook.internal.scene.settings.Change;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.stage.Effect;
import java.util.List;
import java.util.Optional;

/**
 * An effect whose state has keys of its own in the scene format, which are checked as it is read.
 */
public interface ScenePart extends Effect {
  /** How a part stood, for undo. {@code edits} changes whenever the user changes the part. */
  record Moment(int edits, Scene state) {}

  /** Called once the window's size is known, before setup() where that is possible. */
  default void prepare() {}

  /** Called after setup(). */
  default void open() {}

  /** Takes its state from a scene, whose time the clock already shows. */
  default void load(Scene scene) {}

  /** Goes back to the open scene's state, with the clock at 0. */
  default void restart() {}

  default void save(Scene scene) {}

  /**
   * Adds to a take's change what has been done to it since {@link #markRecorded}; if first, all it
   * has.
   */
  default void record(Change change, boolean first) {}

  /** Notes how it stands after a frame's steps. */
  default void markRecorded() {}

  /** Makes its part of a change again. The change's parameters are set already. */
  default void replay(Change change, boolean first) {}

  /** The objects that it has given the sketch, and that a scene keeps by keys of its own. */
  default List<Object> handedOut() {
    return List.of();
  }

  /** Whether it keeps the history of a driven parameter, and so must hear of every step's value. */
  default boolean tracksDrives() {
    return false;
  }

  /** Called once the drives have set a step's values. */
  default void followDrives() {}

  default Optional<Moment> moment() {
    return Optional.empty();
  }

  /**
   * Goes back to a moment, which an earlier load may have taken. Undo has set the sliders first.
   */
  default void goBack(Moment moment) {}
}
