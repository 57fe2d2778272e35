package fieldbook.internal.engine.field;

import fieldbook.internal.engine.lift.BatchIntervals;
import fieldbook.internal.engine.lift.Intervals;
import fieldbook.internal.engine.lift.Pruner;
import fieldbook.internal.engine.lift.Tape;
import fieldbook.internal.engine.lift.TapeEvaluator;

/** One thread's means to run lifted formulas. */
final class TapeWorkspace {
  final TapeEvaluator evaluator = new TapeEvaluator();
  final BatchIntervals batchIntervals = new BatchIntervals();
  final Intervals intervals = new Intervals();
  final Pruner pruner = new Pruner();

  /** The formula as it is within the tile that is being searched. */
  final Tape local = new Tape();
}
