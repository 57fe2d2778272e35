package fieldbook.stage.gl;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL2ES1;
import com.jogamp.opengl.GL2ES2;
import com.jogamp.opengl.GL2GL3;
import fieldbook.base.Internal;
import fieldbook.particles.Form;
import fieldbook.particles.Pool;
import java.util.List;

/** Draws particles as points from vertex buffers, which a shader gives their form. */
@Internal
public final class SpritePass {
  private final Gpu gpu;
  private final Lens lens = new Lens();

  public SpritePass(Gpu gpu) {
    this.gpu = gpu;
  }

  /** {@code size} is a particle's diameter, in the library's units. */
  public void draw(Pool pool, float[] sizes, int[] colors, Form form, float size) {
    if (pool.count == 0 || !gpu.begin(List.of("sprite.vert", "sprite.frag"), form.name())) {
      return;
    }
    GL2ES2 gl = gpu.gl();
    lens.of(gpu.g);
    gpu.set("view", lens.view);
    gpu.set("projection", lens.projection);
    gpu.set(
        "screen",
        gpu.g.pixelWidth,
        gpu.g.pixelHeight,
        size * lens.pixelsPerUnit(1) * gpu.g.pixelDensity,
        0);
    gpu.floats("x", pool.x, pool.count);
    gpu.floats("y", pool.y, pool.count);
    gpu.floats("z", pool.z, pool.count);
    gpu.floats("vx", pool.vx, pool.count);
    gpu.floats("vy", pool.vy, pool.count);
    gpu.floats("vz", pool.vz, pool.count);
    gpu.floats("size", sizes, pool.count);
    gpu.colors("color", colors, pool.count);
    gl.glEnable(GL2GL3.GL_VERTEX_PROGRAM_POINT_SIZE);
    if (!gl.isGL3core()) {
      gl.glEnable(GL2ES1.GL_POINT_SPRITE);
    }
    // A see-through sprite that wrote its depth would hide those drawn after it.
    gl.glDepthMask(form == Form.TRIANGLE);
    gl.glDisable(GL.GL_MULTISAMPLE);
    gl.glDrawArrays(GL.GL_POINTS, 0, pool.count);
    gl.glDepthMask(true);
    gpu.end();
  }
}
