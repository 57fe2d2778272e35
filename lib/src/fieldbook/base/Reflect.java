package fieldbook.base;

import org.jspecify.annotations.Nullable;

/** Reads and writes the private fields of libraries whose versions are known. */
@Internal
public final class Reflect {
  private Reflect() {}

  public static @Nullable Object get(Class<?> owner, @Nullable Object object, String name) {
    try {
      return open(owner, name).get(object);
    } catch (ReflectiveOperationException e) {
      throw mismatch(owner, e);
    }
  }

  public static void set(
      Class<?> owner, @Nullable Object object, String name, @Nullable Object value) {
    try {
      open(owner, name).set(object, value);
    } catch (ReflectiveOperationException e) {
      throw mismatch(owner, e);
    }
  }

  private static java.lang.reflect.Field open(Class<?> owner, String name)
      throws NoSuchFieldException {
    java.lang.reflect.Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  private static LinkageError mismatch(Class<?> owner, ReflectiveOperationException cause) {
    return new LinkageError(
        "this is not the " + owner.getName() + " that Fieldbook was built for", cause);
  }
}
