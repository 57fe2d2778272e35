package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.lift.Term.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Java's arithmetic on values that are either boxed numbers or {@link Term}s. What does not depend
 * on the point is simply worked out. The rest goes on the tape, each step once.
 */
final class Algebra {
  private static final int LONGEST = 20_000;

  private record Step(
      Op op, boolean wide, int a, int b, int c, double value, @Nullable Table table) {}

  final Tape tape = new Tape();
  private final Map<Step, Integer> known = new HashMap<>();

  private int step(Step step) {
    Integer index = known.get(step);
    if (index == null) {
      if (tape.size == LONGEST) {
        throw new Unreadable("makes the formula too long, past " + Words.count(LONGEST) + " steps");
      }
      index =
          tape.add(
              step.op(), step.wide(), step.a(), step.b(), step.c(), step.value(), step.table());
      known.put(step, index);
    }
    return index;
  }

  private int step(Op op, boolean wide, int a, int b, int c) {
    return step(new Step(op, wide, a, b, c, 0, null));
  }

  private int constant(double value, boolean wide) {
    return step(new Step(Op.CONSTANT, wide, 0, 0, 0, value, null));
  }

  Term input(int axis) {
    return new Term(step(new Step(Op.INPUT, false, 0, 0, 0, axis, null)), Kind.FLOAT);
  }

  static Kind kind(@Nullable Object value) {
    Kind kind = Kind.of(value);
    if (kind == null) {
      throw new Unreadable("has a value that is a number on only some ways through it");
    }
    return kind;
  }

  int step(@Nullable Object value) {
    if (value instanceof Term term) {
      return term.step();
    } else if (kind(value) == Kind.LONG
        && Math.abs((double) (Long) Objects.requireNonNull(value)) > 0x1p52) {
      throw new Unreadable("works with a long that depends on the point");
    }
    return constant(
        ((Number) Objects.requireNonNull(value)).doubleValue(), kind(value) != Kind.FLOAT);
  }

  /** For an operation with one operand, {@code b} is that too. */
  Object apply(Op op, Kind kind, @Nullable Object a, @Nullable Object b) {
    if (a instanceof Number x && b instanceof Number y) {
      return kind.box(op.function.applyAsDouble(x.doubleValue(), y.doubleValue()));
    }
    int first = step(a);
    int second = step(b);
    if (op == Op.SUBTRACT && tape.isConstant(second)) {
      return new Term(
          step(
              Op.ADD,
              kind != Kind.FLOAT,
              first,
              constant(-tape.value[second], kind != Kind.FLOAT),
              0),
          kind);
    }
    double divisor = tape.value[second];
    if (op == Op.DIVIDE
        && tape.isConstant(second)
        && Math.abs(Math.getExponent(divisor)) < 100
        && Math.abs(divisor) == Math.scalb(1.0, Math.getExponent(divisor))) {
      // A power of two has an exact reciprocal.
      return apply(Op.MULTIPLY, kind, a, kind.box(1 / divisor));
    }
    boolean swap = (op == Op.ADD || op == Op.MULTIPLY) && tape.isConstant(first);
    return new Term(
        step(
            op,
            kind != Kind.FLOAT,
            swap ? second : first,
            op.arity == 1 ? 0 : swap ? first : second,
            0),
        kind);
  }

  Object apply(Op op, Kind kind, @Nullable Object a) {
    return apply(op, kind, a, a);
  }

  Term lookUp(Table table, @Nullable Object x, @Nullable Object y, @Nullable Object z) {
    return new Term(
        step(new Step(Op.LOOK_UP, false, step(x), step(y), step(z), 0, table)), Kind.FLOAT);
  }

  /** A cast. */
  Object convert(@Nullable Object value, Kind to) {
    Kind from = kind(value);
    if (value instanceof Number number) {
      return switch (to) {
        case INT -> (Object) number.intValue();
        case LONG -> number.longValue();
        case FLOAT -> number.floatValue();
        case DOUBLE -> number.doubleValue();
      };
    }
    int step = step(value);
    if (from == to) {
      return new Term(step, to);
    } else if (to == Kind.FLOAT) {
      return new Term(narrow(step), to);
    }
    int wide = from == Kind.FLOAT ? step(Op.CONVERT, true, step, 0, 0) : step;
    if (to == Kind.INT) {
      return new Term(step(from == Kind.LONG ? Op.WRAP : Op.TO_INT, true, wide, 0, 0), to);
    } else if (to == Kind.LONG && from != Kind.INT) {
      throw new Unreadable("works with a long that depends on the point");
    }
    return new Term(wide, to);
  }

  /** (float) f((double) a, (double) b) is one step on floats. */
  private int narrow(int step) {
    Op op = tape.op[step];
    if (op == Op.CONVERT) {
      return tape.a[step];
    } else if (op.arity > 0 && op.arity < 3 && isFloat(tape.a[step]) && isFloat(tape.b[step])) {
      return step(op, false, narrow(tape.a[step]), op.arity == 1 ? 0 : narrow(tape.b[step]), 0);
    }
    return op == Op.CONSTANT
        ? constant((float) tape.value[step], false)
        : step(Op.CONVERT, false, step, 0, 0);
  }

  private boolean isFloat(int step) {
    return tape.op[step] == Op.CONVERT
        || (tape.isConstant(step) && (float) tape.value[step] == tape.value[step]);
  }

  /** A Boolean if it does not depend on the point, and else a {@link Condition}. */
  Object compare(Op op, @Nullable Object a, @Nullable Object b) {
    if (a instanceof Number x && b instanceof Number y) {
      return op.function.applyAsDouble(x.doubleValue(), y.doubleValue()) == 1;
    }
    int first = step(a);
    int second = step(b);
    if (op == Op.EQUAL
        && tape.isConstant(second)
        && tape.op[first] == Op.SELECT
        && tape.isConstant(tape.b[first])
        && tape.isConstant(tape.c[first])) {
      // A boolean that was made from a condition is that condition again.
      boolean then = tape.value[tape.b[first]] == tape.value[second];
      boolean otherwise = tape.value[tape.c[first]] == tape.value[second];
      return then == otherwise ? (Object) then : new Condition(tape.a[first], otherwise);
    } else if (tape.wide[first] && isFloat(first) && isFloat(second)) {
      return new Condition(step(op, false, narrow(first), narrow(second), 0), false);
    }
    return new Condition(step(op, false, first, second, 0), false);
  }

  /** Whichever value holds, by a condition. */
  @Nullable Object select(Condition condition, @Nullable Object then, @Nullable Object otherwise) {
    if (condition.negated()) {
      return select(condition.not(), otherwise, then);
    }
    Kind kind = Kind.of(then);
    if (then == otherwise || (kind != null && Objects.equals(then, otherwise))) {
      return then;
    } else if (kind == null || kind != Kind.of(otherwise)) {
      return new ConditionalObject(condition, then, otherwise);
    }
    return new Term(
        step(Op.SELECT, kind != Kind.FLOAT, condition.step(), step(then), step(otherwise)), kind);
  }

  Condition and(Condition p, Condition q) {
    Object second = q.negated() ? select(q, 1f, 0f) : new Term(q.step(), Kind.FLOAT);
    return new Condition(step(select(p, second, 0f)), false);
  }

  Condition or(Condition p, Condition q) {
    return and(p.not(), q.not()).not();
  }
}
