package fieldbook.base;

import fieldbook.internal.engine.base.AlphaMode;
import fieldbook.internal.engine.base.LineDrawing;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of opaque pixels. A painter returns one, and {@code stage.show} draws it. To use it
 * with Processing's {@code image()}, call {@code stage.toImage} first.
 */
public final class Picture {

  @SuppressWarnings("unused") // PictureExtras reads and writes it.
  private AlphaMode alphaMode = AlphaMode.OPAQUE;

  @SuppressWarnings("unused") // PictureExtras reads and writes it.
  private @Nullable LineDrawing lines;

  private int width;
  private int height;
  private int[] pixels = new int[0];

  /** Makes a picture with no pixels. */
  public Picture() {}

  /**
   * Makes a black picture.
   *
   * @param width its size in pixels
   * @param height its size in pixels
   */
  public Picture(int width, int height) {
    resize(width, height);
  }

  /**
   * Changes the size. After a change the pixels may hold anything, so set them all.
   *
   * @param width the new size in pixels
   * @param height the new size in pixels
   */
  public void resize(int width, int height) {
    this.width = width;
    this.height = height;
    if (pixels.length != width * height) {
      pixels = new int[width * height];
    }
  }

  /** Returns the width in pixels. */
  public int width() {
    return width;
  }

  /** Returns the height in pixels. */
  public int height() {
    return height;
  }

  /**
   * Returns the pixels, row by row from the top left. This is not a copy, so changing the array
   * changes the picture.
   */
  public int[] pixels() {
    return pixels;
  }

  /**
   * Returns the colour of one pixel.
   *
   * @param x the pixel's column and row, counted from 0 at the top left
   * @param y the pixel's column and row, counted from 0 at the top left
   */
  public int get(int x, int y) {
    return pixels[y * width + x];
  }

  /**
   * Sets the colour of one pixel. If the pixel is outside the picture, nothing happens.
   *
   * @param x the pixel's column and row, counted from 0 at the top left
   * @param y the pixel's column and row, counted from 0 at the top left
   * @param color written as 0xRRGGBB
   */
  public void set(int x, int y, int color) {
    if (x >= 0 && x < width && y >= 0 && y < height) {
      pixels[y * width + x] = color | 0xff000000;
    }
  }
}
