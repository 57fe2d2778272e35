package controlP5;

import processing.core.PApplet;

public abstract class Controller<T> {
  Controller() {}

  public native T addListener(ControlListener listener);

  public native Label getCaptionLabel();

  public native int getHeight();

  public native float getValue();

  public native Label getValueLabel();

  public native int getWidth();

  public native T hide();

  public native boolean isMousePressed();

  public native boolean isVisible();

  public native T setColorBackground(int color);

  public native T setPosition(float x, float y);

  public native T setSize(int width, int height);

  public native T setValue(float value);

  public native T show();

  public native T updateInternalEvents(PApplet applet);
}
