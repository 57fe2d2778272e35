package fieldbook.internal.engine.base;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Colours as users type them, such as #ff8800. */
public final class ColorText {
  private static final Pattern HEX = Pattern.compile("(?:#|0[xX])?(\\p{XDigit}{6}|\\p{XDigit}{3})");

  private ColorText() {}

  public static String format(int color) {
    return String.format(Locale.ROOT, "#%06x", color & 0xffffff);
  }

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
