package fieldbook.stage;

import fieldbook.base.Internal;
import processing.event.MouseEvent;

/** A use for the mouse. Each method returns whether it has taken the event from the camera. */
@Internal
public interface Gesture {
  /** Taking a press takes its drags and its release too. */
  default boolean press(MouseEvent event) {
    return false;
  }

  default void drag(MouseEvent event) {}

  default void release() {}

  /** A press and a release with no drag between them. */
  default boolean click(MouseEvent event) {
    return false;
  }

  default boolean wheel(MouseEvent event) {
    return false;
  }
}
