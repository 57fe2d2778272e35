package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL2ES2;
import com.jogamp.opengl.GL2ES3;
import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.base.Workers;
import fieldbook.mesh.Mesh;
import java.nio.IntBuffer;
import processing.core.PMatrix3D;

/**
 * Draws a mesh by deferred shading, for software OpenGL: a {@link MeshRasterizer} finds what shows
 * at each pixel, and the material's shader then runs once there. Its edges are not smoothed.
 */
final class PixelMeshPass {
  private static final int UNIT = 5;

  private final Gpu gpu;
  private final MeshRasterizer raster;
  private final SurfacePixels pixels;
  private final int[] texture = new int[1];
  private int textureWidth;
  private int textureHeight;

  PixelMeshPass(Gpu gpu, Workers workers) {
    this.gpu = gpu;
    raster = new MeshRasterizer(workers);
    pixels = new SurfacePixels(workers, raster);
  }

  /**
   * Draws with the program in use, over the whole viewport. Returns the corners of the triangles
   * that it has left out.
   */
  GrowingInts draw(Mesh mesh, Projection projection, BackFaces.Hidden hidden) {
    int[] viewport = new int[4];
    gpu.gl().glGetIntegerv(GL.GL_VIEWPORT, viewport, 0);

    raster.rasterize(mesh, projection.toClip(), hidden, viewport[2], viewport[3]);
    long start = System.nanoTime();
    pixels.fill(mesh);
    if (pixels.cornerCount > 0) {
      upload();
      gpu.target.countPixelTime(System.nanoTime() - start);
      PMatrix3D fromClip = projection.eyeToClip.get();
      fromClip.invert();
      gpu.set("meshFromClip", fromClip);
      gpu.set("meshView", projection.view);
      gpu.set("meshPicture", raster.width, raster.height, 0, 0);
      gpu.setColor("meshFill", gpu.g.fillColor);
      gpu.set("meshColored", mesh.colored ? 1 : 0);
      gpu.floats("x", pixels.cornerX, pixels.cornerCount);
      gpu.floats("y", pixels.cornerY, pixels.cornerCount);
      gpu.gl().glDrawArrays(GL.GL_TRIANGLES, 0, pixels.cornerCount);
    }
    return raster.leftOver;
  }

  private void upload() {
    GL2ES2 gl = gpu.gl();
    if (texture[0] == 0) {
      gl.glGenTextures(1, texture, 0);
    }
    gpu.unit("meshPixels", UNIT);
    gl.glBindTexture(GL.GL_TEXTURE_2D, texture[0]);
    if (textureWidth < raster.width || textureHeight < raster.height) {
      textureWidth = Math.max(textureWidth, raster.width);
      textureHeight = Math.max(textureHeight, raster.height);
      gl.glTexImage2D(
          GL.GL_TEXTURE_2D,
          0,
          GL2ES3.GL_RGBA32I,
          textureWidth,
          textureHeight,
          0,
          GL2ES3.GL_RGBA_INTEGER,
          GL2ES2.GL_INT,
          null);
      gpu.sampling(GL.GL_TEXTURE_2D, Gpu.Filter.NEAREST, GL.GL_CLAMP_TO_EDGE);
    }
    int first = SurfacePixels.NUMBERS * (raster.bottom * raster.width + raster.left);
    gl.glPixelStorei(GL2ES2.GL_UNPACK_ROW_LENGTH, raster.width);
    gl.glTexSubImage2D(
        GL.GL_TEXTURE_2D,
        0,
        raster.left,
        raster.bottom,
        raster.right - raster.left,
        raster.top - raster.bottom,
        GL2ES3.GL_RGBA_INTEGER,
        GL2ES2.GL_INT,
        IntBuffer.wrap(pixels.numbers).position(first));
    gl.glPixelStorei(GL2ES2.GL_UNPACK_ROW_LENGTH, 0);
  }
}
