package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL2ES1;
import com.jogamp.opengl.GL2ES2;
import com.jogamp.opengl.GL2GL3;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.particles.ParticleArrays;
import fieldbook.particles.Form;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import processing.core.PMatrix3D;

/** Draws particles as points from vertex buffers, which a shader gives their form. */
public final class SpritePass {
  /**
   * Apple silicon draws no point larger than 64 pixels. Past that, squares take the points' place.
   */
  private static final float LARGEST_POINT = 63;

  /** With fewer particles than this, software OpenGL is as quick by itself. */
  private static final int FEWEST_RASTERIZED = 4000;

  private static final List<String> POINTS = List.of("sprite.vert", "sprite.frag");
  private static final List<String> SQUARES = List.of("sprite.vert", "sprite.geom", "sprite.frag");

  private final Gpu gpu;
  private final ScreenPass screen;
  private final SpriteRasterizer raster;
  private final Projection projection = new Projection();
  private float[] depths = new float[0];

  SpritePass(Gpu gpu, ScreenPass screen, Workers workers) {
    this.gpu = gpu;
    this.screen = screen;
    raster = new SpriteRasterizer(workers);
  }

  /** Draws under the plain light. {@code size} is a particle's diameter, in the library's units. */
  public void draw(ParticleArrays pool, float[] sizes, int[] colors, Form form, float size) {
    draw(pool, sizes, colors, form, size, 0, gpu.target.height(), () -> {});
  }

  /**
   * The same, into any picture.
   *
   * @param ahead how many seconds the particles have flown since their last step
   * @param height of the picture that is drawn into, in pixels
   * @param adjust runs just before they are drawn
   */
  void draw(
      ParticleArrays pool,
      float[] sizes,
      int[] colors,
      Form form,
      float size,
      float ahead,
      int height,
      Runnable adjust) {
    projection.of(gpu.g);
    float diameter = size * projection.pixelsPerUnit(1) * height / gpu.g.height;
    if (suitsRasterizer(pool, form)) {
      float scale = (float) height / gpu.g.pixelHeight;
      drawRasterized(
          new SpriteRasterizer.Crowd(
              pool, sizes, colors, form == Form.STREAK, diameter, scale, projection));
      return;
    }
    // sprite.vert draws a streak at most a twentieth of the picture's height longer.
    float streak = form == Form.STREAK ? height / 20f : 0;
    boolean large = diameter * largest(pool, sizes) + streak > LARGEST_POINT;
    if (pool.count == 0
        || !(large ? gpu.begin(SQUARES, form.name(), "SQUARES") : gpu.begin(POINTS, form.name()))) {
      return;
    }
    GL2ES2 gl = gpu.gl();
    gpu.set("view", projection.view);
    gpu.set("projection", projection.eyeToClip);
    gpu.set("screen", (float) height * gpu.g.width / gpu.g.height, height, diameter, 0);
    gpu.set("ahead", ahead);
    gpu.floats("x", pool.x, pool.count);
    gpu.floats("y", pool.y, pool.count);
    gpu.floats("z", pool.z, pool.count);
    gpu.floats("vx", pool.vx, pool.count);
    gpu.floats("vy", pool.vy, pool.count);
    gpu.floats("vz", pool.vz, pool.count);
    gpu.floats("size", sizes, pool.count);
    gpu.colors("color", colors, pool.count);
    adjust.run();
    gl.glEnable(GL2GL3.GL_VERTEX_PROGRAM_POINT_SIZE);
    if (!gl.isGL3core()) {
      gl.glEnable(GL2ES1.GL_POINT_SPRITE);
    }
    // A see-through sprite that wrote its depth would hide those drawn after it.
    gl.glDepthMask(form == Form.TRIANGLE);
    gl.glDisable(GL.GL_MULTISAMPLE);
    gpu.target.drawInPieces(
        pool.count, (first, count) -> gl.glDrawArrays(GL.GL_POINTS, first, count));
    gl.glDepthMask(true);
    gpu.end();
  }

  /** Only light that is added can be summed in any order. */
  private boolean suitsRasterizer(ParticleArrays pool, Form form) {
    return gpu.isSoftware()
        && gpu.target.isDraft()
        && pool.count >= FEWEST_RASTERIZED
        && (form == Form.GLOW || form == Form.STREAK);
  }

  private void drawRasterized(SpriteRasterizer.Crowd crowd) {
    gpu.g.flush();
    long start = System.nanoTime();
    int width = gpu.target.width();
    int height = gpu.target.height();
    depths = depths.length < width * height ? new float[width * height] : depths;
    if (gpu.gl().glIsEnabled(GL.GL_DEPTH_TEST)) {
      gpu.gl()
          .glBindFramebuffer(
              GL.GL_READ_FRAMEBUFFER, gpu.gl().getBoundFramebuffer(GL.GL_DRAW_FRAMEBUFFER));
      gpu.gl()
          .glReadPixels(
              0,
              0,
              width,
              height,
              GL2ES2.GL_DEPTH_COMPONENT,
              GL.GL_FLOAT,
              FloatBuffer.wrap(depths));
    } else {
      Arrays.fill(depths, 1);
    }
    screen.layer(raster.rasterize(crowd, depths, width, height));
    // Each particle has a cost of its own too, which fewer pixels would not save.
    gpu.target.countPixelTime((System.nanoTime() - start) / 2);
  }

  /** The most that a particle's size comes to, over its distance in front of the eye. */
  private float largest(ParticleArrays pool, float[] sizes) {
    PMatrix3D view = projection.view;
    float most = 0;
    for (int i = 0; i < pool.count; i++) {
      float depth =
          -(view.m20 * pool.x[i] + view.m21 * pool.y[i] + view.m22 * pool.z[i] + view.m23);
      if (depth > 0 && sizes[i] > most * (depth > 0.25f ? depth : 0.25f)) {
        most = sizes[i] / Math.max(depth, 0.25f);
      }
    }
    return most;
  }
}
