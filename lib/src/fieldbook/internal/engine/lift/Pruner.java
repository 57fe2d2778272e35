package fieldbook.internal.engine.lift;

import org.jspecify.annotations.Nullable;

/**
 * Shortens a tape for one box, once {@link Intervals} has bounded it there. A choice that can go
 * only one way loses its other arm, a step that cannot vary becomes a constant, and a hand-written
 * min, max or abs becomes the one that the processor has, if no NaN can tell them apart. One
 * thread's.
 */
public final class Pruner {
  private static final double FAR_FROM_OVERFLOW = 1e37;

  private static final Range UNKNOWN = new Range();

  /** For each step: the earlier one that it has come down to, or itself. */
  private int[] same = new int[0];

  private Op[] op = new Op[0];
  private int[] a = new int[0];
  private int[] b = new int[0];
  private boolean[] signed = new boolean[0];
  private boolean[] needed = new boolean[0];
  private int[] moved = new int[0];

  /** The steps that a result rests on. */
  static Tape used(Tape tape, int result) {
    Pruner pruner = new Pruner();
    pruner.start(tape);
    return pruner.copy(tape, result, null, new Tape());
  }

  private void start(Tape tape) {
    if (same.length < tape.size) {
      int room = 2 * tape.size;
      same = new int[room];
      op = new Op[room];
      a = new int[room];
      b = new int[room];
      signed = new boolean[room];
      needed = new boolean[room];
      moved = new int[room];
    }
    for (int i = 0; i < tape.size; i++) {
      same[i] = i;
      op[i] = tape.op[i];
      a[i] = tape.a[i];
      b[i] = tape.b[i];
      signed[i] = false;
      needed[i] = false;
    }
  }

  /** Refills {@code into}, and returns it. */
  public Tape prune(Tape tape, Intervals bounded, Tape into) {
    start(tape);
    Range[] ranges = bounded.ranges;
    // Where the sign of a zero can reach a divisor, it must be kept as it is.
    for (int i = tape.size - 1; i >= 0; i--) {
      signed[i] &= ranges[i].holdsZero();
      if (signed[i] || op[i].readsSignOfZero()) {
        signed[tape.b[i]] = true;
        signed[tape.a[i]] |= signed[i] || op[i] != Op.DIVIDE;
        signed[tape.c[i]] |= signed[i];
      }
    }
    for (int i = 0; i < tape.size; i++) {
      if (ranges[i].isPoint() && !(signed[i] && ranges[i].straddles())) {
        op[i] = Op.CONSTANT;
      } else if (op[i] == Op.SELECT && ranges[a[i]].isPoint()) {
        same[i] = same[ranges[a[i]].low == 1 ? tape.b[i] : tape.c[i]];
      } else if (!signed[i]) {
        recognise(tape, i, ranges);
        same[i] = same[shortcut(i, ranges[a[i]], ranges[b[i]])];
      }
    }
    return copy(tape, same[tape.size - 1], ranges, into);
  }

  private void recognise(Tape tape, int step, Range[] ranges) {
    int test = tape.a[step];
    if (op[step] != Op.SELECT
        || !(tape.op[test] == Op.LESS || tape.op[test] == Op.AT_MOST)
        || ranges[tape.a[test]].nan
        || ranges[tape.b[test]].nan) {
      return;
    }
    int less = same[tape.a[test]];
    int more = same[tape.b[test]];
    int then = same[tape.b[step]];
    int otherwise = same[tape.c[step]];
    if ((then == less && otherwise == more) || (then == more && otherwise == less)) {
      replaceStep(step, then == less ? Op.MIN : Op.MAX, less, more);
    } else if (isZero(ranges[more])
        && otherwise == less
        && op[then] == Op.NEGATE
        && same[a[then]] == less) {
      replaceStep(step, Op.ABS, less, less);
    } else if (isZero(ranges[less])
        && then == more
        && op[otherwise] == Op.NEGATE
        && same[a[otherwise]] == more) {
      replaceStep(step, Op.ABS, more, more);
    }
  }

  private void replaceStep(int step, Op kind, int first, int second) {
    op[step] = kind;
    a[step] = first;
    b[step] = second;
  }

  private static boolean isZero(Range range) {
    return range.isPoint() && range.low == 0;
  }

  /** The operand that a step merely hands on; or else the step. */
  private int shortcut(int step, Range first, Range second) {
    boolean numbers = !first.nan && !second.nan;
    return switch (op[step]) {
      case ADD -> isZero(second) ? a[step] : isZero(first) ? b[step] : step;
      case SUBTRACT -> isZero(second) ? a[step] : step;
      case MULTIPLY, DIVIDE -> second.isPoint() && second.low == 1 ? a[step] : step;
      case MIN ->
          numbers && first.high <= second.low
              ? a[step]
              : numbers && second.high <= first.low ? b[step] : step;
      case MAX ->
          numbers && first.low >= second.high
              ? a[step]
              : numbers && second.low >= first.high ? b[step] : step;
      case ABS -> first.low >= 0 ? a[step] : step;
      default -> step;
    };
  }

  private Tape copy(Tape tape, int result, Range @Nullable [] ranges, Tape into) {
    needed[result] = true;
    for (int i = result; i >= 0; i--) {
      if (needed[i] && op[i].arity > 0) {
        needed[same[a[i]]] = true;
        needed[same[b[i]]] = true;
        needed[same[tape.c[i]]] |= op[i].arity == 3;
      }
    }
    into.size = 0;
    for (int i = 0; i <= result; i++) {
      if (needed[i]) {
        double value =
            ranges != null && op[i] != tape.op[i] && op[i] == Op.CONSTANT
                ? ranges[i].low
                : tape.value[i];
        moved[i] =
            into.add(
                op[i],
                tape.wide[i],
                moved[same[a[i]]],
                moved[same[b[i]]],
                moved[same[tape.c[i]]],
                value,
                tape.table[i]);
        Range range = ranges != null ? ranges[i] : UNKNOWN;
        into.low[moved[i]] = range.low;
        into.high[moved[i]] = range.high;
        into.finite[moved[i]] = !range.nan && range.farthest() < FAR_FROM_OVERFLOW;
      }
    }
    into.schedule.plan(into);
    return into;
  }
}
