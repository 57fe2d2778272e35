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
  private final CanvasBuffer shrunk;

  Shrinker(PGraphicsOpenGL g) {
    this.g = g;
    copy = new CanvasBuffer(g.pgl, false);
    half = new CanvasBuffer(g.pgl, false);
    shrunk = new CanvasBuffer(g.pgl, false);
  }

  /** {@code area} is in real pixels, from the top left. */
  void shrink(Rectangle area, int ground, int edge) {
    PGL pgl = g.beginPGL();
    int[] bound = new int[1];
    gl().glGetIntegerv(GL.GL_DRAW_FRAMEBUFFER_BINDING, bound, 0);
    int canvas = bound[0];
    // Software OpenGL copies from and to a window far faster upside down, as in Presenter. A canvas
    // that is not the window may be multisampled, and then cannot be copied so.
    boolean flipped = canvas == 0;
    Rectangle whole = new Rectangle(g.pixelWidth, g.pixelHeight);
    Rectangle target =
        new Rectangle(area.x, whole.height - area.y - area.height, area.width, area.height);
    pgl.disable(PGL.SCISSOR_TEST);
    blit(canvas, whole, sized(copy, whole).framebuffer, whole, flipped);
    CanvasBuffer source = copy;
    // A pixel is mixed from only four, so below half the size thin lines would break up.
    if (2 * area.width < whole.width) {
      Rectangle halved = new Rectangle(whole.width / 2, whole.height / 2);
      source = sized(half, halved);
      draw(copy, half.framebuffer, halved, halved);
    }
    pgl.bindFramebuffer(PGL.FRAMEBUFFER, canvas);
    clear(ground);
    if (!area.isEmpty()) {
      pgl.enable(PGL.SCISSOR_TEST);
      gl().glScissor(target.x - 1, target.y - 1, target.width + 2, target.height + 2);
      clear(edge);
      pgl.disable(PGL.SCISSOR_TEST);
      if (flipped) {
        Rectangle size = new Rectangle(area.getSize());
        draw(source, sized(shrunk, size).framebuffer, size, size);
        blit(shrunk.framebuffer, size, canvas, target, true);
      } else {
        draw(source, canvas, whole, target);
      }
    }
    pgl.bindFramebuffer(PGL.FRAMEBUFFER, canvas);
    g.endPGL();
  }

  private GL gl() {
    return ((PJOGL) g.pgl).gl;
  }

  private static CanvasBuffer sized(CanvasBuffer buffer, Rectangle size) {
    if (buffer.resize(size.width, size.height, 1)) {
      buffer.filter(PGL.LINEAR);
    }
    return buffer;
  }

  private void clear(int color) {
    g.pgl.clearColor(Colors.red(color), Colors.green(color), Colors.blue(color), 1);
    g.pgl.clear(PGL.COLOR_BUFFER_BIT);
  }

  /** Copies a whole framebuffer to a part of another that has the same size. */
  private void blit(int from, Rectangle size, int to, Rectangle part, boolean flipped) {
    gl().glBindFramebuffer(GL.GL_READ_FRAMEBUFFER, from);
    gl().glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, to);
    int first = flipped ? part.y + part.height : part.y;
    int last = flipped ? part.y : part.y + part.height;
    g.pgl.blitFramebuffer(
        0,
        0,
        size.width,
        size.height,
        part.x,
        first,
        part.x + part.width,
        last,
        PGL.COLOR_BUFFER_BIT,
        PGL.NEAREST);
  }

  /** Stretches a buffer over a part of a framebuffer of some size. */
  private void draw(CanvasBuffer from, int to, Rectangle size, Rectangle part) {
    PGL pgl = g.pgl;
    pgl.bindFramebuffer(PGL.FRAMEBUFFER, to);
    pgl.disable(PGL.BLEND);
    pgl.disable(PGL.MULTISAMPLE);
    // A texture of size 1 by 1, as far as this call knows, runs from 0 to 1.
    pgl.drawTexture(
        PGL.TEXTURE_2D,
        from.texture,
        1,
        1,
        0,
        0,
        size.width,
        size.height,
        1,
        0,
        0,
        1,
        1,
        part.x,
        part.y,
        part.x + part.width,
        part.y + part.height);
    pgl.enable(PGL.BLEND);
  }
}
