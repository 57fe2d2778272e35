package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.ObjectFields;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PImage;
import processing.core.PVector;

/** Turns one object of a sketch into {@link ReturnedValues}. */
final class ValueReader {
  private static final int DEEPEST = 4;
  private static final int LONGEST = 100_000;

  private final boolean onlySketchData;
  private int room;

  ValueReader(int room, boolean onlySketchData) {
    this.room = room;
    this.onlySketchData = onlySketchData;
  }

  Object read(@Nullable Object value) {
    Object whole = read(value, DEEPEST);
    return room < 0 ? ReturnedValues.UNKNOWN : whole;
  }

  private Object read(@Nullable Object value, int depth) {
    room--;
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
    } else if (depth == 0 || (onlySketchData && !isSketchData(value))) {
      return ReturnedValues.UNKNOWN;
    }
    Optional<Stream<?>> items = items(value);
    if (items.isPresent()) {
      return fitting(items.get()).map(item -> read(item, depth - 1)).toList();
    } else if (value instanceof Map<?, ?> map) {
      // As a list, so that a key too many is a difference.
      return fitting(map.entrySet().stream())
          .map(entry -> List.of(read(entry.getKey(), 1), read(entry.getValue(), depth - 1)))
          .sorted(Comparator.comparing(pair -> pair.get(0).toString()))
          .toList();
    }
    return value.getClass().getModule().isNamed() ? value.toString() : fields(value, depth - 1);
  }

  private <T> Stream<T> fitting(Stream<T> items) {
    return items.limit(LONGEST).takeWhile(any -> room >= 0);
  }

  /** An array, one of Java's or Processing's lists, or an object of the sketch's own classes. */
  private static boolean isSketchData(Object value) {
    Class<?> type = value.getClass();
    if (type.isArray()) {
      return true;
    } else if (List.of("java.util", "processing.data").contains(type.getPackageName())) {
      return value instanceof Iterable<?> || value instanceof Map<?, ?>;
    }
    return !type.getModule().isNamed()
        && type.getClassLoader() != ValueReader.class.getClassLoader()
        && !(value instanceof PApplet);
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
  private Map<String, Object> fields(Object value, int depth) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (Field field : ObjectFields.of(value.getClass(), type -> !type.getModule().isNamed())) {
      if (!field.isSynthetic()) {
        fields.putIfAbsent(field.getName(), read(ObjectFields.get(field, value), depth));
      }
    }
    return fields;
  }
}
