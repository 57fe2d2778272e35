package fieldbook.stage;

import fieldbook.param.Scene;

/** Something of a sketch's that a scene holds. */
interface Prop {
  /** Called once the window's size is known, before setup() where that is possible. */
  default void prepare() {}

  /** Called after setup(). */
  default void open() {}

  /** Takes its state from a scene, whose time the clock already shows. */
  default void load(Scene scene) {}

  /** Follows the parameters and the clock, before each frame. */
  default void sync() {}

  default void restart() {}

  default void save(Scene scene) {}
}
