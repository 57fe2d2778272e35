package controlP5;

public abstract class ControlEvent {
  ControlEvent() {}
}
