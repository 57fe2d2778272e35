package fieldbook.field;

import fieldbook.lift.Brackets;
import fieldbook.lift.Intervals;
import fieldbook.lift.Machine;
import fieldbook.lift.Pruner;
import fieldbook.lift.Tape;

/** One thread's means to run lifted formulas. */
final class Evaluator {
  final Machine machine = new Machine();
  final Brackets brackets = new Brackets();
  final Intervals intervals = new Intervals();
  final Pruner pruner = new Pruner();

  /** The formula as it is within the tile that is being searched. */
  final Tape local = new Tape();
}
