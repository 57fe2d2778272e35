package controlP5;

import processing.core.PFont;

public class ControlFont {
  public ControlFont(PFont font, int size) {}
}
