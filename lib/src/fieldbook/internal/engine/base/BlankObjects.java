package fieldbook.internal.engine.base;

import java.lang.reflect.Constructor;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes objects without running their own constructors, for their fields to be filled in. */
public final class BlankObjects {
  private BlankObjects() {}

  /** A maker of a type, that runs only the no-argument constructor of {@code ancestor}. */
  public static Supplier<Object> of(Class<?> type, Class<?> ancestor) {
    Function<@Nullable Object[], Object> maker = of(type, ancestor, List.of());
    return () -> maker.apply(new Object[0]);
  }

  /**
   * The same for a constructor with arguments. The JDK offers this to serialisers; naming its class
   * would draw a warning that cannot be turned off.
   */
  public static Function<@Nullable Object[], Object> of(
      Class<?> type, Class<?> ancestor, List<Class<?>> parameters) {
    try {
      Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
      Constructor<?> constructor =
          (Constructor<?>)
              factory
                  .getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                  .invoke(
                      factory.getMethod("getReflectionFactory").invoke(null),
                      type,
                      ancestor.getDeclaredConstructor(parameters.toArray(Class<?>[]::new)));
      return arguments -> {
        try {
          return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
          throw new LinkageError(type.getName(), e);
        }
      };
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type.getName(), e);
    }
  }
}
