package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.ColorText;
import fieldbook.internal.engine.base.Words;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What methods return, in a form that two loads share: numbers, words, and lists and maps of those.
 */
final class ReturnedValues {
  /**
   * With no tolerance given, floats may differ by this share, which allows for any order of sums.
   */
  private static final double ROUNDING = 1e-4;

  /** Stands for what is too deep or too large to be read, or is not the sketch's own. */
  static final String UNKNOWN = "…";

  private ReturnedValues() {}

  static Object plain(@Nullable Object value) {
    return new ValueReader(Integer.MAX_VALUE, false).read(value);
  }

  /**
   * The same for a field, which may hold a whole stage or a window. Only numbers, text and the
   * sketch's own objects are read, and no more than {@code most} of them.
   */
  static Object sketchData(@Nullable Object value, int most) {
    return new ValueReader(most, true).read(value);
  }

  /** Whether they differ by no more than rounding. Here NaN is the same only as itself. */
  static boolean isSame(Object one, Object other) {
    return one.equals(other) || (agree(one, other, Double.NaN) && agree(other, one, Double.NaN));
  }

  /** Where the teacher's own formula has no value, as at 0 / 0, any will do. */
  static boolean isUndefined(Object wanted) {
    return wanted instanceof Double number && !Double.isFinite(number);
  }

  /** {@code tolerance} is NaN if none is given. */
  static boolean agree(Object wanted, Object given, double tolerance) {
    if (wanted instanceof List<?> these && given instanceof List<?> those) {
      return these.size() == those.size()
          && IntStream.range(0, these.size())
              .allMatch(i -> agree(these.get(i), those.get(i), tolerance));
    } else if (wanted instanceof Map<?, ?> these && given instanceof Map<?, ?> those) {
      return these.entrySet().stream()
          .allMatch(
              field ->
                  those.get(field.getKey()) != null
                      && agree(field.getValue(), those.get(field.getKey()), tolerance));
    } else if (wanted instanceof Number a && given instanceof Number b) {
      double usual =
          wanted instanceof Long ? 0 : ROUNDING * Math.max(0.1, Math.abs(a.doubleValue()));
      return isUndefined(wanted)
          || Math.abs(a.doubleValue() - b.doubleValue())
              <= (Double.isNaN(tolerance) ? usual : tolerance);
    }
    return wanted.equals(given) || wanted.equals(UNKNOWN);
  }

  /** "GIVEN, but should be WANTED", with enough digits to tell them apart. */
  static String contrast(Object wanted, Object given, double tolerance) {
    int digits = text(wanted, 4).equals(text(given, 4)) ? 9 : 4;
    String where = "";
    if (wanted instanceof List<?> these && given instanceof List<?> those && these.size() > 8) {
      int common = Math.min(these.size(), those.size());
      int first =
          IntStream.range(0, common)
              .filter(i -> !agree(these.get(i), those.get(i), tolerance))
              .findFirst()
              .orElse(-1);
      if (first >= 0) {
        return "at [" + first + "] " + contrast(these.get(first), those.get(first), tolerance);
      }
      where = " (" + those.size() + " entries for " + these.size() + ")";
    }
    return text(given, digits) + ", but should be " + text(wanted, digits) + where;
  }

  static String text(Object value, int digits) {
    if (value instanceof List<?> list) {
      return list.stream()
          .limit(8)
          .map(item -> text(item, digits))
          .collect(Collectors.joining(", ", "[", list.size() > 8 ? ", …]" : "]"));
    } else if (value instanceof Map<?, ?> fields) {
      return fields.entrySet().stream()
          .map(field -> field.getKey() + ": " + text(field.getValue(), digits))
          .collect(Collectors.joining(", ", "{", "}"));
    } else if (value instanceof Double number) {
      return Words.number(number, digits);
    } else if (value instanceof Long whole) {
      // Processing's opaque colours are the numbers just below 0.
      return whole < -999 && whole >= 0xff000000
          ? whole + " (" + ColorText.format(whole.intValue()) + ")"
          : whole.toString();
    }
    return value.toString().matches("true|false|null")
        ? value.toString()
        : Words.quote(value.toString());
  }
}
