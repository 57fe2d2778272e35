package fieldbook.base;

import java.lang.reflect.Constructor;
import java.util.function.Supplier;

/** Makes objects without running their own constructors, for their fields to be filled in. */
@Internal
public final class Blanks {
  private Blanks() {}

  /**
   * A maker of a type, that runs only the no-argument constructor of {@code ancestor}. The JDK
   * offers this to serialisers; naming its class would draw a warning that cannot be turned off.
   */
  public static Supplier<Object> of(Class<?> type, Class<?> ancestor) {
    try {
      Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
      Constructor<?> constructor =
          (Constructor<?>)
              factory
                  .getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                  .invoke(
                      factory.getMethod("getReflectionFactory").invoke(null),
                      type,
                      ancestor.getDeclaredConstructor());
      return () -> {
        try {
          return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
          throw new LinkageError(type.getName(), e);
        }
      };
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type.getName(), e);
    }
  }
}
