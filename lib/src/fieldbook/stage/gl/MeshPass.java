package fieldbook.stage.gl;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL2ES2;
import fieldbook.base.Internal;
import fieldbook.base.Picture;
import fieldbook.mesh.Mesh;
import java.nio.IntBuffer;
import java.util.List;
import processing.core.PConstants;
import processing.opengl.PGraphicsOpenGL;

/** Draws a mesh from vertex buffers. */
@Internal
public final class MeshPass {
  private static final List<String> SOLID = List.of("mesh.vert", "mesh.frag");
  private static final List<String> WIRE = List.of("mesh.vert", "wire.geom", "mesh.frag");

  private static final int[] WHITE = {0xffffffff};

  private final Gpu gpu;
  private final float boldness;
  private final Lens lens = new Lens();

  public MeshPass(Gpu gpu, boolean projector) {
    this.gpu = gpu;
    boldness = projector ? 2 : 1.3f;
  }

  /** {@code material} names a variant of mesh.frag. */
  public void draw(Mesh mesh, String material) {
    if (mesh.triangleCount() == 0
        || !gpu.begin(material.equals("WIREFRAME") ? WIRE : SOLID, material)) {
      return;
    }
    GL2ES2 gl = gpu.gl();
    lens.of(gpu.g);
    gpu.set("view", lens.view);
    gpu.set("projection", lens.projection);
    gpu.setColor("fill", gpu.g.fillColor);
    gpu.set("colored", mesh.colored ? 1 : 0);
    feed(mesh);
    feedLights();
    // A slice is see-through, and shows even inside what it cuts. Everything else is solid.
    gl.glDisable(material.equals("SLICE") ? GL.GL_DEPTH_TEST : GL.GL_BLEND);
    gl.glFrontFace(GL.GL_CCW);
    gpu.set("lineWidth", boldness * Math.max(gpu.g.pixelHeight / 720f, 1));
    gl.glDrawElements(GL.GL_TRIANGLES, 3 * mesh.triangleCount(), GL.GL_UNSIGNED_INT, 0);
    gl.glEnable(GL.GL_BLEND);
    gpu.end();
  }

  private void feed(Mesh mesh) {
    int count = mesh.vertexCount();
    gpu.floats("x", mesh.x, count);
    gpu.floats("y", mesh.y, count);
    gpu.floats("z", mesh.z, count);
    gpu.floats("nx", mesh.nx, count);
    gpu.floats("ny", mesh.ny, count);
    gpu.floats("nz", mesh.nz, count);
    gpu.colors("color", mesh.colors, count);
    gpu.upload(
        GL.GL_ELEMENT_ARRAY_BUFFER,
        "corners",
        IntBuffer.wrap(mesh.corners),
        3 * mesh.triangleCount());
    Picture texture = mesh.texture;
    gpu.set("textured", texture != null ? 1 : 0);
    if (texture != null) {
      gpu.floats("u", mesh.u, count);
      gpu.floats("v", mesh.v, count);
      gpu.texture("mesh", texture.pixels(), texture.width(), texture.height(), Gpu.Filter.DISTANT);
    } else {
      // Apple's driver complains of a sampler with no texture, even if it is never read.
      gpu.texture("none", WHITE, 1, 1, Gpu.Filter.NEAREST);
    }
  }

  /** Hands over the sketch's own lights, turned from Processing's eye space into ours. */
  private void feedLights() {
    PGraphicsOpenGL g = gpu.g;
    int count = g.lights ? g.lightCount : 0;
    gpu.gl().glUniform1i(gpu.uniform("lightCount"), count);
    for (int i = 0; i < count; i++) {
      boolean ambient = g.lightType[i] == PConstants.AMBIENT;
      boolean directional = g.lightType[i] == PConstants.DIRECTIONAL;
      float[] color = ambient ? g.lightAmbient : g.lightDiffuse;
      float[] where = directional ? g.lightNormal : g.lightPosition;
      int at = directional ? 3 * i : 4 * i;
      float scale = directional ? -1 : 1 / Lens.UNIT;
      gpu.set(
          "lightColor[" + i + "]",
          color[3 * i],
          color[3 * i + 1],
          color[3 * i + 2],
          ambient ? 1 : 0);
      gpu.set(
          "lightPlace[" + i + "]",
          scale * where[at],
          -scale * where[at + 1],
          scale * where[at + 2],
          directional ? 0 : 1);
    }
  }
}
