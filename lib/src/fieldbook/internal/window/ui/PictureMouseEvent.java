package fieldbook.internal.window.ui;

import fieldbook.internal.controls.panel.Room;
import processing.event.MouseEvent;

/** A mouse event in the sketch's own pixels, while its picture takes only a part of the window. */
final class PictureMouseEvent extends MouseEvent {
  private final MouseEvent inWindow;

  /** {@code picture} is in the window's pixels, and the sketch is so wide and so high. */
  PictureMouseEvent(MouseEvent inWindow, Room picture, int width, int height) {
    super(
        inWindow.getNative(),
        inWindow.getMillis(),
        inWindow.getAction(),
        inWindow.getModifiers(),
        along(inWindow.getX(), picture.left(), picture.width(), width),
        along(inWindow.getY(), picture.top(), picture.height(), height),
        inWindow.getButton(),
        inWindow.getCount());
    this.inWindow = inWindow;
  }

  private static int along(int place, float start, float length, int pixels) {
    return length < 1 ? -1 : (int) Math.floor((place + 0.5f - start) / length * pixels);
  }

  /** An event with its place in the window, which is what the panel needs. */
  static MouseEvent inWindow(MouseEvent event) {
    return event instanceof PictureMouseEvent moved ? moved.inWindow : event;
  }
}
