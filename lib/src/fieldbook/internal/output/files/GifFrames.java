package fieldbook.internal.output.files;

import fieldbook.base.Picture;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Turns pictures into the frames of a GIF, which have 256 colours each.
 *
 * <p>A pixel that has not changed is left transparent, so the frame before shows through and it
 * cannot flicker. The others get a table of their own, and are dithered by Floyd and Steinberg's
 * method: what a pixel's colour misses is passed on to its neighbours, so gradients do not band.
 */
final class GifFrames {
  static final int TRANSPARENT = 255;

  /** A change of this squared distance or less is too small to see: one step in each channel. */
  private static final int UNSEEN = 3;

  /** No more error than this is passed on, or a colour that the table lacks would bleed. */
  private static final int MOST_ERROR = 24;

  /** The colour that each pixel had when it was last redrawn, and the one that the GIF shows. */
  private int[] wanted = new int[0];

  private int[] shown = new int[0];
  private boolean first = true;

  BufferedImage next(Picture picture) {
    int[] pixels = picture.pixels();
    if (first) {
      wanted = new int[pixels.length];
      shown = new int[pixels.length];
    }
    ColorTable table =
        new ColorTable(
            IntStream.range(0, pixels.length)
                .filter(i -> hasChanged(pixels, i))
                .map(i -> pixels[i] & 0xffffff)
                .toArray(),
            TRANSPARENT);
    int[] colors = new int[256];
    Arrays.setAll(colors, index -> index < table.size() ? table.color(index) : 0);
    BufferedImage frame =
        new BufferedImage(
            picture.width(),
            picture.height(),
            BufferedImage.TYPE_BYTE_INDEXED,
            new IndexColorModel(8, 256, colors, 0, false, TRANSPARENT, DataBufferByte.TYPE_BYTE));
    dither(picture, table, ((DataBufferByte) frame.getRaster().getDataBuffer()).getData());
    first = false;
    return frame;
  }

  private boolean hasChanged(int[] pixels, int i) {
    return first || ColorTable.distance(pixels[i], wanted[i]) > UNSEEN;
  }

  private void dither(Picture picture, ColorTable table, byte[] indices) {
    int[] pixels = picture.pixels();
    int width = picture.width();
    Arrays.fill(indices, (byte) TRANSPARENT);
    // In sixteenths, for three channels, with a spare pixel at each end of the row.
    int[] errors = new int[3 * (width + 2)];
    for (int y = 0; y < picture.height(); y++) {
      int[] below = new int[errors.length];
      for (int x = 0, i = y * width; x < width; x++, i++) {
        if (!hasChanged(pixels, i)) {
          continue;
        }
        wanted[i] = pixels[i] & 0xffffff;
        int exact = table.find(wanted[i]);
        // A flat area whose colour is in the table stays flat.
        boolean flat = exact >= 0 && (table.isExact() || (x > 0 && pixels[i - 1] == pixels[i]));
        int aim = flat ? wanted[i] : withError(wanted[i], errors, 3 * (x + 1));
        int index = flat ? exact : table.nearest(aim);
        if (first
            || ColorTable.distance(table.color(index), aim) < ColorTable.distance(shown[i], aim)) {
          indices[i] = (byte) index;
          shown[i] = table.color(index);
        }
        passOn(aim, shown[i], errors, below, 3 * (x + 1));
      }
      errors = below;
    }
  }

  private static int withError(int color, int[] errors, int at) {
    int sum = 0;
    for (int channel = 0; channel < 3; channel++) {
      int value = (color >> 8 * channel & 255) + (errors[at + channel] + 8 >> 4);
      sum |= Math.max(0, Math.min(255, value)) << 8 * channel;
    }
    return sum;
  }

  private static void passOn(int aim, int got, int[] row, int[] below, int at) {
    for (int channel = 0; channel < 3; channel++) {
      int missed = (aim >> 8 * channel & 255) - (got >> 8 * channel & 255);
      int error = Math.max(-MOST_ERROR, Math.min(MOST_ERROR, missed));
      row[at + 3 + channel] += 7 * error;
      below[at - 3 + channel] += 3 * error;
      below[at + channel] += 5 * error;
      below[at + 3 + channel] += error;
    }
  }
}
