package fieldbook.internal.controls.panel;

import fieldbook.stage.panel.Panel;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/** A panel as the stage works it: it is drawn, and is given the mouse and the keys. */
public interface PanelDriver extends Panel {
  /** The object that does the work: a ControlP5, or the built-in panel itself. */
  Object engine();

  void draw(Cards cards);

  /** Whether a place in the window, in its own pixels, belongs to the panel. */
  boolean covers(int x, int y);

  /** Hears of every move, and of each press that began on the panel until its release. */
  void mouse(MouseEvent event);

  /** Hears of each key while a text field has the focus. */
  default void key(KeyEvent event) {}

  @Override
  default boolean is(Class<?> type) {
    return type.isInstance(engine());
  }

  @Override
  default <T> T as(Class<T> type) {
    if (!is(type)) {
      throw new IllegalStateException(
          "the panel in use is not a " + type.getSimpleName() + "; 'fieldbook doctor' says why");
    }
    return type.cast(engine());
  }
}
