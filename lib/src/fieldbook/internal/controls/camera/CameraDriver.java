package fieldbook.internal.controls.camera;

import fieldbook.stage.camera.Camera;
import processing.core.PGraphics;
import processing.event.MouseEvent;

/** A camera as the stage works it: it is given the mouse, and points the canvas. */
public interface CameraDriver extends Camera {
  /** The object that does the work: a PeasyCam, or the built-in camera itself. */
  Object engine();

  /** Points the canvas's camera. */
  void apply(PGraphics g);

  /**
   * Hears of every mouse event, of whether something else has taken it, and of the wheel's turn.
   */
  void mouse(MouseEvent event, boolean taken, float notches);

  @Override
  default boolean is(Class<?> type) {
    return type.isInstance(engine());
  }

  @Override
  default <T> T as(Class<T> type) {
    if (!is(type)) {
      throw new IllegalStateException(
          "the camera in use is not a " + type.getSimpleName() + "; 'fieldbook doctor' says why");
    }
    return type.cast(engine());
  }
}
