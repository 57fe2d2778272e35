package fieldbook.base;

import fieldbook.internal.engine.base.Backing;
import fieldbook.internal.engine.base.LineDrawing;
import org.jspecify.annotations.Nullable;

/** Opaque pixels, row by row from the top left, in an array that is reused from frame to frame. */
public final class Picture {

  @SuppressWarnings("unused") // PictureExtras reads and writes it.
  private Backing backing = Backing.OPAQUE;

  @SuppressWarnings("unused") // PictureExtras reads and writes it.
  private @Nullable LineDrawing lines;

  private int width;
  private int height;
  private int[] pixels = new int[0];

  public Picture() {}

  public Picture(int width, int height) {
    resize(width, height);
  }

  /** Sets the size. After a change the pixels are undefined. */
  public void resize(int width, int height) {
    this.width = width;
    this.height = height;
    if (pixels.length != width * height) {
      pixels = new int[width * height];
    }
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The pixels themselves, not a copy. */
  public int[] pixels() {
    return pixels;
  }

  public int get(int x, int y) {
    return pixels[y * width + x];
  }

  /** Sets a pixel to a colour given as 0xRRGGBB. A place outside the picture is passed over. */
  public void set(int x, int y, int color) {
    if (x >= 0 && x < width && y >= 0 && y < height) {
      pixels[y * width + x] = color | 0xff000000;
    }
  }
}
