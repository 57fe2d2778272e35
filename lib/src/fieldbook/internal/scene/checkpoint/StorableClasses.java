package fieldbook.internal.scene.checkpoint;

import fieldbook.base.Dice;
import fieldbook.internal.engine.base.Loop;
import fieldbook.internal.engine.base.ObjectFields;
import fieldbook.internal.engine.particles.ParticleArrays;
import fieldbook.mesh.Mesh;
import fieldbook.particles.Particle;
import fieldbook.wave.Stone;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PImage;

/** Says which objects can be stored, and how. Any class that it does not know cannot be. */
final class StorableClasses {
  private static final Set<Class<?>> VALUES =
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
  private static final Set<Class<?>> LISTS =
      Set.of(ArrayList.class, LinkedList.class, ArrayDeque.class);
  private static final Set<String> PLAIN =
      Set.of(
          "processing.core.PVector",
          "processing.data.IntList",
          "processing.data.FloatList",
          "processing.data.StringList",
          Dice.class.getName(),
          Loop.class.getName(),
          Mesh.class.getName(),
          Particle.class.getName(),
          ParticleArrays.class.getName(),
          Stone.class.getName());

  private final Object sketch;
  private final Predicate<Object> isFixed;
  private final Map<Class<?>, List<Field>> fields = new HashMap<>();

  /** {@code isFixed} knows the library's objects that hold nothing that needs storing. */
  StorableClasses(Object sketch, Predicate<Object> isFixed) {
    this.sketch = sketch;
    this.isFixed = isFixed;
  }

  /** In the Processing IDE, a sketch shares its class loader with the libraries. */
  boolean isOwn(Class<?> type) {
    Class<?> main = sketch.getClass();
    return Objects.equals(type.getProtectionDomain(), main.getProtectionDomain())
        && !type.getName().matches("(java|processing|fieldbook)\\..*");
  }

  /** Null for what cannot be stored. */
  @Nullable StorageKind kind(Object object) {
    Class<?> type = object instanceof Enum<?> one ? one.getDeclaringClass() : object.getClass();
    if (VALUES.contains(type) || (type.isEnum() && !isOwn(type))) {
      return StorageKind.VALUE;
    } else if (object == sketch) {
      return StorageKind.PLAIN;
    } else if (type.isHidden() ? isOwn(type.getNestHost()) : isImmutableList(type)) {
      return StorageKind.FIXED;
    }
    StorageKind kind = kind(type);
    return kind != null
        ? kind
        : type == PImage.class || isFixed.test(object) ? StorageKind.FIXED : null;
  }

  /** The same for the classes whose objects a stored state may make. */
  @Nullable StorageKind kind(Class<?> type) {
    if (type.isArray()) {
      return StorageKind.ARRAY;
    } else if (LISTS.contains(type)) {
      return StorageKind.LIST;
    } else if (type == Random.class) {
      return StorageKind.RANDOM;
    }
    Class<?> base = type;
    while (isOwn(base) || PLAIN.contains(base.getName())) {
      base = Objects.requireNonNullElse(base.getSuperclass(), Object.class);
    }
    if (base == type || type.isHidden()) {
      return null;
    }
    return base == Record.class
        ? StorageKind.RECORD
        : base == Object.class || base == Enum.class ? StorageKind.PLAIN : null;
  }

  /** A lambda's class has another name in each run. */
  static String nameOf(Object object) {
    Class<?> type = object.getClass();
    return type.isHidden() ? type.getInterfaces()[0].getName() : type.getName();
  }

  private static boolean isImmutableList(Class<?> type) {
    return type.getName().startsWith("java.util.ImmutableCollections$List");
  }

  /** An object's fields that are stored, in an order that every run agrees on. */
  List<Field> fields(Class<?> type) {
    return fields.computeIfAbsent(
        type,
        key ->
            Stream.<Class<?>>iterate(key, Objects::nonNull, Class::getSuperclass)
                .filter(one -> isOwn(one) || PLAIN.contains(one.getName()) || one.isHidden())
                .flatMap(one -> readable(ObjectFields.declaredBy(one)))
                .toList());
  }

  /** Those that can be read, by name, since Java promises no order of its own. */
  static Stream<Field> readable(List<Field> fields) {
    // For a method reference here, Java would spend 20 ms of each start on a class of its own.
    return fields.stream()
        .filter(field -> field.trySetAccessible())
        .sorted(Comparator.comparing(Field::getName));
  }

  /** The objects that an object holds. For a lambda, those are what it has captured. */
  List<@Nullable Object> parts(Object object, StorageKind kind) {
    List<@Nullable Object> parts = new ArrayList<>();
    if (object instanceof Object[] array) {
      parts.addAll(Arrays.asList(array));
    } else if (object instanceof Collection<?> items && kind != StorageKind.PLAIN) {
      parts.addAll(items);
    } else if (kind == StorageKind.PLAIN
        || kind == StorageKind.RECORD
        || isOwn(object.getClass().getNestHost())) {
      fields(object.getClass()).forEach(field -> parts.add(ObjectFields.get(field, object)));
    }
    return parts;
  }
}
