package fieldbook.internal.engine.field;

import fieldbook.field.Field;
import fieldbook.internal.engine.lift.BatchIntervals;
import fieldbook.internal.engine.lift.Tape;

/**
 * A user's field, read from its bytecode, and so sampled in batches and bounded. It holds for the
 * values that the user's fields had when it was made, and within the box that it was made for.
 */
final class LiftedField implements BatchField {
  private final Field source;
  private final Tape tape;
  private final boolean flat;

  LiftedField(Field source, Tape tape, boolean flat) {
    this.source = source;
    this.tape = tape;
    this.flat = flat;
  }

  @Override
  public float at(float x, float y, float z) {
    return source.at(x, y, z);
  }

  @Override
  public void sample(Batch batch) {
    batch.workspace().evaluator.run(tape, batch.x, batch.y, batch.z, batch.count, batch.value);
  }

  @Override
  public void shade(Batch batch, float step) {
    float[][] slopes = flat ? batch.flatGradient : batch.gradient;
    batch
        .workspace()
        .evaluator
        .runWithSlopes(tape, batch.places, batch.count, step, batch.value, slopes);
  }

  @Override
  public boolean isBounded() {
    return true;
  }

  @Override
  public void bound(Batch batch, float half, float halfDepth) {
    batch
        .workspace()
        .batchIntervals
        .run(tape, batch.places, half, halfDepth, batch.count, batch.low, batch.high);
  }

  @Override
  public boolean canPrune() {
    return true;
  }

  @Override
  public BatchField prunedTo(Batch batch, float half, float halfDepth) {
    TapeWorkspace own = batch.workspace();
    for (int axis = 0; axis < 3; axis++) {
      // Twice the hair that any box inside it is widened by.
      float middle = batch.places[axis][0];
      float reach =
          BatchIntervals.reach(middle, BatchIntervals.reach(middle, axis == 2 ? halfDepth : half));
      own.intervals.input(axis, middle - reach, middle + reach);
    }
    own.intervals.run(tape);
    return new LiftedField(source, own.pruner.prune(tape, own.intervals, own.local), flat);
  }
}
