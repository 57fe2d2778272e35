package peasy;

public interface PeasyWheelHandler {
  void handleWheel(int turns);
}
