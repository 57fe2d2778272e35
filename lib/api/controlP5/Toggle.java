package controlP5;

public abstract class Toggle extends Controller<Toggle> {
  Toggle() {}
}
