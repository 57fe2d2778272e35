package fieldbook.internal.output.gl;

import com.jogamp.opengl.GL;
import org.jspecify.annotations.Nullable;
import processing.opengl.PGraphicsOpenGL;
import processing.opengl.PJOGL;

/**
 * What the passes need to know of the frame that they draw. On a {@link WindowCanvas} it may be a
 * small draft, or one that input can interrupt. On any other canvas it is neither.
 */
final class FrameTarget {
  /** Some of a mesh's triangles, or of a swarm's points. */
  interface Piece {
    void draw(int first, int count);
  }

  /** The triangles or points in one piece, and the rows in one band. */
  private static final int RUN = 2048;

  private static final int BAND = 64;

  private final PGraphicsOpenGL g;
  private final @Nullable WindowCanvas canvas;

  FrameTarget(PGraphicsOpenGL g) {
    this.g = g;
    canvas = g instanceof WindowCanvas window ? window : null;
  }

  /** The size of what the sketch is drawing into, in pixels. */
  int width() {
    return canvas != null ? canvas.bufferWidth() : g.pixelWidth;
  }

  int height() {
    return canvas != null ? canvas.bufferHeight() : g.pixelHeight;
  }

  /** Whether small errors do not matter in it. */
  boolean isDraft() {
    return canvas != null && canvas.isDrafting();
  }

  /** Gives the rest of a draft the window's real pixels. */
  void enlarge() {
    if (canvas != null) {
      canvas.enlarge();
    }
  }

  /** Adds to the time that a smaller draft would shorten. */
  void countPixelTime(long nanos) {
    if (canvas != null) {
      canvas.countPixelTime(nanos);
    }
  }

  /** Whether input has come, so that the rest of the frame is to be left undrawn. */
  boolean isGivenUp() {
    return canvas != null && canvas.shouldGiveUp();
  }

  /**
   * Draws so many triangles or points. A frame that input may interrupt is drawn a little at a
   * time: by runs of them if they are many, and else by bands of the picture.
   */
  void drawInPieces(int count, Piece piece) {
    GL gl = ((PJOGL) g.pgl).gl;
    if (canvas == null || !canvas.isInterruptible() || gl.glIsEnabled(GL.GL_SCISSOR_TEST)) {
      piece.draw(0, count);
    } else if (count > RUN) {
      for (int first = 0; first < count && !isGivenUp(); first += RUN) {
        piece.draw(first, Math.min(RUN, count - first));
      }
    } else {
      int[] viewport = new int[4];
      gl.glGetIntegerv(GL.GL_VIEWPORT, viewport, 0);
      gl.glEnable(GL.GL_SCISSOR_TEST);
      for (int row = 0; row < viewport[3] && !isGivenUp(); row += BAND) {
        gl.glScissor(0, row, viewport[2], BAND);
        piece.draw(0, count);
      }
      gl.glDisable(GL.GL_SCISSOR_TEST);
    }
  }
}
