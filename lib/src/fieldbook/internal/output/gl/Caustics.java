package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL2ES2;
import fieldbook.mesh.Bounds;
import fieldbook.mesh.Mesh;
import java.util.List;

/** The sun's light on the bottom of a pool, gathered and thinned by the waves above it. */
final class Caustics {
  private static final int SIDE = 1536;

  /** As a share of the sheet's mean half side. */
  private static final float DEPTH = 0.3f;

  private static final List<String> SHADERS =
      List.of("studio-caustics.vert", "studio-caustics.frag");

  final RenderTarget light;
  private final RenderTarget sharp;
  private final RenderTarget halved;
  private final Gpu gpu;
  private final MeshPass meshes;
  private final ScreenPass screen;
  private float halfWidth = 1;
  private float halfHeight = 1;

  Caustics(Gpu gpu, MeshPass meshes, ScreenPass screen) {
    this.gpu = gpu;
    this.meshes = meshes;
    this.screen = screen;
    sharp = new RenderTarget(gpu, GL2ES2.GL_R16F, false);
    halved = new RenderTarget(gpu, GL2ES2.GL_R16F, false);
    light = new RenderTarget(gpu, GL2ES2.GL_R16F, false);
  }

  void trace(Mesh sheet) {
    Bounds box = sheet.bounds();
    halfWidth = Math.max(-box.minX(), box.maxX());
    halfHeight = Math.max(-box.minY(), box.maxY());
    if (gpu.begin(SHADERS)) {
      sharp.drawInto(SIDE, SIDE);
      sharp.clear(0);
      feedPool("pool");
      gpu.set("side", SIDE);
      meshes.triangles(sheet);
      gpu.end();
      // Each triangle is evenly bright, and the blur hides their edges.
      Bloom.blur(gpu, screen, sharp, halved, SIDE / 2, SIDE / 2, false);
      Bloom.blur(gpu, screen, halved, light, SIDE / 2, SIDE / 2, false);
    }
  }

  void feedPool(String uniform) {
    gpu.set(uniform, halfWidth, halfHeight, DEPTH * (float) Math.sqrt(halfWidth * halfHeight), 0);
  }
}
