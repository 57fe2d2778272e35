package peasy;

public interface PeasyDragHandler {
  void handleDrag(double dx, double dy);
}
