package fieldbook.internal.host.carry;

import fieldbook.internal.host.load.FactoryMethods;
import fieldbook.internal.window.ui.ProcessingHooks;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;

/**
 * Makes an old load's lambdas again: the sketch's from the new code, by the methods that each class
 * has for that, and the JDK's by their constructors.
 */
final class LambdaRebuilder {
  private final PApplet into;
  private final ClassMatch classes;
  private final Map<Class<?>, Optional<Executable>> factories = new HashMap<>();

  LambdaRebuilder(PApplet into, ClassMatch classes) {
    this.into = into;
    this.classes = classes;
  }

  /** What makes such a lambda from the values that it captures; empty if the new code has none. */
  Optional<Executable> factory(Class<?> lambda) {
    return factories.computeIfAbsent(
        lambda,
        key ->
            ClassLayout.isOwn(lambda)
                ? own(lambda)
                : Optional.of(lambda.getDeclaredConstructors()[0]));
  }

  /** A lambda's class does not say where it is from, so each factory is asked for a sample. */
  private Optional<Executable> own(Class<?> lambda) {
    String owner = lambda.getName().replaceFirst("\\$\\$Lambda.*", "");
    Optional<Class<?>> heir = classes.newName(owner).map(name -> Snapshot.find(name, into));
    return Arrays.stream(lambda.getNestHost().getNestMembers())
        .filter(type -> type.getName().equals(owner))
        .flatMap(LambdaRebuilder::factories)
        .filter(factory -> lambda.isInstance(call(factory, null, zeros(factory))))
        .map(Method::getName)
        .flatMap(
            old -> (heir.isEmpty() ? Optional.empty() : classes.newFactory(owner, old)).stream())
        .<Executable>flatMap(
            name -> factories(heir.orElseThrow()).filter(fresh -> fresh.getName().equals(name)))
        .findFirst();
  }

  private static Object[] zeros(Method factory) {
    return Arrays.stream(factory.getParameterTypes())
        .map(type -> Array.get(Array.newInstance(type, 1), 0))
        .toArray();
  }

  private static Stream<Method> factories(Class<?> type) {
    return Arrays.stream(type.getDeclaredMethods())
        .filter(method -> method.getName().startsWith(FactoryMethods.LAMBDA));
  }

  static @Nullable Object call(
      Executable code, @Nullable Object target, @Nullable Object... arguments) {
    try {
      code.setAccessible(true);
      return code instanceof Constructor<?> constructor
          ? constructor.newInstance(arguments)
          : ((Method) code).invoke(target, arguments);
    } catch (ReflectiveOperationException e) {
      throw new ProcessingHooks.Escaped(e);
    }
  }
}
