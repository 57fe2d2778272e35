package fieldbook.stage.panel;

import fieldbook.base.Internal;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/** The controls for a sketch's parameters. */
public interface Panel {
  /** The object that does the work: a ControlP5, or the built-in panel itself. */
  @Internal
  Object engine();

  @Internal
  void draw(Cards cards);

  /** Whether a place in the window, in its own pixels, belongs to the panel. */
  @Internal
  boolean covers(int x, int y);

  /** Hears of every move, and of each press that began on the panel until its release. */
  @Internal
  void mouse(MouseEvent event);

  /** Hears of each key while a text field has the focus. */
  @Internal
  default void key(KeyEvent event) {}

  /** Whether {@link #as} would succeed. */
  default boolean is(Class<?> type) {
    return type.isInstance(engine());
  }

  /** The real panel, as in {@code stage.panel().as(ControlP5.class)}. */
  default <T> T as(Class<T> type) {
    if (!is(type)) {
      throw new IllegalStateException(
          "the panel in use is no " + type.getSimpleName() + "; 'fieldbook doctor' says why");
    }
    return type.cast(engine());
  }
}
