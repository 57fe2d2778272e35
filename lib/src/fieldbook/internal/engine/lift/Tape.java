package fieldbook.internal.engine.lift;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A formula as a list of steps, each of which uses earlier ones. The last gives the result. */
public final class Tape {
  int size;
  Op[] op = new Op[0];

  /**
   * Each step's operands. One that it lacks repeats the first, and a step with none names itself.
   */
  int[] a = new int[0];

  int[] b = new int[0];
  int[] c = new int[0];

  /** Whether a step gives a double, and not a float. */
  boolean[] wide = new boolean[0];

  /** A constant's value, or an input's axis. */
  double[] value = new double[0];

  @Nullable Table[] table = new Table[0];

  /** Bit n is set if the step depends on input n. */
  int[] axes = new int[0];

  /** Once it has been pruned, it holds only within a box. These are each step's bounds there. */
  double[] low = new double[0];

  double[] high = new double[0];

  /** Whether a step is known to be an ordinary number throughout that box. */
  boolean[] finite = new boolean[0];

  final TapeSchedule schedule = new TapeSchedule();

  int add(
      Op kind,
      boolean isWide,
      int first,
      int second,
      int third,
      double number,
      @Nullable Table stored) {
    if (size == op.length) {
      int room = 2 * size + 32;
      op = Arrays.copyOf(op, room);
      a = Arrays.copyOf(a, room);
      b = Arrays.copyOf(b, room);
      c = Arrays.copyOf(c, room);
      wide = Arrays.copyOf(wide, room);
      value = Arrays.copyOf(value, room);
      table = Arrays.copyOf(table, room);
      axes = Arrays.copyOf(axes, room);
      finite = Arrays.copyOf(finite, room);
      low = Arrays.copyOf(low, room);
      high = Arrays.copyOf(high, room);
    }
    int i = size++;
    op[i] = kind;
    wide[i] = isWide;
    a[i] = kind.arity > 0 ? first : i;
    b[i] = kind.arity > 1 ? second : a[i];
    c[i] = kind.arity > 2 ? third : a[i];
    value[i] = number;
    table[i] = stored;
    axes[i] =
        kind == Op.INPUT
            ? 1 << (int) number
            : kind == Op.CONSTANT ? 0 : axes[a[i]] | axes[b[i]] | axes[c[i]];
    return i;
  }

  boolean isConstant(int step) {
    return op[step] == Op.CONSTANT;
  }

  /** Whether two tapes are the same formula, with the same numbers. */
  public boolean isSame(Tape other) {
    return size == other.size
        && Arrays.equals(op, 0, size, other.op, 0, size)
        && Arrays.equals(a, 0, size, other.a, 0, size)
        && Arrays.equals(b, 0, size, other.b, 0, size)
        && Arrays.equals(c, 0, size, other.c, 0, size)
        && Arrays.equals(wide, 0, size, other.wide, 0, size)
        && Arrays.equals(value, 0, size, other.value, 0, size)
        && Arrays.equals(table, 0, size, other.table, 0, size);
  }
}
