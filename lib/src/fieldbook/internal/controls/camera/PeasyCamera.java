package fieldbook.internal.controls.camera;

import fieldbook.param.View;
import java.util.function.Consumer;
import peasy.PeasyCam;
import peasy.PeasyDragHandler;
import peasy.PeasyWheelHandler;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.event.MouseEvent;

/** PeasyCam as the stage's camera. No other class names its types, so the rest load without it. */
public final class PeasyCamera implements CameraDriver {
  private final PeasyCam cam;
  private final Consumer<Runnable> mover;
  private final PeasyWheelHandler zoom;
  private View given = View.FRONT;
  private View readBack;
  private boolean taken;
  private int width;
  private int height;

  /** {@code mover} is handed each jump to a view, to run. */
  public PeasyCamera(PApplet applet, Consumer<Runnable> mover) {
    this.mover = mover;
    cam = new PeasyCam(applet, given.distance());
    cam.setMinimumDistance(OrbitCamera.NEAREST);
    cam.setMaximumDistance(OrbitCamera.FARTHEST);
    // Its own reset would fire on the panel too, and would forget the scene's opening view.
    cam.setResetOnDoubleClick(false);
    cam.setLeftDragHandler(gated(cam.getRotateDragHandler()));
    cam.setCenterDragHandler(gated(cam.getPanDragHandler()));
    cam.setRightDragHandler(gated(cam.getZoomDragHandler()));
    zoom = cam.getZoomWheelHandler();
    // It would take a trackpad's points for notches, so mouse() turns the wheel in its place.
    cam.setWheelHandler(turns -> {});
    readBack = read();
  }

  /** Switching the camera off over the panel would also break an orbit that only crosses it. */
  private PeasyDragHandler gated(PeasyDragHandler handler) {
    return (dx, dy) -> {
      if (!taken) {
        handler.handleDrag(dx, dy);
      }
    };
  }

  private View read() {
    float[] at = cam.getLookAt();
    float[] turns = cam.getRotations();
    return new View(at[0], at[1], at[2], turns[0], turns[1], turns[2], (float) cam.getDistance());
  }

  /**
   * Angles come back rounded, so an untouched camera reports exactly the view that it was given.
   */
  @Override
  public View view() {
    View now = read();
    return now.equals(readBack) ? given : now;
  }

  @Override
  public void view(View view) {
    mover.accept(
        () -> {
          cam.setRotations(view.pitch(), view.yaw(), view.roll());
          cam.lookAt(view.x(), view.y(), view.z(), view.distance(), 0);
          given = view;
          readBack = read();
        });
  }

  @Override
  public Object engine() {
    return cam;
  }

  @Override
  public void apply(PGraphics g) {
    if (g.width != width || g.height != height) {
      width = g.width;
      height = g.height;
      cam.setViewport(0, 0, width, height);
    }
    cam.feed();
  }

  /** The stage registered for events before the camera did, so this is known in time. */
  @Override
  public void mouse(MouseEvent event, boolean taken, float notches) {
    this.taken = taken;
    if (!taken && notches != 0) {
      double scale = cam.getWheelScale();
      cam.setWheelScale(scale * notches);
      zoom.handleWheel(1);
      cam.setWheelScale(scale);
    }
  }
}
