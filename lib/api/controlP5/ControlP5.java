package controlP5;

import java.util.List;
import processing.core.PApplet;

public class ControlP5 {
  public ControlP5(PApplet parent) {}

  public native Button addButton(String name);

  public native Slider addSlider(String name);

  public native Toggle addToggle(String name);

  public native void draw();

  public native <T> List<T> getAll(Class<T> type);

  public native ControlWindow getWindow();

  public native boolean isMouseOver();

  public native void setAutoDraw(boolean on);

  public native ControlP5 setColorActive(int color);

  public native ControlP5 setColorBackground(int color);

  public native ControlP5 setColorForeground(int color);

  public native boolean setFont(ControlFont font);

  public native ControlP5 setGraphics(PApplet applet, int x, int y);
}
