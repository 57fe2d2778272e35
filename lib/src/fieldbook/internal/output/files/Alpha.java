package fieldbook.internal.output.files;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.AlphaMode;
import fieldbook.internal.engine.base.PictureExtras;
import fieldbook.internal.engine.files.Photos;
import java.awt.image.BufferedImage;
import java.awt.image.DirectColorModel;
import java.util.Arrays;

/**
 * Pictures on a clear background. We keep their colours multiplied by their alpha, and files do
 * not.
 */
public final class Alpha {
  private static final DirectColorModel MULTIPLIED =
      (DirectColorModel) new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB_PRE).getColorModel();

  private Alpha() {}

  /** Light that was added to nothing hides as much as it is bright. */
  public static int withAlphaFromBrightness(int pixel) {
    int brightest = Math.max(pixel >> 16 & 255, Math.max(pixel >> 8 & 255, pixel & 255));
    return pixel & 0xffffff | Math.max(brightest, pixel >>> 24) << 24;
  }

  /** A copy of any picture, as it lies on a clear background. */
  public static Picture of(Picture picture) {
    Picture clear =
        PictureExtras.setAlphaMode(new Picture(picture.width(), picture.height()), AlphaMode.CLEAR);
    int[] pixels = picture.pixels();
    Arrays.setAll(
        clear.pixels(),
        i ->
            switch (PictureExtras.alphaMode(picture)) {
              case OPAQUE -> pixels[i] | 0xff000000;
              case CLEAR -> pixels[i];
              case LIGHT -> withAlphaFromBrightness(pixels[i] & 0xffffff);
            });
    return clear;
  }

  /** An image that shares a clear picture's pixels. */
  public static BufferedImage view(Picture picture) {
    return Photos.view(picture, MULTIPLIED);
  }

  public static boolean isSameColor(int a, int b) {
    return (a & 0xffffff) == (b & 0xffffff);
  }

  /** The colour that a pixel, not multiplied, has on a background. It keeps its alpha. */
  public static int overBackground(int pixel, int background) {
    int alpha = pixel >>> 24;
    int result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      int mixed = (pixel >> shift & 255) * alpha + (background >> shift & 255) * (255 - alpha);
      result |= (mixed + 127) / 255 << shift;
    }
    return result;
  }

  /**
   * The multiplied pixel that gives this colour when it is laid on the background. It has the given
   * alpha if that is enough. If not, as where ink or light has changed the colour without covering
   * it, it has the least alpha that is.
   */
  public static int withoutBackground(int pixel, int background) {
    int alpha = pixel >>> 24;
    if (leastAlpha(pixel, background, 1) > alpha) { // One step may be mere rounding.
      alpha = leastAlpha(pixel, background, 0);
    }
    int result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      int showing = ((background >> shift & 255) * (255 - alpha) + 127) / 255;
      result |= Math.max(0, Math.min(alpha, (pixel >> shift & 255) - showing)) << shift;
    }
    return result;
  }

  /** With an alpha of a, a channel can move that share of the way to black or to white. */
  private static int leastAlpha(int color, int background, int tolerance) {
    int least = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = background >> shift & 255;
      int to = color >> shift & 255;
      int way = Math.abs(to - from) - tolerance;
      int room = to < from ? from : 255 - from;
      least = way > 0 ? Math.max(least, (255 * way + room - 1) / room) : least;
    }
    return least;
  }

  /** A multiplied pixel as a file has it. */
  public static int unpremultiplied(int pixel) {
    int alpha = pixel >>> 24;
    int result = alpha << 24;
    for (int shift = 0; shift < 24 && alpha > 0; shift += 8) {
      result |= Math.min(255, ((pixel >> shift & 255) * 255 + alpha / 2) / alpha) << shift;
    }
    return result;
  }

  /**
   * A row as a video takes it. Codecs share colour between neighbours, so a pixel that is all clear
   * takes the colour of the most solid one near it, and not black.
   */
  static void unpremultipliedRow(Picture picture, int y, int[] row) {
    for (int x = 0; x < picture.width(); x++) {
      int own = picture.get(x, y);
      int solid = own;
      for (int j = Math.max(0, y - 2);
          j < Math.min(picture.height(), y + 3) && own >>> 24 == 0;
          j++) {
        for (int i = Math.max(0, x - 2); i < Math.min(picture.width(), x + 3); i++) {
          solid = picture.get(i, j) >>> 24 > solid >>> 24 ? picture.get(i, j) : solid;
        }
      }
      row[x] = unpremultiplied(solid) & 0xffffff | own & 0xff000000;
    }
  }
}
