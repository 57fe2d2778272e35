package controlP5;

public interface ControlP5Constants {
  int CENTER = 3;
  int LEFT = 37;
  int RIGHT = 39;
}
