package fieldbook.internal.stage.draw;

import fieldbook.internal.controls.camera.OrbitCamera;
import fieldbook.internal.engine.mesh.MeshOrigin;
import fieldbook.internal.output.gl.Projection;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Session;
import fieldbook.mesh.Bounds;
import fieldbook.mesh.Mesh;
import fieldbook.param.View;
import java.util.Objects;
import processing.core.PApplet;
import processing.core.PMatrix3D;
import processing.core.PVector;
import processing.opengl.PGraphicsOpenGL;

/**
 * Keeps a solid in view when it does not fit the cube from -1 to 1, until someone zooms or pans.
 * The view depends on this frame's mesh alone, so a still needs no earlier frame to find it.
 */
final class CameraFraming {
  /** A sketch that asks for a greater distance than this has already allowed for a large solid. */
  private static final float FARTHEST_FROM_UNIT_CUBE = 1200;

  /** The radius of the ball that the usual views show whole. */
  private static final float RADIUS_IN_VIEW = 1.05f;

  /** Seen straight on, a box is only a rectangle. So a solid with no view of its own gets this. */
  private static final View THREE_QUARTERS = OrbitCamera.turned(View.FRONT, 0.5f, 0.5f);

  private CameraFraming() {}

  /** Called with the first mesh of each frame, before it is drawn. */
  static void follow(Mesh mesh, LoadContext context, PGraphicsOpenGL g) {
    Session session = context.session();
    View own = context.sceneController().defaults().camera;
    boolean slanted = own == null && MeshOrigin.isOfSolid(mesh);
    boolean framed = slanted || MeshOrigin.outgrewUnitCube(mesh);
    if ((!framed && session.sceneState().framedView() == null)
        || session.sceneState().scene().camera != null) {
      return;
    }
    View opening = Objects.requireNonNullElse(own, slanted ? THREE_QUARTERS : View.FRONT);
    View now = context.controls().view();
    boolean untouched =
        isSamePlace(now, opening)
            || (session.sceneState().framedView() != null
                && isSamePlace(now, session.sceneState().framedView()));
    if (untouched && isInForce(now, g)) {
      View wanted = MeshOrigin.outgrewUnitCube(mesh) ? showing(mesh.bounds(), opening, g) : opening;
      boolean first = session.sceneState().framedView() == null;
      session.sceneState().setFramedView(framed ? wanted : null);
      session.sceneState().setHomeView(wanted);
      if (slanted && first && now.pitch() == 0 && now.yaw() == 0) {
        context.controls().view(wanted);
      } else if (!isSamePlace(now, wanted)) {
        context
            .controls()
            .view(
                new View(
                    wanted.x(),
                    wanted.y(),
                    wanted.z(),
                    now.pitch(),
                    now.yaw(),
                    now.roll(),
                    wanted.distance()));
      }
    }
  }

  /** Whether two views look at one point from one distance, at whatever angles. */
  private static boolean isSamePlace(View a, View b) {
    return PApplet.dist(a.x(), a.y(), a.z(), b.x(), b.y(), b.z())
            + Math.abs(a.distance() - b.distance())
        <= 1e-6f * a.distance();
  }

  /** False if the sketch has called camera() itself. */
  private static boolean isInForce(View view, PGraphicsOpenGL g) {
    PVector eye = OrbitCamera.toEye(view).mult(view.distance()).add(view.x(), view.y(), view.z());
    return eye.dist(g.cameraInv.mult(new PVector(), null)) < 1e-3f * (view.distance() + eye.mag());
  }

  /**
   * The opening view, moved back and aside only as far as the mesh needs, so that the camera does
   * not leap when a solid first leaves the cube. The sketch's own transforms count.
   */
  private static View showing(Bounds box, View opening, PGraphicsOpenGL g) {
    PMatrix3D model = g.cameraInv.get();
    model.apply(g.modelview);
    model.scale(Projection.UNIT, -Projection.UNIT, Projection.UNIT);
    PVector low = model.mult(new PVector(box.minX(), box.minY(), box.minZ()), null);
    PVector high = model.mult(new PVector(box.maxX(), box.maxY(), box.maxZ()), null);
    float radius = low.dist(high) / 2;
    float zoom = Math.max(1, radius / Projection.UNIT / RADIUS_IN_VIEW);
    PVector middle = PVector.lerp(low, high, 0.5f);
    float slack = Math.max(0, Projection.UNIT * RADIUS_IN_VIEW - radius);
    PVector target = PVector.sub(middle, middle.copy().limit(slack));
    float distance = opening.distance() * (opening.distance() > FARTHEST_FROM_UNIT_CUBE ? 1 : zoom);
    return new View(
        target.x, target.y, target.z, opening.pitch(), opening.yaw(), opening.roll(), distance);
  }
}
