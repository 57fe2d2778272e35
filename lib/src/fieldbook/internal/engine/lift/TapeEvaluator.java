package fieldbook.internal.engine.lift;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Runs a tape over many points, one step at a time, with just the bits that Java would give. One
 * thread's.
 */
public final class TapeEvaluator {
  /** So many floats in each of the few registers that are in use stay in the nearest cache. */
  static final int CHUNK = 1024;

  /** What a run is for. In the last two, sines and noise are smooth and quick, and not exact. */
  private enum Purpose {
    VALUES,
    START_OF_SLOPES,
    END_OF_SLOPES
  }

  private float[][] floats = new float[0][];
  private double[][] doubles = new double[0][];
  private final float[][] inputs = new float[3][];

  /** One for each step that looks up a table which knows its slope, in their order. */
  private final List<TableTangents> tangents = new ArrayList<>();

  private int tangentsUsed;
  private Tape tape = new Tape();
  private Purpose purpose = Purpose.VALUES;
  private int count;

  public void run(Tape tape, float[] x, float[] y, float[] z, int points, float[] into) {
    prepare(tape, x, y, z);
    for (int first = 0; first < points; first += CHUNK) {
      count = Math.min(CHUNK, points - first);
      System.arraycopy(runChunk(Purpose.VALUES, first, -1, 0), 0, into, first, count);
    }
  }

  /**
   * Gives nearly the values, and their slopes over a small step.
   *
   * @param slopes an array for each axis that is wanted, from x on
   */
  public void runWithSlopes(
      Tape tape, float[][] places, int points, float step, float[] values, float[][] slopes) {
    prepare(tape, places[0], places[1], places[2]);
    for (int first = 0; first < points; first += CHUNK) {
      count = Math.min(CHUNK, points - first);
      System.arraycopy(runChunk(Purpose.START_OF_SLOPES, first, -1, 0), 0, values, first, count);
      for (int axis = 0; axis < slopes.length; axis++) {
        float[] ahead = runChunk(Purpose.END_OF_SLOPES, first, axis, step);
        System.arraycopy(ahead, 0, slopes[axis], first, count);
        toSlopes(slopes[axis], values, 1 / step, first, first + count);
      }
    }
  }

  private static void toSlopes(float[] ahead, float[] here, float scale, int from, int to) {
    for (int i = from; i < to; i++) {
      ahead[i] = (ahead[i] - here[i]) * scale;
    }
  }

  private void prepare(Tape tape, float[] x, float[] y, float[] z) {
    this.tape = tape;
    inputs[0] = x;
    inputs[1] = y;
    inputs[2] = z;
    if (floats.length < tape.schedule.registers) {
      floats = new float[tape.schedule.registers + 4][CHUNK];
      doubles = Arrays.copyOf(doubles, floats.length);
    }
  }

  /** Returns the register of the results. The points may be moved along one axis. */
  private float[] runChunk(Purpose purpose, int first, int movedAxis, float distance) {
    this.purpose = purpose;
    tangentsUsed = 0;
    for (int step = 0; step < tape.size; step++) {
      if (tape.op[step] == Op.INPUT) {
        int axis = (int) tape.value[step];
        float[] places = floats(step);
        System.arraycopy(inputs[axis], first, places, 0, count);
        if (axis == movedAxis) {
          FloatLoops.run(Op.ADD, places, distance, false, places, count);
        }
      } else if (tape.wide[step] || tape.wide[tape.a[step]]) {
        onDoubles(step);
      } else if (!tape.isConstant(step) && !tape.schedule.absorbed[step]) {
        onFloats(step);
      }
    }
    return floats(tape.size - 1);
  }

  /** A constant's register is filled only for a loop that needs it so. */
  private float[] floats(int step) {
    int register = tape.schedule.register[step];
    if (tape.isConstant(step)) {
      Arrays.fill(floats[register], 0, count, (float) tape.value[step]);
    }
    return floats[register];
  }

  private double[] doubles(int step) {
    int register = tape.schedule.register[step];
    if (doubles[register] == null) {
      doubles[register] = new double[CHUNK];
    }
    return doubles[register];
  }

  private void onFloats(int step) {
    Op op = tape.op[step];
    int first = tape.a[step];
    int second = tape.b[step];
    float[] out = floats(step);
    int product = tape.schedule.product[step];
    if (product >= 0) {
      addProduct(product, floats(product == first ? second : first), out);
      return;
    } else if (tape.schedule.absorbed[first]) {
      FloatLoops.square(floats(tape.a[first]), (float) tape.value[tape.b[first]], out, count);
      return;
    }
    boolean leading = tape.isConstant(first);
    if (leading != tape.isConstant(second)
        && op.arity == 2
        && FloatLoops.run(
            op,
            floats(leading ? second : first),
            (float) tape.value[leading ? first : second],
            leading,
            out,
            count)) {
      return;
    }
    float[] a = floats(first);
    float[] b = floats(second);
    boolean rough = purpose != Purpose.VALUES;
    Table table = tape.table[step];
    if (op == Op.SELECT) {
      FloatLoops.select(a, b, floats(tape.c[step]), out, count);
    } else if (op == Op.LOOK_UP && rough && Objects.requireNonNull(table).knowsItsSlope()) {
      lookUpTangents(table, a, b, floats(tape.c[step]), out);
    } else if (op == Op.LOOK_UP && tape.axes[step] == 7) {
      Objects.requireNonNull(table).fill(a, b, floats(tape.c[step]), out, count, rough);
    } else if (rough && (op == Op.SIN || op == Op.COS)) {
      FloatLoops.roughSine(a, op == Op.COS ? 1 : 0, out, count);
    } else if (!FloatLoops.run(op, a, b, out, count)) {
      oneByOne(step, a, b, floats(tape.c[step]), out);
    }
  }

  private void lookUpTangents(Table table, float[] a, float[] b, float[] c, float[] out) {
    if (tangentsUsed == tangents.size()) {
      tangents.add(new TableTangents());
    }
    TableTangents planes = tangents.get(tangentsUsed++);
    if (purpose == Purpose.START_OF_SLOPES) {
      planes.take(table, a, b, c, out, count);
    } else {
      planes.follow(a, b, c, out, count);
    }
  }

  private void addProduct(int product, float[] to, float[] out) {
    int first = tape.a[product];
    int second = tape.b[product];
    if (tape.schedule.absorbed[first]) {
      FloatLoops.addSquare(
          floats(tape.a[first]), (float) tape.value[tape.b[first]], to, out, count);
    } else if (tape.isConstant(second)) {
      FloatLoops.addScaled(floats(first), (float) tape.value[second], to, out, count);
    } else {
      FloatLoops.addProduct(floats(first), floats(second), to, out, count);
    }
  }

  /**
   * Points come in blocks of 4 by 4 by 4. A step that does without an axis meets the same operands
   * again 1, 4 or 16 points on, and that saves most calls of a function such as sin(9 * x).
   */
  private void oneByOne(int step, float[] a, float[] b, float[] c, float[] out) {
    int absent = ~tape.axes[step] & 7;
    int near = absent == 0 ? count : 1 << 2 * Integer.numberOfTrailingZeros(absent);
    int far = Integer.bitCount(absent) < 2 ? count : absent < 4 ? 4 : 16;
    Op op = tape.op[step];
    Table table = tape.table[step];
    if (op.arity == 1) {
      unary(op, a, near, far, out, count);
      return;
    }
    for (int i = 0; i < count; i++) {
      if (i >= near && repeats(a, i, near) && repeats(b, i, near) && repeats(c, i, near)) {
        out[i] = out[i - near];
      } else if (i >= far && repeats(a, i, far) && repeats(b, i, far) && repeats(c, i, far)) {
        out[i] = out[i - far];
      } else if (table != null) {
        out[i] =
            purpose == Purpose.VALUES
                ? table.at(a[i], b[i], c[i])
                : table.smoothly(a[i], b[i], c[i]);
      } else {
        out[i] = (float) op.function.applyAsDouble(a[i], b[i]);
      }
    }
  }

  private static void unary(Op op, float[] a, int near, int far, float[] out, int count) {
    for (int i = 0; i < count; ) {
      float x = a[i];
      out[i] =
          i >= far && repeats(a, i, far)
              ? out[i - far]
              : op == Op.SIN
                  ? FastMath.sin(x)
                  : op == Op.COS
                      ? FastMath.cos(x)
                      : op == Op.EXP ? FastMath.exp(x) : (float) op.function.applyAsDouble(x, x);
      for (i++; i >= near && i < count && repeats(a, i, near); i++) {
        out[i] = out[i - near];
      }
    }
  }

  private static boolean repeats(float[] values, int i, int back) {
    return Float.floatToRawIntBits(values[i]) == Float.floatToRawIntBits(values[i - back]);
  }

  private void onDoubles(int step) {
    Op op = tape.op[step];
    int first = tape.a[step];
    if (op == Op.CONSTANT) {
      Arrays.fill(doubles(step), 0, count, tape.value[step]);
    } else if (op == Op.SELECT) {
      DoubleLoops.select(
          floats(first), doubles(tape.b[step]), doubles(tape.c[step]), doubles(step), count);
    } else if (!tape.wide[first]) {
      DoubleLoops.widen(floats(first), doubles(step), count);
    } else if (op == Op.CONVERT) {
      DoubleLoops.narrow(doubles(first), floats(step), count);
    } else {
      DoubleLoops.run(op, doubles(first), doubles(tape.b[step]), doubles(step), count);
      if (op.compares()) {
        DoubleLoops.narrow(doubles(step), floats(step), count);
      }
    }
  }
}
