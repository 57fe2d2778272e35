package fieldbook.live.carry;

import fieldbook.host.load.Factories;
import fieldbook.stage.ui.Hooks;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;

/**
 * Makes an old load's lambdas again from the new code, by the methods that each class has for that.
 */
final class Lambdas {
  private final PApplet into;
  private final Map<Class<?>, Optional<Method>> factories = new HashMap<>();

  Lambdas(PApplet into) {
    this.into = into;
  }

  /** Null if the new code has no such lambda, or one that captures other things. */
  @Nullable Object remake(Object old, @Nullable Object[] captured) {
    Method factory = factories.computeIfAbsent(old.getClass(), this::factory).orElse(null);
    try {
      return factory == null ? null : call(factory, null, captured);
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  /** A lambda's class does not say where it is from, so each factory is asked for a sample. */
  private Optional<Method> factory(Class<?> lambda) {
    String owner = lambda.getName().replaceFirst("\\$\\$Lambda.*", "");
    return Arrays.stream(lambda.getNestHost().getNestMembers())
        .filter(type -> type.getName().equals(owner))
        .flatMap(Lambdas::factories)
        .filter(
            factory ->
                lambda.isInstance(
                    call(
                        factory,
                        null,
                        Arrays.stream(factory.getParameterTypes())
                            .map(type -> Array.get(Array.newInstance(type, 1), 0))
                            .toArray())))
        .flatMap(
            old ->
                Stream.ofNullable(Snapshot.find(owner, into))
                    .flatMap(Lambdas::factories)
                    .filter(
                        fresh ->
                            fresh.getName().equals(old.getName())
                                && fresh
                                    .getReturnType()
                                    .getName()
                                    .equals(old.getReturnType().getName())))
        .findFirst();
  }

  private static Stream<Method> factories(Class<?> type) {
    return Arrays.stream(type.getDeclaredMethods())
        .filter(method -> method.getName().startsWith(Factories.LAMBDA));
  }

  static @Nullable Object call(
      Method method, @Nullable Object target, @Nullable Object... arguments) {
    try {
      method.setAccessible(true);
      return method.invoke(target, arguments);
    } catch (ReflectiveOperationException e) {
      throw new Hooks.Escaped(e);
    }
  }
}
