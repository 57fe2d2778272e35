package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.ColorText;
import fieldbook.internal.engine.base.ObjectFields;
import fieldbook.internal.engine.base.Words;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import processing.core.PImage;
import processing.core.PVector;

/**
 * What methods return, in a form that two loads share: numbers, words, and lists and maps of those.
 */
final class Values {
  /**
   * With no tolerance given, floats may differ by this share, which allows for any order of sums.
   */
  private static final double ROUNDING = 1e-4;

  private static final int DEEPEST = 4;
  private static final int LONGEST = 100_000;

  private Values() {}

  static Object plain(@Nullable Object value) {
    return plain(value, DEEPEST);
  }

  private static Object plain(@Nullable Object value, int depth) {
    if (value instanceof Float || value instanceof Double) {
      return ((Number) value).doubleValue();
    } else if (value instanceof Number whole) {
      return whole.longValue();
    } else if (value == null
        || value instanceof Enum<?>
        || value instanceof CharSequence
        || value instanceof Character
        || value instanceof Boolean) {
      return String.valueOf(value);
    } else if (value instanceof PVector vector) {
      return List.of((double) vector.x, (double) vector.y, (double) vector.z);
    }
    if (depth == 0) {
      return "…";
    }
    Optional<Stream<?>> items = items(value);
    if (items.isPresent()) {
      return items.get().limit(LONGEST).map(item -> plain(item, depth - 1)).toList();
    } else if (value instanceof Map<?, ?> map) {
      // As a list, so that a key too many is a difference.
      return map.entrySet().stream()
          .limit(LONGEST)
          .map(entry -> List.of(plain(entry.getKey(), 1), plain(entry.getValue(), depth - 1)))
          .sorted(Comparator.comparing(pair -> pair.get(0).toString()))
          .toList();
    }
    return value.getClass().getModule().isNamed() ? value.toString() : fields(value, depth - 1);
  }

  private static Optional<Stream<?>> items(Object value) {
    if (value.getClass().isArray()) {
      return Optional.of(
          IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)));
    } else if (value instanceof Iterable<?> items) {
      return Optional.of(StreamSupport.stream(items.spliterator(), false));
    } else if (value instanceof PImage image) {
      image.loadPixels();
      return items(image.pixels);
    }
    return Optional.empty();
  }

  /** By name, so that a student may reorder a class's fields, and add more. */
  private static Map<String, Object> fields(Object value, int depth) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (Field field : ObjectFields.of(value.getClass(), type -> !type.getModule().isNamed())) {
      if (!field.isSynthetic()) {
        fields.putIfAbsent(field.getName(), plain(ObjectFields.get(field, value), depth));
      }
    }
    return fields;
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
    return wanted.equals(given);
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
