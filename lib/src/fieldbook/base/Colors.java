package fieldbook.base;

import fieldbook.internal.engine.base.ByteRounding;

/**
 * Makes colours and takes them apart. A colour is an int, as in Processing, written as 0xAARRGGBB.
 * Unlike Processing's own colour methods, these are safe to call from a field or a force.
 */
public final class Colors {

  private Colors() {}

  /**
   * Returns an opaque colour. A part that is below 0 or above 1 counts as 0 or 1.
   *
   * @param red how much of that light there is, from 0 to 1
   * @param green how much of that light there is, from 0 to 1
   * @param blue how much of that light there is, from 0 to 1
   */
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

  /**
   * Returns how much red a colour has, from 0 to 1.
   *
   * @param color any colour
   */
  public static float red(int color) {
    return (color >> 16 & 255) / 255f;
  }

  /**
   * Returns how much green a colour has, from 0 to 1.
   *
   * @param color any colour
   */
  public static float green(int color) {
    return (color >> 8 & 255) / 255f;
  }

  /**
   * Returns how much blue a colour has, from 0 to 1.
   *
   * @param color any colour
   */
  public static float blue(int color) {
    return (color & 255) / 255f;
  }

  /**
   * Returns an opaque colour between two others.
   *
   * @param from the colour for a share of 0
   * @param to the colour for a share of 1
   * @param share how far to go from the first colour to the second, from 0 to 1
   */
  public static int mix(int from, int to, float share) {
    int t = Math.max(0, Math.min(256, (int) (share * 256 + 0.5f)));
    int redBlue = ((from & 0xff00ff) * (256 - t) + (to & 0xff00ff) * t) >>> 8 & 0xff00ff;
    int green = ((from & 0xff00) * (256 - t) + (to & 0xff00) * t) >>> 8 & 0xff00;
    return 0xff000000 | redBlue | green;
  }
}
