package fieldbook.live.carry;

import fieldbook.base.Blanks;
import fieldbook.host.load.Factories;
import fieldbook.host.load.HostedApplet;
import fieldbook.host.load.Watchdog;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PShape;

/** How the objects of one class are copied from load to load. */
final class Anatomy {
  enum Kind {
    /** Never changes, so both loads can hold the same one. An enum's constant goes by its name. */
    VALUE,
    /** Has fields, or items, or both. */
    COMPOSITE,
    /** An array of numbers. */
    BLOCK,
    /** One of the JDK's that is copied whole, such as a Random. */
    SERIAL,
    /** Made anew around the copy of what it holds. */
    OPTIONAL,
    IMAGE,
    SHAPE,
    /** One of the sketch's lambdas, whose fields are what it has captured. */
    LAMBDA,
    /** A socket, a library's object, a parameter: each load makes its own. */
    OPAQUE
  }

  private static final Pattern VALUES =
      Pattern.compile(
          "java\\.(lang\\.(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double|Object)|math\\..*|time\\..*|awt\\.Color|io\\.File|util\\.(UUID|Locale|Optional(Int|Long|Double)|regex\\.Pattern))|sun\\.nio\\.fs\\.\\w+Path");
  private static final Pattern SERIALS =
      Pattern.compile(
          "java\\.(lang\\.StringBu.*|util\\.(Random|BitSet|Date|concurrent\\.atomic\\.Atomic(Integer|Long|Boolean))|awt\\.(Point|Rectangle|Polygon|geom\\.\\w+(\\$(Float|Double))))");
  private static final Pattern OUR_DATA =
      Pattern.compile("fieldbook\\.\\w+\\.(Mesh|Picture|Dice|Particle)");

  private static final ClassValue<Anatomy> FORMS =
      new ClassValue<>() {
        @Override
        protected Anatomy computeValue(Class<?> type) {
          return new Anatomy(type);
        }
      };

  final Class<?> type;
  final Kind kind;

  /** Whether the class is new with each load, and so may have been edited. */
  final boolean own;

  final List<java.lang.reflect.Field> fields = new ArrayList<>();
  private final List<String> keys = new ArrayList<>();
  private final Class<?> base;
  private @Nullable Supplier<Object> maker;

  private Anatomy(Class<?> type) {
    this.type = type;
    own = isOwn(type);
    Class<?> ancestor = type;
    while (ancestor.getSuperclass() != null
        && (isOwn(ancestor) || isPlain(ancestor, new HashSet<>()))) {
      ancestor = ancestor.getSuperclass();
    }
    base = ancestor;
    kind = kind();
    boolean walked = kind == Kind.COMPOSITE || kind == Kind.LAMBDA;
    for (Class<?> owner = type; walked && owner != base; owner = owner.getSuperclass()) {
      Arrays.stream(owner.getDeclaredFields())
          .filter(field -> !Modifier.isStatic(field.getModifiers()))
          .forEach(this::add);
    }
  }

  /** The anatomy of a class's static fields, as if they were one object's. */
  Anatomy(Class<?> type, List<java.lang.reflect.Field> statics) {
    this.type = type;
    own = true;
    kind = Kind.COMPOSITE;
    base = Object.class;
    statics.forEach(this::add);
  }

  static Anatomy of(Object value) {
    return value instanceof Statics statics ? statics.anatomy() : FORMS.get(value.getClass());
  }

  static Anatomy ofClass(Class<?> type) {
    return FORMS.get(type);
  }

  /** Stands for a class's static fields. */
  record Statics(Anatomy anatomy) {}

  private void add(java.lang.reflect.Field field) {
    field.setAccessible(true);
    fields.add(field);
    String key = field.getGenericType().getTypeName() + " " + field.getName();
    keys.add(keys.contains(key) ? key + " of " + field.getDeclaringClass().getName() : key);
  }

  private static boolean isOwn(Class<?> type) {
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
      return OUR_DATA.matcher(type.getName()).matches() || !type.getName().startsWith("fieldbook.");
    }
    return !assumed.add(type)
        || Arrays.stream(type.getDeclaredFields())
            .filter(field -> !Modifier.isStatic(field.getModifiers()))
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
    } else if (Enum.class.isAssignableFrom(type)
        || VALUES.matcher(name).matches()
        || name.matches("fieldbook\\..*\\.(Stone|View|Bounds)")) {
      return Kind.VALUE;
    } else if (SERIALS.matcher(name).matches()) {
      return Kind.SERIAL;
    } else if (type == Optional.class) {
      return Kind.OPTIONAL;
    } else if (type == PImage.class
        || (PGraphics.class.isAssignableFrom(type)
            && name.matches("processing\\.(awt|opengl)\\..*"))) {
      return Kind.IMAGE;
    } else if (PShape.class.isAssignableFrom(type) && !own) {
      return Kind.SHAPE;
    } else if (type.isHidden()) {
      return own ? Kind.LAMBDA : Kind.OPAQUE;
    }
    boolean container = base.getName().startsWith("java.util.") && hasItems();
    return container || base == Object.class || base == Record.class || base == HostedApplet.class
        ? Kind.COMPOSITE
        : Kind.OPAQUE;
  }

  /**
   * Where a field of another load's version of the class is here; -1 if name and type do not fit.
   */
  int indexOf(Anatomy other, int field) {
    return keys.indexOf(other.keys.get(field));
  }

  /** Whether its items are in the JDK's hands, and not in its fields. */
  boolean hasItems() {
    return type.isArray()
        || base == AtomicReference.class
        || Collection.class.isAssignableFrom(base)
        || Map.class.isAssignableFrom(base);
  }

  @Nullable Object get(Object holder, int field) {
    try {
      return fields.get(field).get(holder);
    } catch (IllegalAccessException e) {
      throw new LinkageError(fields.get(field).toString(), e);
    }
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

  /** An object of this class with nothing in it. */
  Object blank() {
    if (maker == null) {
      maker = Blanks.of(type, base == Record.class ? Object.class : base);
    }
    return maker.get();
  }

  /** The method that gives a field its first value, if that needs nothing of a constructor's. */
  Optional<Method> initialiser(int field) {
    String start = Factories.INITIALISER + fields.get(field).getName() + "-";
    return Arrays.stream(fields.get(field).getDeclaringClass().getDeclaredMethods())
        .filter(method -> method.getName().startsWith(start))
        .findFirst();
  }

  /** A field as its user would name it. */
  String name(int field) {
    return (base == HostedApplet.class
            ? ""
            : type.getName().replaceFirst(".*[$.](?=\\D)", "") + ".")
        + fields.get(field).getName();
  }
}
