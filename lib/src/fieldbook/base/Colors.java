package fieldbook.base;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Colours as Processing stores them: 0xAARRGGBB. */
public final class Colors {
  /** Added to a float, this leaves the nearest whole number in its lowest bits. */
  @Internal public static final float ROUNDER = 0x1p23f;

  /** The bits of {@link #ROUNDER}. */
  @Internal public static final int ROUNDED_ZERO = 0x4b000000;

  private static final Pattern HEX = Pattern.compile("(?:#|0[xX])?(\\p{XDigit}{6}|\\p{XDigit}{3})");

  private Colors() {}

  /** The opaque colour of three parts from 0 to 1; parts outside that are clipped. */
  public static int of(float red, float green, float blue) {
    return 0xff000000 | toByte(red) << 16 | toByte(green) << 8 | toByte(blue);
  }

  private static int toByte(float part) {
    return Math.min(
            ROUNDED_ZERO + 255,
            Math.max(ROUNDED_ZERO, Float.floatToRawIntBits(part * 255 + ROUNDER)))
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

  @Internal
  public static String text(int color) {
    return String.format(Locale.ROOT, "#%06x", color & 0xffffff);
  }

  @Internal
  public static int parse(String name, String text) {
    Matcher hex = HEX.matcher(text.strip());
    if (!hex.matches()) {
      throw new BadInput(name + " must be a colour such as #ff8800, not " + Words.quote(text));
    }
    String digits = hex.group(1);
    return 0xff000000
        | Integer.parseInt(
            digits.length() == 3 ? digits.replaceAll("\\p{XDigit}", "$0$0") : digits, 16);
  }
}
