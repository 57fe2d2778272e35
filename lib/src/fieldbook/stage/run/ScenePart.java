package fieldbook.stage.run;

import fieldbook.base.Internal;
import fieldbook.effect.Behaviour;
import fieldbook.param.Scene;
import java.util.Optional;

/**
 * An effect whose state has keys of its own in the scene format, which are checked as it is read.
 */
@Internal
public interface ScenePart extends Behaviour {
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
