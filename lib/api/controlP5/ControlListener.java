package controlP5;

public interface ControlListener {
  void controlEvent(ControlEvent event);
}
