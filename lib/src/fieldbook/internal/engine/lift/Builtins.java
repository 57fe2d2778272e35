package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.base.ConstantInFrame;
import fieldbook.internal.engine.bytecode.KnownCalls;
import fieldbook.internal.engine.bytecode.SideEffectKind;
import fieldbook.internal.engine.lift.Term.Kind;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** The methods whose bytecode is not followed: Java's own, and a few of Processing's. */
final class Builtins {
  /** An iterator, whose count so far lies in the heap. */
  record Walk(List<?> items, int place) {}

  private static final String PAPPLET = "processing.core.PApplet";
  private static final int LONGEST_WALK = 20_000;
  private static final Map<String, Op> MATH =
      Stream.concat(
              Stream.of(Op.ABS, Op.MIN, Op.MAX, Op.SQRT), EnumSet.range(Op.SIN, Op.RINT).stream())
          .collect(Collectors.toMap(op -> op.name().toLowerCase(Locale.ROOT), op -> op));
  private static final Set<Class<?>> VALUES =
      Set.of(
          Math.class,
          StrictMath.class,
          String.class,
          Enum.class,
          Float.class,
          Double.class,
          Integer.class,
          Long.class,
          Boolean.class,
          Character.class);
  private static final Set<String> QUERIES =
      Set.of(
          "size",
          "isEmpty",
          "get",
          "getOrDefault",
          "getFirst",
          "getLast",
          "containsKey",
          "values",
          "keySet",
          "entrySet",
          "getKey",
          "getValue",
          "subList");

  private final Algebra algebra;
  private final NumberInstructions arithmetic;
  private final SymbolicHeap heap;
  private final IdentityHashMap<Object, Noise> noises = new IdentityHashMap<>();

  /** Whether the formula has asked for millis(), which in a window never stands still. */
  boolean readsClock;

  Builtins(Algebra algebra, NumberInstructions arithmetic, SymbolicHeap heap) {
    this.algebra = algebra;
    this.arithmetic = arithmetic;
    this.heap = heap;
  }

  static boolean covers(Method method) {
    Class<?> owner = method.getDeclaringClass();
    String name = method.getName();
    return MemberLookup.isJavas(owner)
        || method.isAnnotationPresent(ConstantInFrame.class)
        || (name.equals("at") && Table.class.isAssignableFrom(owner))
        || (owner.getName().equals(PAPPLET)
            && (name.equals("map")
                || name.equals("millis")
                || (name.equals("noise") && method.getParameterCount() == 3)))
        || (owner.getName().equals(PAPPLET)
            && name.matches("min|max")
            && method.getParameterCount() == 3)
        || (name.equals("iterator") && owner.getName().startsWith("processing.data."));
  }

  /** {@code self} is null for a static method. */
  @Nullable Object call(
      Method method, @Nullable Object self, @Nullable Object[] given, ExecutionPath path) {
    String name = method.getName();
    Class<?> owner = method.getDeclaringClass();
    Kind returned = kind(method.getReturnType());
    if (owner == Objects.class && name.equals("requireNonNull") && isNeverNull(given[0])) {
      return given[0];
    } else if (name.equals("getClass")
        && self != null
        && (self instanceof SymbolicObject || isReal(self))) {
      return self instanceof SymbolicObject object ? object.type : self.getClass();
    } else if (name.equals("valueOf")
        && Kind.of(given[0]) != null
        && Number.class.isAssignableFrom(owner)
        && VALUES.contains(owner)) {
      return given[0]; // A boxed number is held as a plain one is.
    } else if (Kind.of(self) != null
        && name.matches("(int|long|float|double)Value")
        && returned != null) {
      return algebra.convert(self, returned);
    } else if (name.equals("map") && owner.getName().equals(PAPPLET)) {
      Object share =
          onFloats(
              Op.DIVIDE,
              onFloats(Op.SUBTRACT, given[0], given[1]),
              onFloats(Op.SUBTRACT, given[2], given[1]));
      return onFloats(
          Op.ADD,
          given[3],
          onFloats(Op.MULTIPLY, onFloats(Op.SUBTRACT, given[4], given[3]), share));
    } else if (name.matches("min|max") && owner.getName().equals(PAPPLET)) {
      // The same as Processing's, in a form whose two choices are each a plain min or max.
      return pick(name, pick(name, given[0], given[1]), given[2]);
    } else if (isReal(self) && Arrays.stream(given).allMatch(Builtins::isReal)) {
      readsClock |= name.equals("millis");
      Object result = callNow(method, self, given);
      return name.equals("iterator") && result instanceof Iterator<?> items
          ? walk(items, path)
          : result;
    } else if (isReal(self) && self != null && (name.equals("noise") || self instanceof Table)) {
      Table table =
          self instanceof Table own
              ? own
              : noises.computeIfAbsent(self, sketch -> noise(method, sketch));
      return algebra.lookUp(table, given[0], given[1], given[2]);
    } else if (returned != null
        && !Arrays.asList(method.getParameterTypes()).contains(long.class)
        && (owner == Math.class || owner == Float.class || owner == Double.class)) {
      return math(name, returned, given);
    }
    throw new Unreadable("calls " + name + "()");
  }

  private static boolean isNeverNull(@Nullable Object value) {
    return value instanceof ConditionalObject either
        ? isNeverNull(either.then) && isNeverNull(either.otherwise)
        : value != null;
  }

  private @Nullable Object pick(String name, @Nullable Object a, @Nullable Object b) {
    Object first =
        name.equals("min") ? algebra.compare(Op.LESS, a, b) : algebra.compare(Op.LESS, b, a);
    return first instanceof Condition condition
        ? algebra.select(condition, a, b)
        : first.equals(true) ? a : b;
  }

  private Object onFloats(Op op, @Nullable Object a, @Nullable Object b) {
    return algebra.apply(op, Kind.FLOAT, a, b);
  }

  /** Null for what is no primitive. */
  static @Nullable Kind kind(Class<?> type) {
    if (!type.isPrimitive() || type == void.class) {
      return null;
    }
    return type == float.class
        ? Kind.FLOAT
        : type == double.class ? Kind.DOUBLE : type == long.class ? Kind.LONG : Kind.INT;
  }

  private static boolean isReal(@Nullable Object value) {
    return !(value instanceof Term
        || value instanceof SymbolicObject
        || value instanceof ConditionalObject
        || value instanceof Closure
        || value instanceof Walk);
  }

  /**
   * Of Java's methods, one must only read, and must be of a kind that calls none of the user's code
   * back. The others that {@link #covers} lets through are known one by one.
   */
  private static boolean isSteady(Method method, @Nullable Object self, @Nullable Object[] given) {
    Class<?> owner = method.getDeclaringClass();
    String name = method.getName();
    if (!MemberLookup.isJavas(owner)) {
      return true;
    }
    boolean onValues = VALUES.contains(owner) && Arrays.stream(given).allMatch(Builtins::isValue);
    boolean query =
        (self instanceof Collection || self instanceof Map || self instanceof Map.Entry)
            && self.getClass().getPackageName().equals("java.util")
            && (QUERIES.contains(name) || name.equals("iterator"));
    return query || (onValues && onlyReads(method));
  }

  private static boolean onlyReads(Method method) {
    String descriptor = Type.getMethodDescriptor(method);
    return KnownCalls.HARMLESS
            .method(method.getDeclaringClass(), method.getName(), descriptor)
            .touch()
        == SideEffectKind.READS;
  }

  private static boolean isValue(@Nullable Object value) {
    return value == null || value instanceof Enum || VALUES.contains(value.getClass());
  }

  /** Calls a method that changes nothing, and that gives the same each time. */
  private static @Nullable Object callNow(
      Method method, @Nullable Object self, @Nullable Object[] given) {
    String name = method.getName();
    if (!isSteady(method, self, given)) {
      throw new Unreadable("calls " + name + "()");
    }
    Object[] arguments = new Object[given.length];
    for (int i = 0; i < given.length; i++) {
      Class<?> type = method.getParameterTypes()[i];
      arguments[i] =
          given[i] instanceof Integer whole && type == boolean.class
              ? (Object) (whole != 0)
              : given[i] instanceof Integer whole && type == char.class
                  ? (Object) (char) (int) whole
                  : given[i];
    }
    try {
      return SymbolicHeap.onStack(callable(method).invoke(self, arguments), method.getReturnType());
    } catch (ReflectiveOperationException e) {
      throw new Unreadable("calls " + name + "(), which may throw");
    }
  }

  /** Java's own collections are of hidden classes, and must be called through their interfaces. */
  private static Method callable(Method method) throws NoSuchMethodException {
    if (!method.trySetAccessible()) {
      for (Class<?> face : List.of(List.class, Collection.class, Map.class, Map.Entry.class)) {
        if (face.isAssignableFrom(method.getDeclaringClass())) {
          return face.getMethod(method.getName(), method.getParameterTypes());
        }
      }
    }
    return method;
  }

  private Walk walk(Iterator<?> iterator, ExecutionPath path) {
    List<Object> items = new ArrayList<>();
    while (iterator.hasNext()) {
      items.add(iterator.next());
      if (items.size() > LONGEST_WALK) {
        throw new Unreadable("makes the formula too long");
      }
    }
    Walk walk = new Walk(items, heap.reserve(1));
    path.store(walk.place(), 0);
    return walk;
  }

  static @Nullable Object step(Walk walk, String name, ExecutionPath path) {
    int done = SymbolicHeap.fixed(path.load(walk.place()), "has a loop that");
    if (name.equals("hasNext")) {
      return done < walk.items().size() ? 1 : 0;
    } else if (!name.equals("next") || done >= walk.items().size()) {
      throw new Unreadable("calls " + name + "()");
    }
    path.store(walk.place(), done + 1);
    return walk.items().get(done);
  }

  /** Another version of Processing may have another noise(), so a few values are compared. */
  private static Noise noise(Method method, Object sketch) {
    Function<Float, @Nullable Object> theirs =
        x -> callNow(method, sketch, new Object[] {x, 1.7f * x, -0.3f * x});
    Objects.requireNonNull(theirs.apply(0f));
    Noise noise = new Noise(method.getDeclaringClass(), sketch);
    if (!Stream.of(0.37f, 5.81f, 77.3f)
        .allMatch(x -> Float.valueOf(noise.at(x, 1.7f * x, -0.3f * x)).equals(theirs.apply(x)))) {
      throw new Unreadable("calls a noise() that Fieldbook does not know");
    }
    return noise;
  }

  private @Nullable Object math(String name, Kind kind, @Nullable Object[] given) {
    Object a = given[0];
    Object b = given[given.length - 1];
    Op op = MATH.get(name.toLowerCase(Locale.ROOT));
    if (op != null && kind != Kind.LONG) {
      return kind == Kind.INT && op == Op.ABS
          ? algebra.apply(Op.WRAP, kind, algebra.apply(op, Kind.DOUBLE, a))
          : algebra.apply(op, kind, a, b);
    }
    return switch (name + (kind == Kind.LONG ? " long" : "")) {
      case "round" ->
          algebra.apply(
              Op.TO_INT,
              kind,
              algebra.apply(Op.ROUND, Kind.DOUBLE, algebra.convert(a, Kind.DOUBLE)));
      case "round long" -> algebra.apply(Op.ROUND, kind, a);
      case "toRadians" -> algebra.apply(Op.MULTIPLY, kind, a, Math.toRadians(1));
      case "toDegrees" -> algebra.apply(Op.MULTIPLY, kind, a, Math.toDegrees(1));
      case "floorDiv" -> arithmetic.onInts(Op.FLOORDIV, a, b);
      case "floorMod" -> arithmetic.onInts(Op.FLOORMOD, a, b);
      case "isNaN" ->
          algebra.compare(Op.EQUAL, a, a) instanceof Condition number
              ? algebra.select(number, 0, 1)
              : (Object) 0;
      default -> throw new Unreadable("calls " + name + "()");
    };
  }
}
