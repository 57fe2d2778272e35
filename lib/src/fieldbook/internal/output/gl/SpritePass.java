package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL2ES1;
import com.jogamp.opengl.GL2ES2;
import com.jogamp.opengl.GL2GL3;
import fieldbook.internal.engine.particles.ParticleArrays;
import fieldbook.particles.Form;
import java.util.List;
import processing.core.PMatrix3D;

/** Draws particles as points from vertex buffers, which a shader gives their form. */
public final class SpritePass {
  /**
   * Apple silicon draws no point larger than 64 pixels. Past that, squares take the points' place.
   */
  private static final float LARGEST_POINT = 63;

  private static final List<String> POINTS = List.of("sprite.vert", "sprite.frag");
  private static final List<String> SQUARES = List.of("sprite.vert", "sprite.geom", "sprite.frag");

  private final Gpu gpu;
  private final Projection lens = new Projection();

  SpritePass(Gpu gpu) {
    this.gpu = gpu;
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
    lens.of(gpu.g);
    float diameter = size * lens.pixelsPerUnit(1) * height / gpu.g.height;
    // sprite.vert draws a streak at most a twentieth of the picture's height longer.
    float streak = form == Form.STREAK ? height / 20f : 0;
    boolean large = diameter * largest(pool, sizes) + streak > LARGEST_POINT;
    if (pool.count == 0
        || !(large ? gpu.begin(SQUARES, form.name(), "SQUARES") : gpu.begin(POINTS, form.name()))) {
      return;
    }
    GL2ES2 gl = gpu.gl();
    gpu.set("view", lens.view);
    gpu.set("projection", lens.projection);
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

  /** The most that a particle's size comes to, over its distance in front of the eye. */
  private float largest(ParticleArrays pool, float[] sizes) {
    PMatrix3D view = lens.view;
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
