package controlP5;

import processing.event.KeyEvent;
import processing.event.MouseEvent;

public abstract class ControlWindow {
  ControlWindow() {}

  public native void keyEvent(KeyEvent event);

  public native void mouseEvent(MouseEvent event);

  public native void updateEvents();
}
