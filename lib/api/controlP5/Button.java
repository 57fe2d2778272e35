package controlP5;

public abstract class Button extends Controller<Button> {
  Button() {}
}
