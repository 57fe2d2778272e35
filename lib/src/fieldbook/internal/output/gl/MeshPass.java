package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL2ES2;
import fieldbook.base.Picture;
import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.base.Workers;
import fieldbook.mesh.Mesh;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import processing.opengl.PGraphicsOpenGL;

/** Draws a mesh from vertex buffers. */
public final class MeshPass {
  static final String LIGHT = "studio-light.frag";

  /** With fewer triangles than this, software OpenGL is as quick by itself. */
  private static final int FEWEST_FOR_PIXELS = 2000;

  private final Gpu gpu;
  private final PixelMeshPass pixels;
  private final BackFaces backFaces = new BackFaces();
  private final DepthOrder order = new DepthOrder();
  private final float boldness;
  private final Projection projection = new Projection();

  MeshPass(Gpu gpu, Workers workers, boolean projector) {
    this.gpu = gpu;
    pixels = new PixelMeshPass(gpu, workers);
    boldness = projector ? 2 : 1.3f;
  }

  /** Draws under the plain light. {@code material} names a variant of mesh.frag. */
  public void draw(Mesh mesh, String material) {
    draw(mesh, new MeshStyle(material, 1, null), List.of(), false, () -> {});
  }

  /**
   * With any {@code variants}, the studio's functions are linked in.
   *
   * @param rough whether its edges may be left unsmoothed, in a picture that fills the viewport
   * @param adjust runs just before it is drawn
   */
  void draw(Mesh mesh, MeshStyle style, List<String> variants, boolean rough, Runnable adjust) {
    if (mesh.triangleCount() == 0) {
      return;
    }
    List<String> shaders = new ArrayList<>(List.of(style.isOwn() ? style.name() : "mesh.frag"));
    if (style.is("WIREFRAME") || !variants.isEmpty()) {
      shaders.add(0, variants.isEmpty() ? "wire.geom" : LIGHT);
    }
    String[] defines = defines(mesh, style, variants);
    if (rough && suitsPixels(mesh, style) && gpu.beginOnPixels(shaders, defines)) {
      prepare(mesh, style, adjust);
      GrowingInts leftOver = pixels.draw(mesh, projection, hiddenFaces(mesh, style));
      gpu.end();
      if (leftOver.size > 0 && begin(shaders, defines)) {
        prepare(mesh, style, adjust);
        paintedTriangles(mesh, leftOver.items, leftOver.size / 3);
      }
    } else if (begin(shaders, defines)) {
      prepare(mesh, style, adjust);
      BackFaces.Hidden hidden = hiddenFaces(mesh, style);
      if (hidden != BackFaces.Hidden.NONE) {
        gpu.gl().glEnable(GL.GL_CULL_FACE);
        gpu.gl().glCullFace(hidden == BackFaces.Hidden.CLOCKWISE ? GL.GL_BACK : GL.GL_FRONT);
      }
      boolean blended = style.opacity() < 1 || style.isOwn();
      paintedTriangles(
          mesh, blended ? order.of(mesh, projection.view) : mesh.corners, mesh.triangleCount());
    }
  }

  /** Software OpenGL runs both sides of every "if", so what a mesh does not need is left out. */
  private String[] defines(Mesh mesh, MeshStyle style, List<String> variants) {
    List<String> defines = new ArrayList<>(variants);
    defines.add(style.isOwn() ? "OWN" : style.name());
    if (mesh.texture != null) {
      defines.add("TEXTURED");
    }
    if (gpu.g.lights && gpu.g.lightCount > 0) {
      defines.add("OWN_LIGHTS");
    }
    return defines.toArray(String[]::new);
  }

  /**
   * A {@link PixelMeshPass} knows only the nearest surface, and nothing of its triangles' edges.
   */
  private boolean suitsPixels(Mesh mesh, MeshStyle style) {
    return gpu.isSoftware()
        && mesh.triangleCount() >= FEWEST_FOR_PIXELS
        && style.opacity() == 1
        && !style.is("WIREFRAME")
        && SurfacePixels.canHold(mesh);
  }

  /** A graphics card skips hidden pixels by itself, and a user's material may be see-through. */
  private BackFaces.Hidden hiddenFaces(Mesh mesh, MeshStyle style) {
    return gpu.isSoftware()
            && style.opacity() == 1
            && !style.isOwn()
            && gpu.gl().glIsEnabled(GL.GL_DEPTH_TEST)
        ? backFaces.of(mesh, projection.toClip())
        : BackFaces.Hidden.NONE;
  }

  private boolean begin(List<String> shaders, String[] defines) {
    return gpu.begin(Stream.concat(Stream.of("mesh.vert"), shaders.stream()).toList(), defines);
  }

  private void prepare(Mesh mesh, MeshStyle style, Runnable adjust) {
    GL2ES2 gl = gpu.gl();
    projection.of(gpu.g);
    gpu.set("view", projection.view);
    gpu.set("projection", projection.eyeToClip);
    gpu.setColor("fill", gpu.g.fillColor);
    gpu.set("colored", mesh.colored ? 1 : 0);
    gpu.set("lineWidth", boldness * Math.max(gpu.target.height() / 720f, 1));
    feedLights("");
    if (style.uniforms() != null) {
      style.uniforms().forEach(gpu::set);
    }
    if (style.opacity() < 1) {
      gl.glBlendColor(0, 0, 0, style.opacity());
      gl.glBlendFunc(GL2ES2.GL_CONSTANT_ALPHA, GL2ES2.GL_ONE_MINUS_CONSTANT_ALPHA);
    } else if (style.isOwn()) {
      gl.glBlendFuncSeparate(
          GL.GL_SRC_ALPHA, GL.GL_ONE_MINUS_SRC_ALPHA, GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA);
    } else {
      // A slice is see-through, and shows even inside what it cuts. Everything else is solid.
      gl.glDisable(style.is("SLICE") ? GL.GL_DEPTH_TEST : GL.GL_BLEND);
    }
    adjust.run();
    gl.glDepthMask(style.opacity() == 1);
    feedTexture(mesh.texture);
  }

  /** Draws some of a mesh's triangles with their colours, and ends the program in use. */
  private void paintedTriangles(Mesh mesh, int[] corners, int triangles) {
    gpu.colors("color", mesh.colors, mesh.vertexCount());
    if (mesh.texture != null) {
      gpu.floats("u", mesh.u, mesh.vertexCount());
      gpu.floats("v", mesh.v, mesh.vertexCount());
    }
    triangles(mesh, corners, triangles);
    gpu.end();
  }

  /** Draws a mesh's places and normals with the program in use. */
  void triangles(Mesh mesh) {
    triangles(mesh, mesh.corners, mesh.triangleCount());
  }

  private void triangles(Mesh mesh, int[] corners, int triangles) {
    int count = mesh.vertexCount();
    gpu.floats("x", mesh.x, count);
    gpu.floats("y", mesh.y, count);
    gpu.floats("z", mesh.z, count);
    gpu.floats("nx", mesh.nx, count);
    gpu.floats("ny", mesh.ny, count);
    gpu.floats("nz", mesh.nz, count);
    gpu.upload(GL.GL_ELEMENT_ARRAY_BUFFER, "corners", IntBuffer.wrap(corners), 3 * triangles);
    gpu.gl().glFrontFace(GL.GL_CCW);
    gpu.target.drawInPieces(
        triangles,
        (first, many) ->
            gpu.gl().glDrawElements(GL.GL_TRIANGLES, 3 * many, GL.GL_UNSIGNED_INT, 12L * first));
  }

  private void feedTexture(@Nullable Picture texture) {
    gpu.unit("image", 0);
    gpu.set("textured", texture != null ? 1 : 0);
    if (texture != null) {

      gpu.texture("mesh", texture.pixels(), texture.width(), texture.height(), Gpu.Filter.DISTANT);
      gpu.sampling(
          GL.GL_TEXTURE_2D,
          gpu.target.isDraft() ? Gpu.Filter.ROUGH : Gpu.Filter.DISTANT,
          GL.GL_MIRRORED_REPEAT);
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
