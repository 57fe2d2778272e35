package fieldbook.internal.host.carry;

import fieldbook.internal.engine.base.BlankObjects;
import fieldbook.internal.engine.base.ObjectFields;
import fieldbook.internal.host.load.FactoryMethods;
import fieldbook.internal.host.load.HostedApplet;
import fieldbook.internal.host.load.SketchWriter;
import fieldbook.internal.host.load.Watchdog;
import java.io.Serializable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PShape;

/** How the objects of one class are copied from load to load. */
final class ClassLayout {
  enum Kind {
    /** Never changes, so both loads can hold the same one. */
    VALUE,
    /** Has fields, or items, or both. The constants of the sketch's enums are among these. */
    COMPOSITE,
    /** An array of numbers. */
    BLOCK,
    /** One of the JDK's that is copied whole, such as a StringBuilder. */
    SERIAL,
    CLASS,
    IMAGE,
    SHAPE,
    /** One from createWriter(). */
    WRITER,
    /** Its fields are what it has captured. */
    LAMBDA,
    /** Anything else, such as a socket, a library's object or a parameter. It is never copied. */
    OPAQUE
  }

  /** A collection of the sketch's that overrides one of these would count its refilling as use. */
  private static final Set<String> FILLING = Set.of("clear", "add", "addAll", "offer", "put");

  private static final ClassValue<ClassLayout> FORMS =
      new ClassValue<>() {
        @Override
        protected ClassLayout computeValue(Class<?> type) {
          return new ClassLayout(type);
        }
      };

  final Class<?> type;
  final Kind kind;

  /** Whether the class is new with each load, and so may have been edited. */
  final boolean own;

  /** Its nearest ancestor whose fields are not copied. */
  final Class<?> base;

  final List<java.lang.reflect.Field> fields = new ArrayList<>();
  private final List<String> keys = new ArrayList<>();
  private @Nullable Function<@Nullable Object[], Object> maker;

  private ClassLayout(Class<?> type) {
    this.type = type;
    own = isOwn(type);
    Class<?> ancestor = type;
    while (ancestor.getSuperclass() != null
        && (isOwn(ancestor)
            || KnownClasses.FIELD_BY_FIELD.has(ancestor)
            || KnownClasses.LAMBDAS.has(ancestor)
            || isPlain(ancestor, new HashSet<>()))) {
      ancestor = ancestor.getSuperclass();
    }
    base = ancestor;
    kind = kind();
    if (kind == Kind.COMPOSITE || kind == Kind.LAMBDA) {
      ObjectFields.of(type, owner -> owner != base).stream()
          // What one of our own classes marks as transient belongs to one load.
          .filter(field -> !isOursAndTransient(field))
          .forEach(this::add);
    }
  }

  /** The layout of a class's static fields, as if they were one object's. */
  ClassLayout(Class<?> type, List<java.lang.reflect.Field> statics) {
    this.type = type;
    own = true;
    kind = Kind.COMPOSITE;
    base = Object.class;
    statics.forEach(this::add);
  }

  static ClassLayout of(Object value) {
    return value instanceof Statics statics ? statics.classLayout() : FORMS.get(value.getClass());
  }

  /** Whether two loads' versions of it cannot be compared. */
  static boolean isCode(Object value) {
    return of(value).kind == Kind.OPAQUE || of(value).kind == Kind.LAMBDA;
  }

  static ClassLayout ofClass(Class<?> type) {
    return FORMS.get(type);
  }

  /** Stands for a class's static fields. */
  record Statics(ClassLayout classLayout) {}

  private void add(java.lang.reflect.Field field) {
    field.setAccessible(true);
    fields.add(field);
    String key = field.getName();
    keys.add(keys.contains(key) ? key + " of " + field.getDeclaringClass().getName() : key);
  }

  private static boolean isOursAndTransient(java.lang.reflect.Field field) {
    return Modifier.isTransient(field.getModifiers())
        && field.getDeclaringClass().getName().startsWith("fieldbook.");
  }

  static boolean isOwn(Class<?> type) {
    return !type.isArray()
        && type.getClassLoader() != null
        && Watchdog.SKETCH.equals(type.getClassLoader().getName());
  }

  /** A library's class that holds only numbers and text, as PVector and toxiclibs' vectors do. */
  private static boolean isPlain(Class<?> type, Set<Class<?>> assumed) {
    if (type.isArray()
        || type.getModule().isNamed()
        || type.isInterface()
        || type.isHidden()
        || type.isRecord()) {
      return false;
    } else if (type.getName().startsWith("fieldbook.")
        || type.getPackageName().equals("processing.data")) {
      return KnownClasses.FIELD_BY_FIELD.has(type) || !type.getName().startsWith("fieldbook.");
    }
    return !assumed.add(type)
        || ObjectFields.declaredBy(type).stream()
            .map(field -> element(field.getType()))
            .allMatch(part -> part.isPrimitive() || part == String.class || isPlain(part, assumed));
  }

  private static Class<?> element(Class<?> type) {
    return type.isArray() ? element(type.getComponentType()) : type;
  }

  private Kind kind() {
    String name = type.getName();
    if (type.isArray()) {
      return type.getComponentType().isPrimitive() ? Kind.BLOCK : Kind.COMPOSITE;
    } else if (Enum.class.isAssignableFrom(type)) {
      return own ? Kind.COMPOSITE : Kind.VALUE;
    } else if (KnownClasses.VALUES.has(type)) {
      return Kind.VALUE;
    } else if (KnownClasses.SERIALISED.has(type) && Serializable.class.isAssignableFrom(type)) {
      return Kind.SERIAL;
    } else if (type == Class.class) {
      return Kind.CLASS;
    } else if (type == SketchWriter.class) {
      return Kind.WRITER;
    } else if (type == PImage.class
        || (PGraphics.class.isAssignableFrom(type)
            && name.matches("processing\\.(awt|opengl)\\..*"))) {
      return Kind.IMAGE;
    } else if (PShape.class.isAssignableFrom(type) && !own) {
      return Kind.SHAPE;
    } else if (type.isHidden()) {
      return own || KnownClasses.LAMBDAS.has(type) ? Kind.LAMBDA : Kind.OPAQUE;
    }
    boolean container = Containers.isKnown(base) && !overridesFilling();
    return container || base == Object.class || base == Record.class || base == HostedApplet.class
        ? Kind.COMPOSITE
        : Kind.OPAQUE;
  }

  private boolean overridesFilling() {
    return Stream.<Class<?>>iterate(type, owner -> owner != base, Class::getSuperclass)
        .flatMap(owner -> Arrays.stream(owner.getDeclaredMethods()))
        .anyMatch(method -> FILLING.contains(method.getName()));
  }

  /** Where a field of another load's version of the class is here; -1 if none has its name. */
  int indexOf(ClassLayout other, int field) {
    return keys.indexOf(other.keys.get(field));
  }

  /** Whether its items are in the JDK's hands, and not in its fields. */
  boolean hasItems() {
    return type.isArray() || Containers.isKnown(base);
  }

  @Nullable Object get(Object holder, int field) {
    return ObjectFields.get(fields.get(field), holder);
  }

  /**
   * Returns whether the value fits. A static final field keeps its object, which is filled in
   * place.
   */
  boolean set(Object holder, int field, @Nullable Object value) {
    try {
      if (get(holder, field) != value) {
        fields.get(field).set(holder, value);
      }
      return true;
    } catch (IllegalAccessException | IllegalArgumentException e) {
      return false;
    }
  }

  /** An object of this class with nothing in it. Only a constructor of its base runs. */
  Object blank(List<Class<?>> parameters, @Nullable Object[] arguments) {
    if (maker == null) {
      maker = BlankObjects.of(type, base == Record.class ? Object.class : base, parameters);
    }
    return maker.apply(arguments);
  }

  /** The method that gives a field its first value, if that needs nothing of a constructor's. */
  Optional<Method> initialiser(int field) {
    String start = FactoryMethods.INITIALISER + fields.get(field).getName() + "-";
    return Arrays.stream(fields.get(field).getDeclaringClass().getDeclaredMethods())
        .filter(method -> method.getName().startsWith(start))
        .findFirst();
  }

  static boolean givesValue(Method initialiser) {
    return !initialiser.getName().endsWith("-" + FactoryMethods.NULL);
  }

  /** A field as its user would name it. */
  String name(int field) {
    return (HostedApplet.class.isAssignableFrom(type) ? "" : shortName() + ".")
        + fields.get(field).getName();
  }

  /** The class as its user would name it. An anonymous one goes by what it extends. */
  String shortName() {
    return (type.isAnonymousClass() || type.isHidden()
            ? publicType()
            : usersView(type).orElse(type))
        .getSimpleName();
  }

  /** The type by which users know such an object. */
  Class<?> publicType() {
    Class<?> known = type;
    while (known.isAnonymousClass()
        || known.isHidden()
        || !(isOwn(known) || Modifier.isPublic(known.getModifiers()))) {
      known =
          known.getSuperclass() == Object.class && known.getInterfaces().length > 0
              ? known.getInterfaces()[0]
              : Objects.requireNonNullElse(known.getSuperclass(), Object.class);
    }
    return usersView(known).orElse(known);
  }

  /** A class of Fieldbook's machinery goes by the interface that a sketch holds it under. */
  private static Optional<Class<?>> usersView(Class<?> type) {
    if (!type.getName().startsWith("fieldbook.internal.")) {
      return Optional.of(type);
    }
    return Arrays.stream(type.getInterfaces())
        .filter(parent -> parent.getName().startsWith("fieldbook."))
        .flatMap(parent -> usersView(parent).stream())
        .findFirst();
  }
}
