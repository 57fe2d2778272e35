package controlP5;

public abstract class Label {
  Label() {}

  public native Label align(int x, int y);

  public native Label setPaddingX(int padding);

  public native Label setText(String text);

  public native Label toUpperCase(boolean on);
}
