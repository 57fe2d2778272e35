package fieldbook.internal.engine.field;

import fieldbook.field.Falloff;
import fieldbook.internal.engine.lift.Intervals;
import fieldbook.internal.engine.lift.Lifter;
import fieldbook.internal.engine.lift.Pruner;
import fieldbook.internal.engine.lift.Tape;
import fieldbook.internal.engine.lift.Unreadable;
import java.util.Arrays;

/** A user's falloff, read from its bytecode as a formula in the distance and the radius. */
final class LiftedFalloff {
  final Intervals intervals = new Intervals();
  private Tape whole = new Tape();
  private Tape tape = new Tape();

  /** Goes up whenever the formula, or a number in it, has changed. */
  int version;

  private boolean isRead;
  String obstacle = "";

  /** Returns whether it can be. */
  boolean read(Falloff falloff) {
    try {
      Tape now = Lifter.lift(falloff, 2);
      if (!isRead || !now.isSame(whole)) {
        version++;
        whole = now;
        intervals.input(0, 0, Float.POSITIVE_INFINITY);
        intervals.input(1, Float.MIN_VALUE, Float.POSITIVE_INFINITY);
        intervals.run(whole);
        tape = new Pruner().prune(whole, intervals, new Tape());
      }
      isRead = true;
      obstacle = "";
    } catch (Unreadable e) {
      version++;
      isRead = false;
      obstacle = e.getMessage();
    }
    return isRead;
  }

  /** Bounds it from one distance to another, and returns {@code intervals}. */
  Intervals over(double near, double far, float radius, Intervals intervals) {
    intervals.input(0, near, far);
    intervals.input(1, radius, radius);
    intervals.run(tape);
    return intervals;
  }

  /** Turns each of a batch's distances into a ball's influence there. */
  void run(Batch batch, float[] distances, float radius, float[] spare) {
    Arrays.fill(spare, 0, batch.count, radius);
    batch.workspace().evaluator.run(tape, distances, spare, spare, batch.count, distances);
  }
}
