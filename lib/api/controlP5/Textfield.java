package controlP5;

public abstract class Textfield extends Controller<Textfield> {
  public native boolean isFocus();
}
