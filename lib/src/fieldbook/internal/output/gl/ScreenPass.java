package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL;
import fieldbook.base.Colors;
import fieldbook.base.Picture;
import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Reflect;
import fieldbook.internal.engine.lift.Glsl;
import fieldbook.internal.engine.lift.Table;
import java.awt.Rectangle;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import processing.opengl.PGL;

/** Draws flat rectangles over the window, whatever the camera: backdrops, shaders and cards. */
public final class ScreenPass {
  /** A shader's uniform arrays hold so many balls. */
  public static final int MOST_BALLS = 64;

  private static final float[] CORNERS = {0, 1, 2, 3};

  private final Gpu gpu;
  private final Projection projection = new Projection();
  private final Shrinker shrinker;
  private List<Table> sentTables = List.of();
  private int[] tableStarts = new int[0];

  public ScreenPass(Gpu gpu) {
    this.gpu = gpu;
    shrinker = new Shrinker(gpu.g);
  }

  /** Covers the window with a glow of this colour that darkens toward the corners. */
  public void backdrop(int color) {
    if (gpu.begin(List.of("screen.vert", "backdrop.frag"))) {
      gpu.setColor("color", color);
      gpu.gl().glDisable(GL.GL_BLEND);
      cover();
    }
  }

  /** Covers the window with a user's fragment shader, which is told of the camera and the balls. */
  public void shader(String file, Map<String, Float> uniforms, Balls balls) {
    Limits.check("the number of balls in a shader", balls.size(), 0, MOST_BALLS);
    // Each count is a program of its own, which a graphics card would gain nothing by.
    boolean fixed = gpu.isSoftware() && gpu.mentions(file, "COUNT");
    if (!gpu.begin(List.of("screen.vert", file), fixed ? "COUNT " + balls.size() : "ANY_COUNT")) {
      return;
    }
    setCamera((float) balls.time());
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
    cover();
  }

  private void setCamera(float time) {
    projection.of(gpu.g);
    gpu.set("camera", projection.fromEye());
    gpu.set(
        "lens",
        gpu.g.width / 2f / projection.pixelsPerUnit(1),
        gpu.g.height / 2f / projection.pixelsPerUnit(1),
        gpu.target.width(),
        gpu.target.height());
    gpu.set("time", time);
  }

  /** The same for a shader that is given a formula, in place of its line "// VARIANT". */
  public void shader(String file, Map<String, Float> uniforms, Glsl formula, float time) {
    if (!gpu.beginWithCode(List.of("screen.vert", file), formula.text)) {
      return;
    }
    setCamera(time);
    gpu.setColor("color", gpu.g.fillColor);
    gpu.gl()
        .glUniform4fv(gpu.uniform("constants"), formula.constants.length / 4, formula.constants, 0);
    gpu.numbers(
        "tables", Glsl.ROW, formula.tables.equals(sentTables) ? null : gather(formula.tables));
    for (int n = 0; n < formula.tables.size(); n++) {
      gpu.gl().glUniform1i(gpu.uniform("first" + n), tableStarts[n]);
    }
    uniforms.forEach(gpu::set);
    cover();
  }

  /** The tables' numbers, one after another, in whole rows. */
  private float[] gather(List<Table> tables) {
    List<float[]> parts = tables.stream().map(Table::stored).toList();
    float[] all =
        new float[(parts.stream().mapToInt(part -> part.length).sum() / Glsl.ROW + 1) * Glsl.ROW];
    sentTables = tables;
    tableStarts = new int[parts.size() + 1];
    for (int n = 0; n < parts.size(); n++) {
      System.arraycopy(parts.get(n), 0, all, tableStarts[n], parts.get(n).length);
      tableStarts[n + 1] = tableStarts[n] + parts.get(n).length;
    }
    return all;
  }

  /** Lays premultiplied pixels over the window, one to one. */
  public void card(String name, int[] pixels, int x, int y, int width, int height) {
    gpu.target.enlarge();
    if (gpu.begin(List.of("screen.vert", "card.frag"))) {
      gpu.texture("card " + name, pixels, width, height, Gpu.Filter.NEAREST);
      rectangle(x, y, width, height);
    }
  }

  /** Lays a clear picture over the whole window. */
  public void layer(Picture picture) {
    if (gpu.begin(List.of("screen.vert", "card.frag"))) {
      gpu.texture(
          "stretched", picture.pixels(), picture.width(), picture.height(), Gpu.Filter.LINEAR);
      cover();
    }
  }

  /** Covers the window with a picture, stretched to fit. */
  public void picture(Picture picture) {
    gpu.target.enlarge();
    if (gpu.begin(List.of("screen.vert", "picture.frag"))) {
      boolean exact = picture.width() == gpu.g.pixelWidth && picture.height() == gpu.g.pixelHeight;
      gpu.texture(
          exact ? "exact" : "stretched",
          picture.pixels(),
          picture.width(),
          picture.height(),
          exact ? Gpu.Filter.NEAREST : Gpu.Filter.LINEAR);
      gpu.gl().glDisable(GL.GL_BLEND);
      cover();
    }
  }

  /**
   * Copies the canvas's pixels into a picture, and returns it. OpenGL gives the lowest row first.
   */
  public Picture read(Picture into) {
    Tile tile = gpu.tile();
    into.resize(
        tile == null ? gpu.target.width() : tile.width(),
        tile == null ? gpu.target.height() : tile.height());
    int width = into.width();
    int[] pixels = into.pixels();
    gpu.g
        .beginPGL()
        .readPixels(
            0, 0, width, into.height(), Gpu.BGRA, PGL.UNSIGNED_BYTE, IntBuffer.wrap(pixels));
    gpu.g.endPGL();
    int[] row = new int[width];
    for (int top = 0, bottom = (into.height() - 1) * width;
        top < bottom;
        top += width, bottom -= width) {
      System.arraycopy(pixels, top, row, 0, width);
      System.arraycopy(pixels, bottom, pixels, top, width);
      System.arraycopy(row, 0, pixels, bottom, width);
    }
    return into;
  }

  /** Fills a part of the window, in its real pixels, with a colour. */
  public void clear(Rectangle area, int color) {
    PGL pgl = gpu.g.beginPGL();
    pgl.enable(PGL.SCISSOR_TEST);
    // PGL's own scissor() would multiply these by the pixel density.
    gpu.gl().glScissor(area.x, gpu.g.pixelHeight - area.y - area.height, area.width, area.height);
    pgl.clearColor(Colors.red(color), Colors.green(color), Colors.blue(color), 1);
    pgl.clear(PGL.COLOR_BUFFER_BIT);
    gpu.g.endPGL();
  }

  /** Shrinks all that is drawn into a part of the window, in its real pixels, on a plain ground. */
  public void shrink(Rectangle area, int ground, int edge) {
    shrinker.shrink(area, ground, edge);
  }

  /** Whether this frame has called background(). */
  public boolean wasCleared() {
    return Boolean.TRUE.equals(Reflect.get(PGL.class, gpu.g.pgl, "clearColor"));
  }

  /** Covers whatever is being drawn into, with the program in use, and ends it. */
  void cover() {
    rectangle(0, 0, gpu.g.pixelWidth, gpu.g.pixelHeight);
  }

  private void rectangle(int x, int y, int width, int height) {
    float across = gpu.g.pixelWidth;
    float down = gpu.g.pixelHeight;
    gpu.set("area", x / across, y / down, width / across, height / down);
    gpu.floats("corner", CORNERS, 4);
    gpu.gl().glDisable(GL.GL_DEPTH_TEST);
    gpu.gl().glDisable(GL.GL_SCISSOR_TEST);
    gpu.gl().glDisable(GL.GL_MULTISAMPLE);
    gpu.target.drawInPieces(
        4, (first, count) -> gpu.gl().glDrawArrays(GL.GL_TRIANGLE_STRIP, first, count));
    gpu.end();
  }
}
