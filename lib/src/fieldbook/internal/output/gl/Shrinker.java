package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL;
import fieldbook.base.Colors;
import java.awt.Rectangle;
import processing.opengl.PGL;
import processing.opengl.PGraphicsOpenGL;
import processing.opengl.PJOGL;

/** Shrinks all that an OpenGL canvas shows into a part of it, and fills the rest with a colour. */
final class Shrinker {
  private final PGraphicsOpenGL g;
  private final CanvasBuffer copy;
  private final CanvasBuffer half;

  Shrinker(PGraphicsOpenGL g) {
    this.g = g;
    copy = new CanvasBuffer(g.pgl, false);
    half = new CanvasBuffer(g.pgl, false);
  }

  /** {@code area} is in real pixels, from the top left. */
  void shrink(Rectangle area, int ground, int edge) {
    PGL pgl = g.beginPGL();
    GL gl = ((PJOGL) pgl).gl;
    int[] canvas = new int[1];
    gl.glGetIntegerv(GL.GL_DRAW_FRAMEBUFFER_BINDING, canvas, 0);
    int width = g.pixelWidth;
    int height = g.pixelHeight;
    pgl.disable(PGL.SCISSOR_TEST);
    CanvasBuffer source = copyInto(copy, canvas[0], width, height);
    // A pixel is mixed from only four, so below half the size thin lines would break up.
    if (2 * area.width < width) {
      source = copyInto(half, copy.framebuffer, width / 2, height / 2);
    }
    pgl.bindFramebuffer(PGL.FRAMEBUFFER, canvas[0]);
    clear(ground);
    if (!area.isEmpty()) {
      int bottom = height - area.y - area.height;
      pgl.enable(PGL.SCISSOR_TEST);
      gl.glScissor(area.x - 1, bottom - 1, area.width + 2, area.height + 2);
      clear(edge);
      pgl.disable(PGL.SCISSOR_TEST);
      pgl.disable(PGL.BLEND);
      // A texture of size 1 by 1, as far as this call knows, runs from 0 to 1.
      pgl.drawTexture(
          PGL.TEXTURE_2D,
          source.texture,
          1,
          1,
          0,
          0,
          width,
          height,
          1,
          0,
          0,
          1,
          1,
          area.x,
          bottom,
          area.x + area.width,
          bottom + area.height);
      pgl.enable(PGL.BLEND);
    }
    g.endPGL();
  }

  private void clear(int color) {
    g.pgl.clearColor(Colors.red(color), Colors.green(color), Colors.blue(color), 1);
    g.pgl.clear(PGL.COLOR_BUFFER_BIT);
  }

  private CanvasBuffer copyInto(CanvasBuffer target, int from, int width, int height) {
    PJOGL pgl = (PJOGL) g.pgl;
    if (target.resize(width, height, 1)) {
      target.filter(PGL.LINEAR);
    }
    pgl.gl.glBindFramebuffer(GL.GL_READ_FRAMEBUFFER, from);
    pgl.gl.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, target.framebuffer);
    int filter = width == g.pixelWidth ? PGL.NEAREST : PGL.LINEAR;
    pgl.blitFramebuffer(
        0, 0, g.pixelWidth, g.pixelHeight, 0, 0, width, height, PGL.COLOR_BUFFER_BIT, filter);
    return target;
  }
}
