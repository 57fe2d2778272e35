package fieldbook.internal.engine.lift;

import java.lang.reflect.Array;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads any object's fields and elements, and writes only those of what the formula itself has
 * made.
 */
final class SymbolicHeap {
  private static final int LARGEST = 20_000;

  private final Algebra algebra;
  private int used;

  SymbolicHeap(Algebra algebra) {
    this.algebra = algebra;
  }

  /** A value of some type as the JVM holds it, where every small primitive is an int. */
  static @Nullable Object onStack(@Nullable Object value, Class<?> type) {
    if (!type.isPrimitive()) {
      return value;
    } else if (value instanceof Boolean truth) {
      return truth ? 1 : 0;
    }
    return value instanceof Character letter
        ? (Object) (int) letter
        : value instanceof Byte || value instanceof Short
            ? (Object) ((Number) value).intValue()
            : value;
  }

  private static @Nullable Object zero(Class<?> type) {
    return type == float.class
        ? (Object) 0f
        : type == double.class
            ? (Object) 0.0
            : type == long.class ? (Object) 0L : type.isPrimitive() ? (Object) 0 : null;
  }

  /** Returns the first of so many new places. */
  int reserve(int places) {
    if (places < 0 || places > LARGEST - used) {
      throw new Unreadable("makes too many objects");
    }
    used += places;
    return used - places;
  }

  SymbolicObject make(Class<?> type, ExecutionPath path) {
    if (MemberLookup.isJavas(type)) {
      throw new Unreadable(
          Throwable.class.isAssignableFrom(type)
              ? "may throw"
              : "makes a new " + type.getSimpleName());
    }
    List<java.lang.reflect.Field> fields = MemberLookup.FIELDS.get(type);
    SymbolicObject made = new SymbolicObject(type, reserve(fields.size()), fields.size());
    for (int i = 0; i < made.length; i++) {
      path.store(made.first + i, zero(fields.get(i).getType()));
    }
    return made;
  }

  SymbolicObject makeArray(Class<?> element, @Nullable Object length, ExecutionPath path) {
    int count = fixed(length, "makes an array whose length");
    SymbolicObject made = new SymbolicObject(element.arrayType(), reserve(count), count);
    for (int i = 0; i < count; i++) {
      path.store(made.first + i, zero(element));
    }
    return made;
  }

  static int fixed(@Nullable Object value, String what) {
    if (value instanceof Integer whole) {
      return whole;
    }
    throw new Unreadable(what + " depends on the point");
  }

  /** Asks something of an object, or of both that it may be. */
  @Nullable Object ask(@Nullable Object object, Function<Object, @Nullable Object> question) {
    if (object instanceof ConditionalObject either) {
      return algebra.select(
          either.condition, ask(either.then, question), ask(either.otherwise, question));
    } else if (object == null) {
      throw new Unreadable("may use null");
    }
    return question.apply(object);
  }

  static @Nullable Object read(java.lang.reflect.Field field, @Nullable Object owner) {
    try {
      return onStack(field.get(owner), field.getType());
    } catch (IllegalAccessException e) {
      throw new Unreadable("reads the field " + field.getName() + ", which is closed to Fieldbook");
    }
  }

  @Nullable Object get(@Nullable Object object, java.lang.reflect.Field field, ExecutionPath path) {
    return ask(
        object,
        one ->
            one instanceof SymbolicObject made ? path.load(place(made, field)) : read(field, one));
  }

  void put(
      @Nullable Object object,
      java.lang.reflect.Field field,
      @Nullable Object value,
      ExecutionPath path) {
    write(
        object,
        made -> place(made, field),
        old -> value,
        path,
        "writes to the field " + field.getName());
  }

  private static int place(SymbolicObject made, java.lang.reflect.Field field) {
    return made.first + MemberLookup.FIELDS.get(made.type).indexOf(field);
  }

  @Nullable Object length(@Nullable Object array) {
    return ask(
        array, one -> one instanceof SymbolicObject made ? made.length : Array.getLength(one));
  }

  @Nullable Object element(@Nullable Object array, @Nullable Object index, ExecutionPath path) {
    return ask(
        array,
        one ->
            one instanceof SymbolicObject made
                ? path.load(made.first + within(one, index))
                : onStack(Array.get(one, within(one, index)), one.getClass().getComponentType()));
  }

  void putElement(
      @Nullable Object array, @Nullable Object index, @Nullable Object value, ExecutionPath path) {
    write(
        array,
        made -> made.first + within(made, index),
        old -> value,
        path,
        "writes to an array that it has not made");
  }

  private int within(Object array, @Nullable Object index) {
    int at = fixed(index, "uses an index that");
    if (at < 0 || at >= fixed(length(array), "has a length that")) {
      throw new Unreadable("may go past an array's end");
    }
    return at;
  }

  private void write(
      @Nullable Object object,
      ToIntFunction<SymbolicObject> place,
      UnaryOperator<@Nullable Object> change,
      ExecutionPath path,
      String refusal) {
    if (object instanceof ConditionalObject either) {
      write(
          either.then,
          place,
          old -> algebra.select(either.condition, change.apply(old), old),
          path,
          refusal);
      write(
          either.otherwise,
          place,
          old -> algebra.select(either.condition, old, change.apply(old)),
          path,
          refusal);
    } else if (object instanceof SymbolicObject made) {
      int at = place.applyAsInt(made);
      path.store(at, change.apply(path.load(at)));
    } else {
      throw new Unreadable(refusal);
    }
  }
}
