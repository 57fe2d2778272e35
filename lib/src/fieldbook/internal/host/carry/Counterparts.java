package fieldbook.internal.host.carry;

import fieldbook.internal.host.compile.Build;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import processing.core.PApplet;

/** Finds what stands for an old load's classes, fields and enum constants in another load. */
final class Counterparts {
  final PApplet sketch;
  final ClassMatch classes;
  final LambdaRebuilder lambdas;
  private final Map<Class<?>, Optional<Class<?>>> types = new HashMap<>();
  private final Map<ClassLayout, Map<ClassLayout, List<FieldMapping>>> mappings = new HashMap<>();

  Counterparts(Build old, Build fresh, PApplet sketch) {
    this.sketch = sketch;
    classes = new ClassMatch(old, fresh);
    lambdas = new LambdaRebuilder(sketch, classes);
  }

  /** Empty if the class is gone. */
  Optional<Class<?>> of(Class<?> old) {
    if (old.isArray()) {
      return of(old.getComponentType()).map(Class::arrayType);
    }
    return types.computeIfAbsent(
        old,
        key ->
            ClassLayout.isOwn(old)
                ? classes.newName(old.getName()).map(name -> Snapshot.find(name, sketch))
                : Optional.of(old));
  }

  /** Whether an object of the new load is of the class that stands for an old object's. */
  boolean sameClass(Object old, Object fresh) {
    return of(ClassLayout.of(old).type).orElse(null) == ClassLayout.of(fresh).type;
  }

  List<FieldMapping> mappings(ClassLayout old, ClassLayout fresh) {
    return mappings
        .computeIfAbsent(old, key -> new HashMap<>())
        .computeIfAbsent(fresh, key -> FieldMapping.between(old, fresh, classes));
  }

  /** The constant of the same name. */
  Optional<Object> constant(Enum<?> old) {
    return of(old.getDeclaringClass()).filter(Class::isEnum).stream()
        .<Object>flatMap(type -> Arrays.stream(type.getEnumConstants()))
        .filter(constant -> ((Enum<?>) constant).name().equals(old.name()))
        .findFirst();
  }
}
