package fieldbook.stage.camera;

import fieldbook.base.Internal;
import fieldbook.param.View;
import processing.core.PGraphics;
import processing.event.MouseEvent;

/** An orbit camera: drag to turn, wheel or right-drag to zoom, middle-drag to pan. */
public interface Camera {
  View view();

  /** Goes to a view at once: within draw(), for whatever is drawn from then on. */
  void view(View view);

  /** The object that does the work: a PeasyCam, or the built-in camera itself. */
  @Internal
  Object engine();

  /** Points the canvas's camera. */
  @Internal
  void apply(PGraphics g);

  /**
   * Hears of every mouse event, of whether something else has taken it, and of the wheel's turn.
   */
  @Internal
  void mouse(MouseEvent event, boolean taken, float notches);

  /** Whether {@link #as} would succeed. */
  default boolean is(Class<?> type) {
    return type.isInstance(engine());
  }

  /** The real camera, as in {@code stage.camera().as(PeasyCam.class)}. */
  default <T> T as(Class<T> type) {
    if (!is(type)) {
      throw new IllegalStateException(
          "the camera in use is no " + type.getSimpleName() + "; 'fieldbook doctor' says why");
    }
    return type.cast(engine());
  }
}
