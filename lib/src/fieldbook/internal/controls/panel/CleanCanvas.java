package fieldbook.internal.controls.panel;

import fieldbook.base.Picture;
import fieldbook.internal.output.gl.ScreenPass;
import fieldbook.internal.output.gl.WindowCanvas;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;

/**
 * The canvas as the sketch left it, put back before the sketch draws again. Without that, panels
 * and cards would burn into a picture that is never cleared.
 *
 * <p>A {@link WindowCanvas} keeps the picture apart from what lies over it, and so needs no copy.
 */
public final class CleanCanvas {
  /** After so many frames that all began afresh, the copy is not worth its time. */
  private static final int TRUSTED_AFTER = 10;

  private final PGraphics g;
  private final @Nullable ScreenPass screen;
  private final List<Rectangle> covered = new ArrayList<>();
  private final Picture kept = new Picture();
  private boolean covering;
  private boolean copied;
  private boolean filled;

  /** How many frames have begun afresh; negative for good once one has not. */
  private long freshFrames;

  CleanCanvas(PGraphics g, @Nullable ScreenPass screen) {
    this.g = g;
    this.screen = screen;
  }

  /** Notes that the sketch has painted over the whole canvas in this frame. */
  public void filled() {
    filled = true;
  }

  /** Notes that the canvas has been cleared for a new load, with nothing to put back. */
  public void forget() {
    covering = false;
    covered.clear();
    freshFrames = 0;
  }

  /** Called after the sketch has drawn, and before anything is laid over it. */
  public void keep() {
    if (covering) {
      return;
    }
    covering = true;
    freshFrames =
        filled || (screen != null && screen.wasCleared()) ? freshFrames + 1 : Long.MIN_VALUE;
    copied = freshFrames < TRUSTED_AFTER;
    if (g instanceof WindowCanvas canvas) {
      canvas.showPicture();
    } else if (copied) {
      read(kept);
    }
  }

  /** A checksum of the last frame, which must have come after {@link #demandCopy}. */
  public long checksumOfCopy() {
    return Arrays.hashCode(kept.pixels());
  }

  /**
   * Returns whether the overlays can be taken off without a trace. If not, they can after the next
   * frame.
   */
  public boolean demandCopy() {
    freshFrames = Math.min(0, freshFrames);
    return copied || !covering || g instanceof WindowCanvas;
  }

  /** Whether each frame of this load has painted over the whole canvas. */
  public boolean isAlwaysFresh() {
    return freshFrames > 0;
  }

  /** A copy of the canvas as it stands. */
  public Picture read() {
    return read(new Picture());
  }

  private Picture read(Picture into) {
    into.resize(g.pixelWidth, g.pixelHeight);
    if (g instanceof WindowCanvas canvas) {
      canvas.enlarge();
    }
    if (screen != null) {
      screen.read(into);
    } else {
      System.arraycopy(
          pixelsOf(g), 0, into.pixels(), 0, Math.min(into.pixels().length, pixelsOf(g).length));
    }
    return into;
  }

  /** Puts such a copy back, unless the canvas has been resized since. */
  public void write(Picture copy) {
    if (copy.width() != g.pixelWidth || copy.height() != g.pixelHeight) {
      return;
    }
    if (g instanceof WindowCanvas canvas) {
      canvas.changed();
    }
    if (screen != null) {
      screen.picture(copy);
    } else {
      System.arraycopy(
          copy.pixels(), 0, pixelsOf(g), 0, Math.min(copy.pixels().length, pixelsOf(g).length));
    }
  }

  void cover(Rectangle area) {
    if (covering) {
      covered.add(area);
    }
  }

  /** Takes the overlays off again. With no copy, the background's colour takes their place. */
  public void putBack() {
    if (g instanceof WindowCanvas canvas) {
      canvas.returnToPicture();
    } else if (covering && !copied) {
      covered.forEach(this::clear);
    } else if (covering) {
      write(kept);
    }
    covering = false;
    filled = false;
    covered.clear();
  }

  private void clear(Rectangle area) {
    if (screen != null) {
      screen.clear(area, g.backgroundColor);
      return;
    }
    Graphics2D direct = ((BufferedImage) g.image).createGraphics();
    direct.setBackground(new Color(g.backgroundColor));
    direct.clearRect(area.x, area.y, area.width, area.height);
    direct.dispose();
  }

  /** A JAVA2D canvas's own pixels, not a copy. */
  public static int[] pixelsOf(PGraphics g) {
    return ((DataBufferInt) ((BufferedImage) g.image).getRaster().getDataBuffer()).getData();
  }
}
