package fieldbook.internal.host.carry;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where one field of a class's new version gets its value.
 *
 * @param previous its index among the old version's fields, or -1 if it is new
 * @param constructed whether it takes over no old field, and a constructor sets it
 * @param edited whether its initialiser has been edited
 * @param refusal why it does not take over an old field that the user may think it does
 */
record FieldMapping(
    java.lang.reflect.Field field,
    int previous,
    boolean constructed,
    Optional<Method> initialiser,
    boolean edited,
    Optional<String> refusal) {
  static final String RETYPED = "its type has changed";

  private static final List<Class<?>> PRIMITIVES =
      List.of(byte.class, short.class, int.class, long.class, float.class, double.class);
  private static final List<Class<?>> BOXES =
      List.of(Byte.class, Short.class, Integer.class, Long.class, Float.class, Double.class);

  /** One for each field of {@code fresh}. */
  static List<FieldMapping> between(ClassLayout old, ClassLayout fresh, ClassMatch classes) {
    List<FieldMapping> mappings = new ArrayList<>();
    for (int index = 0; index < fresh.fields.size(); index++) {
      java.lang.reflect.Field field = fresh.fields.get(index);
      String type = field.getGenericType().getTypeName();
      int from = old.indexOf(fresh, index);
      String refusal = null;
      if (from < 0) {
        int[] went = unmatched(old, fresh, type, classes);
        if (went.length == 1 && unmatched(fresh, old, type, null).length == 1) {
          from = went[0];
        } else if (went.length > 0) {
          refusal = "it is not clear which field was renamed to it";
        } else if (changedStatic(old, field)) {
          refusal = "the word static was added or removed";
        }
      } else if (!mayHold(old.fields.get(from), field, classes)) {
        refusal = RETYPED;
      }
      Optional<Method> initialiser = fresh.initialiser(index);
      // Another type or class name changes an initialiser's code, but not what it means.
      boolean edited =
          from >= 0
              && initialiser.isPresent()
              && old.fields.get(from).getGenericType().getTypeName().equals(type)
              && (field.getType().isPrimitive() || !classes.hasRenames())
              && !initialiser
                  .map(FieldMapping::digest)
                  .equals(old.initialiser(from).map(FieldMapping::digest));
      boolean constructed = (from < 0 || refusal != null) && classes.fresh.constructorSets(field);
      mappings.add(
          new FieldMapping(
              field, from, constructed, initialiser, edited, Optional.ofNullable(refusal)));
    }
    return mappings;
  }

  /** The index of the old field whose value it takes over, or -1. */
  int from() {
    return refusal.isPresent() ? -1 : previous;
  }

  /** The fields of a type that one version has, and the other does not. */
  private static int[] unmatched(
      ClassLayout one, ClassLayout other, String type, @Nullable ClassMatch classes) {
    return IntStream.range(0, one.fields.size())
        .filter(index -> other.indexOf(one, index) < 0)
        .filter(
            index -> {
              String written = one.fields.get(index).getGenericType().getTypeName();
              return type.equals(classes == null ? written : classes.newType(written));
            })
        .toArray();
  }

  private static boolean changedStatic(ClassLayout old, java.lang.reflect.Field field) {
    return Arrays.stream(old.type.getDeclaredFields())
        .anyMatch(
            was ->
                was.getName().equals(field.getName())
                    && Modifier.isStatic(was.getModifiers())
                        != Modifier.isStatic(field.getModifiers()));
  }

  /** Each value's own class is tested later. Type arguments cannot be, so they must be the same. */
  private static boolean mayHold(
      java.lang.reflect.Field was, java.lang.reflect.Field is, ClassMatch classes) {
    return arguments(classes.newType(was.getGenericType().getTypeName()))
        .equals(arguments(is.getGenericType().getTypeName()));
  }

  private static String arguments(String type) {
    return type.replaceFirst("^[^<]*", "");
  }

  private static String digest(Method initialiser) {
    return initialiser.getName().replaceFirst(".*-", "");
  }

  /** An old value in this field's type, if it is a number. No fraction is ever cut off. */
  @Nullable Object convert(@Nullable Object value) {
    int kind = Math.max(PRIMITIVES.indexOf(field.getType()), BOXES.indexOf(field.getType()));
    if (kind < 0 || !(value instanceof Number number) || BOXES.get(kind).isInstance(value)) {
      return value;
    }
    Number converted =
        List.<Number>of(
                number.byteValue(),
                number.shortValue(),
                number.intValue(),
                number.longValue(),
                number.floatValue(),
                number.doubleValue())
            .get(kind);
    boolean whole = !(converted instanceof Float || converted instanceof Double);
    return whole && converted.doubleValue() != number.doubleValue() ? value : converted;
  }
}
