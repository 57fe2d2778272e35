package fieldbook.internal.engine.base;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Lists and reads the fields of objects, for all that walks through them: carrying state across a
 * save, storing it in a picture, and comparing results.
 */
public final class ObjectFields {
  private ObjectFields() {}

  /** The instance fields that one class declares, in its own order. */
  public static List<Field> declaredBy(Class<?> type) {
    return Arrays.stream(type.getDeclaredFields())
        .filter(field -> !Modifier.isStatic(field.getModifiers()))
        .toList();
  }

  /** The static fields that one class declares, without those that the compiler has added. */
  public static List<Field> staticsOf(Class<?> type) {
    return Arrays.stream(type.getDeclaredFields())
        .filter(field -> Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
        .toList();
  }

  /** The instance fields of a class and then of its ancestors, up to the first that is unwanted. */
  public static List<Field> of(Class<?> type, Predicate<Class<?>> wanted) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> owner = type;
        owner != null && wanted.test(owner);
        owner = owner.getSuperclass()) {
      fields.addAll(declaredBy(owner));
    }
    return fields;
  }

  /** The instance fields of a class and then of all its ancestors. */
  public static List<Field> of(Class<?> type) {
    return of(type, any -> true);
  }

  /** Reads a field, even a private one. A static field needs no object. */
  public static @Nullable Object get(Field field, @Nullable Object object) {
    try {
      field.setAccessible(true);
      return field.get(object);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }

  /** Gives one object's field the value that it has in another. */
  public static void copy(Field field, Object from, Object to) {
    try {
      field.setAccessible(true);
      field.set(to, field.get(from));
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }
}
