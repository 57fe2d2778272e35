package fieldbook.internal.output.files;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.AlphaMode;
import fieldbook.internal.engine.base.PictureExtras;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The mean of several pictures, each of which may be a whole number of times too large. Opaque ones
 * are mixed as light is, so that thin bright things keep their brightness. Clear ones are mixed as
 * they will be laid over something: by their values.
 */
public final class FrameAverager {
  private static final int STEPS = 1 << 14;
  private static final double GAMMA = 2.2;
  private static final float[] AS_LIGHT = new float[256];
  private static final float[] AS_VALUE = new float[256];

  /** By the square root of the light, which keeps the dark steps apart. */
  private static final int[] SHOWN =
      IntStream.rangeClosed(0, STEPS)
          .map(i -> (int) Math.round(255 * Math.pow((double) i / STEPS, 2 / GAMMA)))
          .toArray();

  static {
    for (int i = 0; i < 256; i++) {
      AS_LIGHT[i] = (float) Math.pow(i / 255.0, GAMMA);
      AS_VALUE[i] = i;
    }
  }

  private final int shrink;
  private final Picture mean = new Picture();
  private float[] sums = new float[0];
  private int count;

  public FrameAverager(int shrink) {
    this.shrink = shrink;
  }

  public void add(Picture picture) {
    if (count++ == 0) {
      mean.resize(picture.width() / shrink, picture.height() / shrink);
      PictureExtras.setAlphaMode(mean, PictureExtras.alphaMode(picture));
      sums = new float[4 * mean.pixels().length];
    }
    float[] table = PictureExtras.alphaMode(picture) == AlphaMode.CLEAR ? AS_VALUE : AS_LIGHT;
    for (int y = 0; y < mean.height() * shrink; y++) {
      for (int x = 0; x < mean.width() * shrink; x++) {
        int pixel = picture.get(x, y);
        int at = 4 * (y / shrink * mean.width() + x / shrink);
        for (int part = 0; part < 4; part++) {
          sums[at + part] += table[pixel >>> 8 * part & 255];
        }
      }
    }
  }

  public Picture mean() {
    float share = 1f / (count * shrink * shrink);
    boolean clear = PictureExtras.alphaMode(mean) == AlphaMode.CLEAR;
    Arrays.setAll(
        mean.pixels(),
        i -> {
          int pixel = 0;
          for (int part = 0; part < 4; part++) {
            float value = sums[4 * i + part] * share;
            pixel |=
                (clear
                        ? Math.round(value)
                        : SHOWN[Math.min(STEPS, (int) (Math.sqrt(value) * STEPS + 0.5))])
                    << 8 * part;
          }
          return pixel;
        });
    return mean;
  }
}
