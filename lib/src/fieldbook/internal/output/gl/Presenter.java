package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL;
import processing.opengl.PGL;
import processing.opengl.PJOGL;

/**
 * Copies pictures to a window, and remembers what it shows.
 *
 * <p>What it keeps has its top row first, as the window has. On software OpenGL a copy between the
 * two is then a plain move of memory, which is ten times as quick as drawing it.
 */
final class Presenter {
  private final PJOGL pgl;

  /** The sketch's picture at the window's size. */
  private final CanvasBuffer picture;

  /** The same with the controls over it. */
  private final CanvasBuffer whole;

  Presenter(PJOGL pgl) {
    this.pgl = pgl;
    picture = new CanvasBuffer(pgl, false);
    whole = new CanvasBuffer(pgl, false);
  }

  boolean hasPicture(int width, int height) {
    return picture.width == width && picture.height == height;
  }

  boolean hasWhole(int width, int height) {
    return whole.width == width && whole.height == height;
  }

  /** Takes a new picture, and stretches it to the window's size. */
  void take(CanvasBuffer from, int width, int height) {
    picture.resize(width, height, 1);
    pgl.bindFramebuffer(PGL.FRAMEBUFFER, picture.framebuffer);
    pgl.disable(PGL.SCISSOR_TEST);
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
        width,
        height,
        1,
        0,
        1,
        1,
        0,
        0,
        0,
        width,
        height);
    pgl.enable(PGL.BLEND);
  }

  void showPicture() {
    copyUpsideDown(picture.framebuffer, 0, picture);
  }

  void keepWhole(int width, int height) {
    whole.resize(width, height, 1);
    copyUpsideDown(0, whole.framebuffer, whole);
  }

  void showWhole() {
    copyUpsideDown(whole.framebuffer, 0, whole);
  }

  private void copyUpsideDown(int from, int to, CanvasBuffer size) {
    pgl.disable(PGL.SCISSOR_TEST);
    pgl.gl.glBindFramebuffer(GL.GL_READ_FRAMEBUFFER, from);
    pgl.gl.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, to);
    int width = size.width;
    int height = size.height;
    pgl.blitFramebuffer(
        0, 0, width, height, 0, height, width, 0, PGL.COLOR_BUFFER_BIT, PGL.NEAREST);
  }
}
