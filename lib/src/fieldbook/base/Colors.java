package fieldbook.base;

import fieldbook.internal.engine.base.ByteRounding;

/** Colours as Processing stores them: 0xAARRGGBB. */
public final class Colors {

  private Colors() {}

  /** The opaque colour of three parts from 0 to 1; parts outside that are clipped. */
  public static int of(float red, float green, float blue) {
    return 0xff000000 | toByte(red) << 16 | toByte(green) << 8 | toByte(blue);
  }

  private static int toByte(float part) {
    return Math.min(
            ByteRounding.ROUNDED_ZERO + 255,
            Math.max(
                ByteRounding.ROUNDED_ZERO,
                Float.floatToRawIntBits(part * 255 + ByteRounding.ROUNDER)))
        & 255;
  }

  public static float red(int color) {
    return (color >> 16 & 255) / 255f;
  }

  public static float green(int color) {
    return (color >> 8 & 255) / 255f;
  }

  public static float blue(int color) {
    return (color & 255) / 255f;
  }

  /** The opaque colour that lies {@code share} of the way from one to the other. */
  public static int mix(int from, int to, float share) {
    int t = Math.max(0, Math.min(256, (int) (share * 256 + 0.5f)));
    int redBlue = ((from & 0xff00ff) * (256 - t) + (to & 0xff00ff) * t) >>> 8 & 0xff00ff;
    int green = ((from & 0xff00) * (256 - t) + (to & 0xff00) * t) >>> 8 & 0xff00;
    return 0xff000000 | redBlue | green;
  }
}
