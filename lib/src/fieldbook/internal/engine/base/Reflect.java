package fieldbook.internal.engine.base;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** Reads and writes the private fields of libraries whose versions are known. */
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

  /**
   * A handle on a private field of one of the users' types. Java has no way to share a member with
   * just one other package, and a public member would show in every user's completion list. Keep
   * the handle in a static final field: then it is as fast as the field itself, and a stale name
   * fails as soon as the class loads.
   */
  public static VarHandle privateField(Class<?> owner, String name, Class<?> type) {
    try {
      return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
          .findVarHandle(owner, name, type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(owner.getName() + " has no field " + name, e);
    }
  }
}
