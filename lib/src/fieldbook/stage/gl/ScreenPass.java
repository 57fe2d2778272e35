package fieldbook.stage.gl;

import com.jogamp.opengl.GL;
import fieldbook.base.Internal;
import fieldbook.base.Limits;
import fieldbook.field.Ball;
import fieldbook.field.Balls;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws flat rectangles over the window, whatever the camera: backdrops, shaders and cards. */
@Internal
public final class ScreenPass {
  /** A shader's uniform arrays hold so many balls. */
  public static final int MOST_BALLS = 64;

  private static final float[] CORNERS = {0, 1, 2, 3};

  private final Gpu gpu;
  private final Lens lens = new Lens();

  public ScreenPass(Gpu gpu) {
    this.gpu = gpu;
  }

  /** Covers the window with a glow of this colour that darkens toward the corners. */
  public void backdrop(int color) {
    if (gpu.begin(List.of("screen.vert", "backdrop.frag"), "NONE")) {
      gpu.setColor("color", color);
      rectangle(0, 0, gpu.g.pixelWidth, gpu.g.pixelHeight);
    }
  }

  /** Covers the window with a user's fragment shader, which is told of the camera and the balls. */
  public void shader(String file, Map<String, Float> uniforms, Balls balls) {
    Limits.check("the number of balls in a shader", balls.size(), 0, MOST_BALLS);
    if (!gpu.begin(List.of("screen.vert", file), "NONE")) {
      return;
    }
    lens.of(gpu.g);
    gpu.set("camera", lens.fromEye());
    gpu.set(
        "lens",
        gpu.g.width / 2f / lens.pixelsPerUnit(1),
        gpu.g.height / 2f / lens.pixelsPerUnit(1),
        gpu.g.pixelWidth,
        gpu.g.pixelHeight);
    gpu.set("time", (float) balls.time());
    gpu.gl().glUniform1i(gpu.uniform("count"), balls.size());
    for (int i = 0; i < balls.size(); i++) {
      Ball ball = balls.get(i);
      gpu.set(
          "balls[" + i + "]",
          (float) ball.x,
          (float) ball.y,
          (float) ball.z,
          ball.negative ? -ball.r : ball.r);
      gpu.setColor("colors[" + i + "]", balls.color(i));
    }
    uniforms.forEach(gpu::set);
    rectangle(0, 0, gpu.g.pixelWidth, gpu.g.pixelHeight);
  }

  /** Lays premultiplied pixels over the window, one to one. Null pixels repeat the last ones. */
  public void card(String name, int @Nullable [] pixels, int x, int y, int width, int height) {
    if (gpu.begin(List.of("screen.vert", "card.frag"), "NONE")) {
      gpu.texture("card " + name, pixels, width, height, false);
      rectangle(x, y, width, height);
    }
  }

  private void rectangle(int x, int y, int width, int height) {
    float across = gpu.g.pixelWidth;
    float down = gpu.g.pixelHeight;
    gpu.set("area", x / across, y / down, width / across, height / down);
    gpu.floats("corner", CORNERS, 4);
    gpu.gl().glDisable(GL.GL_DEPTH_TEST);
    gpu.gl().glDisable(GL.GL_SCISSOR_TEST);
    gpu.gl().glDisable(GL.GL_MULTISAMPLE);
    gpu.gl().glDrawArrays(GL.GL_TRIANGLE_STRIP, 0, 4);
    gpu.end();
  }
}
