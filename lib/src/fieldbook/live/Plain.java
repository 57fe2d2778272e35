package fieldbook.live;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import processing.core.PVector;
import processing.data.FloatList;
import processing.data.IntList;
import processing.data.StringList;

/** Values that mean the same to every load of a sketch, because none of its classes is in them. */
final class Plain {
  private static final Set<Class<?>> SCALARS =
      Set.of(
          String.class,
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class);
  private static final Set<Class<?>> HOLDERS =
      Set.of(PVector.class, IntList.class, FloatList.class, StringList.class);
  private static final Set<Type> COLLECTIONS =
      Set.of(List.class, ArrayList.class, Map.class, HashMap.class);

  private Plain() {}

  /** Whether a value of the type can never change. */
  static boolean isScalar(Class<?> type) {
    return type.isPrimitive() || SCALARS.contains(type);
  }

  static boolean isPlain(Type type) {
    if (type instanceof ParameterizedType generic) {
      return COLLECTIONS.contains(generic.getRawType())
          && Arrays.stream(generic.getActualTypeArguments()).allMatch(Plain::isPlain);
    }
    return type instanceof Class<?> plain
        && (plain.isArray()
            ? isPlain(plain.getComponentType())
            : isScalar(plain) || HOLDERS.contains(plain));
  }

  /** A number that sums up a value as it is now, to tell later whether another is the same. */
  static long digest(@Nullable Object value) {
    if (value instanceof List<?> list) {
      return digest(list.toArray());
    } else if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .mapToLong(entry -> digest(new Object[] {entry.getKey(), entry.getValue()}))
          .sum();
    } else if (value instanceof Object[] items) {
      return Arrays.stream(items)
          .mapToLong(Plain::digest)
          .reduce(1, (sum, next) -> sum * 0x9E3779B97F4A7C15L + next);
    } else if (value != null && value.getClass().isArray()) {
      return (long) Array.getLength(value) << 32 ^ Arrays.deepHashCode(new Object[] {value});
    }
    return value == null ? 0 : 1L << 40 ^ value.toString().hashCode();
  }
}
