package controlP5;

public abstract class Textfield extends Controller<Textfield> {
  Textfield() {}

  public native boolean isFocus();
}
