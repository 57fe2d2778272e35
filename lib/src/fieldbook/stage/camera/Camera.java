package fieldbook.stage.camera;

import fieldbook.param.View;

/**
 * The camera of a 3D sketch. Dragging turns it, the wheel zooms, and dragging with the middle
 * button moves it sideways. Get it from {@code stage.camera()}. It is a PeasyCam if you have that
 * library, and otherwise a built-in one.
 */
public interface Camera {
  /** Returns where it stands now. */
  View view();

  /**
   * Moves it at once. In {@code draw()}, this applies to everything that you draw afterwards.
   *
   * @param view where it should stand
   */
  void view(View view);

  /**
   * Returns true if {@link #as} would work.
   *
   * @param type usually {@code PeasyCam.class}
   */
  boolean is(Class<?> type);

  /**
   * Returns the real camera, so that you can call PeasyCam's own methods.
   *
   * @param type usually {@code PeasyCam.class}
   */
  <T> T as(Class<T> type);
}
