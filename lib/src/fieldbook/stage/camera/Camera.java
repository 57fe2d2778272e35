package fieldbook.stage.camera;

import fieldbook.param.View;

/** An orbit camera: drag to turn, wheel or right-drag to zoom, middle-drag to pan. */
public interface Camera {
  View view();

  /** Goes to a view at once: within draw(), for whatever is drawn from then on. */
  void view(View view);

  /** Whether {@link #as} would succeed. */
  boolean is(Class<?> type);

  /** The real camera, as in {@code stage.camera().as(PeasyCam.class)}. */
  <T> T as(Class<T> type);
}
