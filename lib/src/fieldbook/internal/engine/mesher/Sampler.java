package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.GradientEvaluator;
import fieldbook.internal.engine.lift.GradientEvaluator.Sample;
import fieldbook.internal.engine.lift.SurfaceTape;

/** Samples the formula for the cell that is being meshed. One thread's. */
final class Sampler {
  private final SurfaceTape whole;
  private final GradientEvaluator evaluator;
  private SurfaceTape local;

  Sampler(SurfaceTape whole) {
    this.whole = whole;
    evaluator = new GradientEvaluator(whole);
    local = whole;
  }

  void enter(Cell cell) {
    local = cell.tape;
  }

  /**
   * In the cell or on its walls, this gives the same bits as any neighbour would get. That is why
   * the cells' parts of the mesh fit together.
   */
  Sample at(Vec3 point) {
    return evaluator.at(local, point);
  }

  /** Slower, but right outside the cell too. */
  Sample anywhere(Vec3 point) {
    return evaluator.at(whole, point);
  }
}
