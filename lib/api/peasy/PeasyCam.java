package peasy;

import processing.core.PApplet;

public class PeasyCam {
  public PeasyCam(PApplet parent, double distance) {}

  public native void feed();

  public native double getDistance();

  public native double getWheelScale();

  public native void setWheelScale(double scale);

  public native float[] getLookAt();

  public native float[] getRotations();

  public native PeasyDragHandler getPanDragHandler();

  public native PeasyDragHandler getRotateDragHandler();

  public native PeasyDragHandler getZoomDragHandler();

  public native PeasyWheelHandler getZoomWheelHandler();

  public native void lookAt(double x, double y, double z, double distance, long millis);

  public native void setCenterDragHandler(PeasyDragHandler handler);

  public native void setLeftDragHandler(PeasyDragHandler handler);

  public native void setRightDragHandler(PeasyDragHandler handler);

  public native void setWheelHandler(PeasyWheelHandler handler);

  public native void setMaximumDistance(double distance);

  public native void setMinimumDistance(double distance);

  public native void setResetOnDoubleClick(boolean reset);

  public native void setRotations(double pitch, double yaw, double roll);

  public native void setViewport(int x, int y, int width, int height);
}
