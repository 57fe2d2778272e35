package controlP5;

public abstract class Slider extends Controller<Slider> {
  Slider() {}

  public native Slider setRange(float low, float high);

  public native Slider setScrollSensitivity(float sensitivity);
}
