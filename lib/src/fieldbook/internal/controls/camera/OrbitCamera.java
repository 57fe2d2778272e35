package fieldbook.internal.controls.camera;

import fieldbook.internal.engine.base.Limits;
import fieldbook.param.View;
import java.util.function.Consumer;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PMatrix3D;
import processing.core.PVector;
import processing.event.MouseEvent;

/** The built-in camera. Its views mean what PeasyCam's do. */
public final class OrbitCamera implements CameraDriver {
  /** The nearest and the farthest that either camera goes. */
  static final float NEAREST = 1;

  static final float FARTHEST = Limits.CAMERA_DISTANCE;
  private static final float RADIANS_A_PIXEL = 0.008f;

  private final Consumer<Runnable> mover;
  private View view = View.FRONT;
  private int lastX;
  private int lastY;

  /** {@code mover} is handed each jump to a view, to run. */
  public OrbitCamera(Consumer<Runnable> mover) {
    this.mover = mover;
  }

  @Override
  public View view() {
    return view;
  }

  @Override
  public void view(View view) {
    mover.accept(() -> this.view = view);
  }

  @Override
  public Object engine() {
    return this;
  }

  /** The columns are the camera's right, its down, and the way from what it looks at to it. */
  private static PMatrix3D axes(View view) {
    PMatrix3D axes = new PMatrix3D();
    axes.rotateX(view.pitch());
    axes.rotateY(view.yaw());
    axes.rotateZ(view.roll());
    return axes;
  }

  /** The unit vector from what a view looks at to the camera. */
  public static PVector toEye(View view) {
    return axes(view).mult(new PVector(0, 0, 1), null);
  }

  @Override
  public void apply(PGraphics g) {
    PMatrix3D axes = axes(view);
    float d = view.distance();
    g.camera(
        view.x() + d * axes.m02,
        view.y() + d * axes.m12,
        view.z() + d * axes.m22,
        view.x(),
        view.y(),
        view.z(),
        axes.m01,
        axes.m11,
        axes.m21);
  }

  @Override
  public void mouse(MouseEvent event, boolean taken, float notches) {
    int dx = event.getX() - lastX;
    int dy = event.getY() - lastY;
    lastX = event.getX();
    lastY = event.getY();
    if (taken) {
      return;
    }
    if (event.getAction() == MouseEvent.WHEEL) {
      view = zoomed(view, 0.1f * notches);
    } else if (event.getAction() == MouseEvent.DRAG) {
      if (event.getButton() == PConstants.CENTER || event.isMetaDown()) {
        view = panned(view, dx, dy);
      } else if (event.getButton() == PConstants.RIGHT) {
        view = zoomed(view, 0.006f * dy);
      } else {
        view = turned(view, dx * RADIANS_A_PIXEL, dy * RADIANS_A_PIXEL);
      }
    }
  }

  /** The view after the scene has been turned right and down by these angles. */
  public static View turned(View view, float right, float down) {
    PMatrix3D m = axes(view);
    m.rotateY(-right);
    m.rotateX(down);
    // Undoing the pitch first keeps yaw and roll well defined even when we look along x.
    float pitch = (float) Math.atan2(-m.m12, m.m22);
    PMatrix3D rest = new PMatrix3D();
    rest.rotateX(-pitch);
    rest.apply(m);
    return new View(
        view.x(),
        view.y(),
        view.z(),
        pitch,
        (float) Math.atan2(rest.m02, rest.m22),
        (float) Math.atan2(rest.m10, rest.m11),
        view.distance());
  }

  private static View zoomed(View view, float amount) {
    float distance =
        Math.max(NEAREST, Math.min(FARTHEST, view.distance() * (float) Math.exp(amount)));
    return new View(view.x(), view.y(), view.z(), view.pitch(), view.yaw(), view.roll(), distance);
  }

  private static View panned(View view, int dx, int dy) {
    float scale = -0.0012f * view.distance();
    PVector shift = axes(view).mult(new PVector(dx * scale, dy * scale), null);
    return new View(
        view.x() + shift.x,
        view.y() + shift.y,
        view.z() + shift.z,
        view.pitch(),
        view.yaw(),
        view.roll(),
        view.distance());
  }
}
