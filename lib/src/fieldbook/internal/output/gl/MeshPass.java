package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL2ES2;
import fieldbook.base.Picture;
import fieldbook.mesh.Mesh;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import processing.core.PConstants;
import processing.opengl.PGraphicsOpenGL;

/** Draws a mesh from vertex buffers. */
public final class MeshPass {
  static final String LIGHT = "studio-light.frag";

  private final Gpu gpu;
  private final DepthOrder order = new DepthOrder();
  private final float boldness;
  private final Projection lens = new Projection();

  public MeshPass(Gpu gpu, boolean projector) {
    this.gpu = gpu;
    boldness = projector ? 2 : 1.3f;
  }

  /** Draws under the plain light. {@code material} names a variant of mesh.frag. */
  public void draw(Mesh mesh, String material) {
    draw(mesh, new MeshStyle(material, 1, null), List.of(), () -> {});
  }

  /**
   * With any {@code variants}, the studio's functions are linked in. {@code adjust} runs just
   * before it is drawn.
   */
  void draw(Mesh mesh, MeshStyle skin, List<String> variants, Runnable adjust) {
    List<String> shaders =
        new ArrayList<>(List.of("mesh.vert", skin.isOwn() ? skin.name() : "mesh.frag"));
    if (skin.is("WIREFRAME") || !variants.isEmpty()) {
      shaders.add(1, variants.isEmpty() ? "wire.geom" : LIGHT);
    }
    String[] defines =
        Stream.concat(variants.stream(), Stream.of(skin.isOwn() ? "OWN" : skin.name()))
            .toArray(String[]::new);
    if (mesh.triangleCount() == 0 || !gpu.begin(shaders, defines)) {
      return;
    }
    GL2ES2 gl = gpu.gl();
    lens.of(gpu.g);
    gpu.set("view", lens.view);
    gpu.set("projection", lens.projection);
    gpu.setColor("fill", gpu.g.fillColor);
    gpu.set("colored", mesh.colored ? 1 : 0);
    gpu.set("lineWidth", boldness * Math.max(gpu.g.pixelHeight / 720f, 1));
    feedLights("");
    if (skin.uniforms() != null) {
      skin.uniforms().forEach(gpu::set);
    }
    boolean blended = skin.opacity() < 1 || skin.isOwn();
    if (skin.opacity() < 1) {
      gl.glBlendColor(0, 0, 0, skin.opacity());
      gl.glBlendFunc(GL2ES2.GL_CONSTANT_ALPHA, GL2ES2.GL_ONE_MINUS_CONSTANT_ALPHA);
    } else if (skin.isOwn()) {
      gl.glBlendFuncSeparate(
          GL.GL_SRC_ALPHA, GL.GL_ONE_MINUS_SRC_ALPHA, GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA);
    } else {
      // A slice is see-through, and shows even inside what it cuts. Everything else is solid.
      gl.glDisable(skin.is("SLICE") ? GL.GL_DEPTH_TEST : GL.GL_BLEND);
    }
    adjust.run();
    gl.glDepthMask(skin.opacity() == 1);
    feedColors(mesh);
    triangles(mesh, blended ? order.of(mesh, lens.view) : mesh.corners);
    gpu.end();
  }

  /** Draws a mesh's places and normals with the program in use. */
  void triangles(Mesh mesh, int[] corners) {
    int count = mesh.vertexCount();
    gpu.floats("x", mesh.x, count);
    gpu.floats("y", mesh.y, count);
    gpu.floats("z", mesh.z, count);
    gpu.floats("nx", mesh.nx, count);
    gpu.floats("ny", mesh.ny, count);
    gpu.floats("nz", mesh.nz, count);
    gpu.upload(
        GL.GL_ELEMENT_ARRAY_BUFFER, "corners", IntBuffer.wrap(corners), 3 * mesh.triangleCount());
    gpu.gl().glFrontFace(GL.GL_CCW);
    gpu.gl().glDrawElements(GL.GL_TRIANGLES, 3 * mesh.triangleCount(), GL.GL_UNSIGNED_INT, 0);
  }

  private void feedColors(Mesh mesh) {
    int count = mesh.vertexCount();
    gpu.colors("color", mesh.colors, count);
    gpu.unit("image", 0);
    Picture texture = mesh.texture;
    gpu.set("textured", texture != null ? 1 : 0);
    if (texture != null) {
      gpu.floats("u", mesh.u, count);
      gpu.floats("v", mesh.v, count);
      gpu.texture("mesh", texture.pixels(), texture.width(), texture.height(), Gpu.Filter.DISTANT);
    } else {
      gpu.white();
    }
  }

  /** Hands over the sketch's own lights, turned from Processing's eye space into ours. */
  void feedLights(String prefix) {
    PGraphicsOpenGL g = gpu.g;
    int count = g.lights ? g.lightCount : 0;
    gpu.gl().glUniform1i(gpu.uniform(prefix + "lightCount"), count);
    for (int i = 0; i < count; i++) {
      boolean ambient = g.lightType[i] == PConstants.AMBIENT;
      boolean directional = g.lightType[i] == PConstants.DIRECTIONAL;
      float[] color = ambient ? g.lightAmbient : g.lightDiffuse;
      float[] where = directional ? g.lightNormal : g.lightPosition;
      int at = directional ? 3 * i : 4 * i;
      float scale = directional ? -1 : 1 / Projection.UNIT;
      gpu.set(
          prefix + "lightColor[" + i + "]",
          color[3 * i],
          color[3 * i + 1],
          color[3 * i + 2],
          ambient ? 1 : 0);
      gpu.set(
          prefix + "lightPlace[" + i + "]",
          scale * where[at],
          -scale * where[at + 1],
          scale * where[at + 2],
          directional ? 0 : 1);
    }
  }
}
