package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.lift.Term.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JVM's instructions on numbers. */
final class NumberInstructions implements org.objectweb.asm.Opcodes {
  /** What FCMP and its like leave for the jump that follows. */
  private record Compared(@Nullable Object a, @Nullable Object b, boolean nanIsGreater) {}

  private static final List<Kind> KINDS = List.of(Kind.values());
  private static final List<Op> ON_FLOATS =
      List.of(Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.DIVIDE, Op.REMAINDER, Op.NEGATE);
  private static final List<Op> ON_BITS =
      List.of(Op.SHIFT_LEFT, Op.SHIFT_RIGHT, Op.SHIFT_UNSIGNED, Op.AND, Op.OR, Op.XOR);

  /** What each cast from I2L to D2F gives. */
  private static final String CASTS = "LFDIFDILDILF";

  private final Algebra algebra;

  NumberInstructions(Algebra algebra) {
    this.algebra = algebra;
  }

  /** For the opcodes from IADD to DCMPG, but for IINC. */
  Object run(int opcode, ExecutionPath path) {
    Object b = path.pop();
    if (opcode >= I2L && opcode <= D2F) {
      return algebra.convert(b, KINDS.get("ILFD".indexOf(CASTS.charAt(opcode - I2L))));
    } else if (opcode >= I2B && opcode <= I2S) {
      int bits = opcode == I2B ? 24 : 16;
      return onInts(
          opcode == I2C ? Op.SHIFT_UNSIGNED : Op.SHIFT_RIGHT, onInts(Op.SHIFT_LEFT, b, bits), bits);
    }
    Object a = opcode >= INEG && opcode <= DNEG ? b : path.pop();
    if (opcode == LCMP && a instanceof Long x && b instanceof Long y) {
      return Long.compare(x, y);
    } else if (opcode >= LCMP) {
      return new Compared(a, b, opcode == FCMPG || opcode == DCMPG);
    }
    Op op = opcode < ISHL ? ON_FLOATS.get((opcode - IADD) / 4) : ON_BITS.get((opcode - ISHL) / 2);
    Kind kind = KINDS.get(opcode < ISHL ? (opcode - IADD) % 4 : (opcode - ISHL) % 2);
    return switch (kind) {
      case INT -> onInts(op, a, b);
      case LONG -> onLongs(op, a, b);
      case FLOAT, DOUBLE -> algebra.apply(op, kind, a, b);
    };
  }

  Object onInts(Op op, @Nullable Object a, @Nullable Object b) {
    return switch (op) {
      case ADD, SUBTRACT -> algebra.apply(Op.WRAP, Kind.INT, algebra.apply(op, Kind.DOUBLE, a, b));
      case NEGATE -> onInts(Op.SUBTRACT, 0, a);
      case MULTIPLY -> algebra.apply(Op.INT_MULTIPLY, Kind.INT, a, b);
      case DIVIDE, REMAINDER, FLOORDIV, FLOORMOD -> {
        if (SymbolicHeap.fixed(b, "divides by an int that") == 0) {
          throw new Unreadable("may divide by 0");
        }
        yield algebra.apply(
            op == Op.DIVIDE ? Op.INT_DIVIDE : op == Op.REMAINDER ? Op.INT_REMAINDER : op,
            Kind.INT,
            a,
            b);
      }
      default -> algebra.apply(op, Kind.INT, a, b);
    };
  }

  private static long onLongs(Op op, @Nullable Object first, @Nullable Object second) {
    if (!(first instanceof Long a && second instanceof Number number)) {
      throw new Unreadable("works with a long that depends on the point");
    }
    long b = number.longValue();
    return switch (op) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case REMAINDER -> a % b;
      case SHIFT_LEFT -> a << b;
      case SHIFT_RIGHT -> a >> b;
      case SHIFT_UNSIGNED -> a >>> b;
      case AND -> a & b;
      case OR -> a | b;
      case XOR -> a ^ b;
      default -> -a;
    };
  }

  /** Whether a jump from IFEQ to IF_ICMPLE is taken: a Boolean, or a {@link Condition}. */
  Object jumps(int opcode, ExecutionPath path) {
    Object second = opcode >= IF_ICMPEQ ? path.pop() : (Object) 0;
    Object first = path.pop();
    Compared pair =
        first instanceof Compared compared ? compared : new Compared(first, second, true);
    // The opcodes come in pairs, of which the second is the first's opposite: EQ, LT, GT.
    int test = (opcode - IFEQ) % 6;
    boolean opposite = test % 2 == 1;
    if (test < 2) {
      return negated(algebra.compare(Op.EQUAL, pair.a(), pair.b()), opposite);
    }
    Object less = test < 4 ? pair.a() : pair.b();
    Object more = test < 4 ? pair.b() : pair.a();
    boolean holdsForNan = pair.nanIsGreater() == (test >= 4);
    return holdsForNan
        ? negated(algebra.compare(Op.AT_MOST, more, less), !opposite)
        : negated(algebra.compare(Op.LESS, less, more), opposite);
  }

  static Object negated(Object truth, boolean negate) {
    return !negate
        ? truth
        : truth instanceof Condition condition ? condition.not() : (Object) !(Boolean) truth;
  }
}
