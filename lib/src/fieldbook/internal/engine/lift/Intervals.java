package fieldbook.internal.engine.lift;

import java.util.Objects;
import java.util.stream.Stream;

/** Bounds a tape over a box, step by step. One thread's. */
public final class Intervals {
  /** Each step's range over the last box. */
  Range[] ranges = new Range[0];

  private final double[] box = new double[6];
  private final double[] asked = new double[6];
  private final Range arm = new Range();
  private Range result = new Range();

  /** Sets the least and the greatest value of an input. */
  public void input(int axis, double low, double high) {
    box[2 * axis] = low == 0 && high > 0 ? -0.0 : low;
    box[2 * axis + 1] = high;
  }

  void makeRoom(Tape tape) {
    if (ranges.length < tape.size) {
      ranges = Stream.generate(Range::new).limit(tape.size + tape.size / 4).toArray(Range[]::new);
    }
  }

  public void run(Tape tape) {
    makeRoom(tape);
    for (int i = 0; i < tape.size; i++) {
      step(tape, i);
    }
    result = ranges[tape.size - 1];
  }

  /** Bounds one step, from the ranges of those before it. */
  void step(Tape tape, int i) {
    Range out = ranges[i];
    Op op = tape.op[i];
    if (op == Op.CONSTANT) {
      out.point(tape.value[i]);
      return;
    } else if (op == Op.INPUT) {
      out.set(box[2 * (int) tape.value[i]], box[2 * (int) tape.value[i] + 1], false);
    } else if (op == Op.SELECT) {
      select(tape, i, out);
    } else if (op == Op.LOOK_UP) {
      lookUp(tape, i, out);
    } else {
      IntervalRules.bound(op, ranges[tape.a[i]], ranges[tape.b[i]], tape.a[i] == tape.b[i], out);
    }
    if (!tape.wide[i]) {
      out.set((float) out.low, (float) out.high, out.nan);
    }
  }

  /** No value over the last box is lower. NaN counts as the lowest of all, since it is outside. */
  public float low() {
    return result.nan ? Float.NEGATIVE_INFINITY : (float) result.low;
  }

  public float high() {
    return (float) result.high;
  }

  private void lookUp(Tape tape, int step, Range out) {
    for (int axis = 0; axis < 3; axis++) {
      Range range = ranges[axis == 0 ? tape.a[step] : axis == 1 ? tape.b[step] : tape.c[step]];
      asked[2 * axis] = range.nan ? -Range.INFINITY : range.low;
      asked[2 * axis + 1] = range.nan ? Range.INFINITY : range.high;
    }
    Objects.requireNonNull(tape.table[step]).bound(asked);
    out.set(asked[0], asked[1], false);
  }

  private void select(Tape tape, int step, Range out) {
    Range condition = ranges[tape.a[step]];
    if (condition.isPoint()) {
      Range chosen = ranges[condition.low == 1 ? tape.b[step] : tape.c[step]];
      out.set(chosen.low, chosen.high, chosen.nan);
      return;
    }
    rangeGiven(tape, tape.a[step], true, tape.b[step], out);
    rangeGiven(tape, tape.a[step], false, tape.c[step], arm);
    out.set(Math.min(out.low, arm.low), Math.max(out.high, arm.high), out.nan || arm.nan);
  }

  /**
   * A step's range, where a comparison is known to hold or to fail. That makes a hand-written min,
   * max or abs as tight as Math's.
   */
  private void rangeGiven(Tape tape, int comparison, boolean holds, int step, Range out) {
    boolean negated = tape.op[step] == Op.NEGATE;
    int subject = negated ? tape.a[step] : step;
    out.set(ranges[subject].low, ranges[subject].high, ranges[subject].nan);
    if (tape.op[comparison] == Op.LESS || tape.op[comparison] == Op.AT_MOST) {
      int lower = holds ? tape.a[comparison] : tape.b[comparison];
      int upper = holds ? tape.b[comparison] : tape.a[comparison];
      // A comparison also fails when the other side is NaN, and then says nothing.
      if (subject == lower && (holds || !ranges[upper].nan)) {
        out.high = Math.min(out.high, ranges[upper].high + 0.0);
      } else if (subject == upper && (holds || !ranges[lower].nan)) {
        out.low = Math.max(out.low, -(-ranges[lower].low + 0.0));
      }
      out.nan &= !(holds && (subject == lower || subject == upper));
      if (!(out.low <= out.high)) {
        out.set(ranges[subject].low, ranges[subject].high, ranges[subject].nan);
      }
    }
    if (negated) {
      out.set(-out.high, -out.low, out.nan);
    }
  }
}
