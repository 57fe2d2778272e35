package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL2ES2;
import fieldbook.mesh.Mesh;
import java.util.List;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PMatrix3D;
import processing.core.PVector;
import processing.opengl.PGraphicsOpenGL;

/** What the main lamp sees of this frame's meshes. It covers about as much as the camera does. */
final class ShadowMap {
  private static final int SIDE = 2048;
  private static final List<String> SHADERS = List.of("mesh.vert", "studio-shadow.frag");

  /** From the eye's space to the lamp's, in which the map runs from -1 to 1. */
  final PMatrix3D fromEye = new PMatrix3D();

  final PVector toLamp = new PVector();
  final RenderTarget target;
  float reach = 1;

  private final Gpu gpu;
  private final MeshPass meshes;

  ShadowMap(Gpu gpu, MeshPass meshes) {
    this.gpu = gpu;
    this.meshes = meshes;
    target = new RenderTarget(gpu, GL2ES2.GL_RG32F, true);
  }

  /**
   * Aims at the middle of the view, as far off as the frame's first mesh. The sketch's first lamp
   * wins over the studio's.
   */
  void aim(PMatrix3D view) {
    toLamp.set(-0.46f, 0.74f, 0.49f);
    PGraphicsOpenGL g = gpu.g;
    for (int i = (g.lights ? g.lightCount : 0) - 1; i >= 0; i--) {
      if (g.lightType[i] == PConstants.DIRECTIONAL) {
        toLamp.set(-g.lightNormal[3 * i], g.lightNormal[3 * i + 1], -g.lightNormal[3 * i + 2]);
      } else if (g.lightType[i] != PConstants.AMBIENT) {
        toLamp
            .set(g.lightPosition[4 * i], -g.lightPosition[4 * i + 1], g.lightPosition[4 * i + 2])
            .div(Projection.UNIT)
            .sub(0, 0, view.m23);
      }
    }
    toLamp.normalize();
    reach = Math.max(2.4f * PApplet.mag(view.m00, view.m10, view.m20), -0.9f * view.m23);
    PVector right = new PVector(0.001f, 1, 0.002f).cross(toLamp).normalize();
    PVector up = toLamp.cross(right);
    // It is three times as deep as it is wide, for the far floor.
    fromEye.reset();
    fromEye.scale(1 / reach, 1 / reach, -1 / reach / 3);
    fromEye.apply(
        right.x, right.y, right.z, 0, up.x, up.y, up.z, 0, toLamp.x, toLamp.y, toLamp.z, 0, 0, 0, 0,
        1);
    fromEye.translate(0, 0, -view.m23);
  }

  /** Adds the frame's nth mesh, which stops this share of the light. */
  void cast(Mesh mesh, PMatrix3D view, int nth, float stopped) {
    if (gpu.begin(SHADERS)) {
      target.drawInto(SIDE, SIDE);
      if (nth == 0) {
        target.clear(9);
      }
      gpu.set("view", view);
      gpu.set("projection", fromEye);
      gpu.set("caster", nth + 0.99f * stopped);
      gpu.gl().glDisable(GL.GL_BLEND);
      gpu.gl().glEnable(GL.GL_DEPTH_TEST);
      meshes.triangles(mesh);
      gpu.end();
    }
  }
}
