package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.OctreeGrid.key;

import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.CubeBounds;
import fieldbook.internal.engine.lift.GradientEvaluator;
import fieldbook.internal.engine.lift.Slab;
import fieldbook.internal.engine.lift.SurfaceTape;
import java.util.Arrays;
import java.util.List;

/**
 * Cuts a cell in eight, drops the parts that are proved to hold no surface, and marks those in
 * which the surface is still too curved. One thread's.
 */
final class CellSplitter {
  /** What a slab hides is thinner than twice its error. */
  private static final double SLAB_ERROR_IN_TOLERANCES = 1;

  /**
   * Affine arithmetic overstates the error of a long formula. If halving a cell has left about a
   * quarter of the error, that is only the formula's smooth bending, so this many times as much is
   * allowed. A ripple or a bump that is smaller than the cell would keep its error. Where over two
   * pieces meet, it gets half of that.
   */
  private static final double ALLOWANCE_IF_SMOOTH = 4;

  /** A slab that is thick for its cell could hide the whole of a small ball or hole. */
  private static final double SLAB_ERROR_IN_SIDES = 0.35;

  private final OctreeGrid grid;
  private final CubeBounds bounds;
  private final GradientEvaluator evaluator;
  private final int largest;

  /** Every cell with a side of over {@code largest} steps is split. */
  CellSplitter(SurfaceTape whole, OctreeGrid grid, int largest) {
    this.grid = grid;
    this.largest = largest;
    bounds = new CubeBounds(whole);
    evaluator = new GradientEvaluator(whole);
  }

  /** Gives a cell its children. */
  void split(Cell parent) {
    int size = parent.size / 2;
    double half = size * grid.unit() / 2;
    Cell[] children = new Cell[8];
    int count = 0;
    for (int n = 0; n < 8; n++) {
      long corner = parent.corner + size * key(n & 1, n >> 1 & 1, n >> 2);
      Vec3 centre = grid.point(corner).plus(new Vec3(half, half, half));
      // The margin is for tables, whose values are rounded to floats.
      if (parent.mayHoldSurface(centre, half + grid.tolerance() / 4)
          && bounds.mayHoldSurface(parent.tape, centre, half)) {
        Cell child = new Cell(corner, size, bounds.shortened());
        examine(child, parent, centre, half);
        if (!(child.certain && child.slabs.isEmpty())) {
          children[count++] = child;
        }
      }
    }
    parent.children = Arrays.copyOf(children, count);
  }

  private void examine(Cell cell, Cell parent, Vec3 centre, double half) {
    if (cell.size > largest) {
      cell.split = true;
    } else if (cell.size > 2 * OctreeGrid.SMALLEST && !isUndefined(cell, centre, half)) {
      double allowed = SLAB_ERROR_IN_TOLERANCES * grid.tolerance();
      double most = SLAB_ERROR_IN_SIDES * 2 * half;
      List<Slab> slabs =
          bounds.slabs(
              Math.min(4 * most, 6 * ALLOWANCE_IF_SMOOTH * allowed), Math.min(most, allowed));
      if (slabs != null) {
        cell.slabs = List.copyOf(slabs);
        cell.certain = bounds.slabsAreCertain();
        cell.slabError = 0;
        for (Slab slab : slabs) {
          cell.slabError = Math.max(cell.slabError, slab.error());
        }
      }
      boolean smooth = Double.isFinite(parent.slabError) && cell.slabError < parent.slabError / 3;
      double allowance = cell.slabs.size() <= 2 ? ALLOWANCE_IF_SMOOTH : ALLOWANCE_IF_SMOOTH / 2;
      cell.even = (smooth && cell.certain) || cell.slabError < grid.pointError() / 2;
      cell.split = cell.slabError > Math.min(most, smooth ? allowance * allowed : allowed);
    }
  }

  /** NaN counts as outside. Bounds cannot prove that a formula is NaN, so this samples it. */
  private boolean isUndefined(Cell cell, Vec3 centre, double half) {
    if (!bounds.mayBeUndefined() || cell.size > grid.size() / 32) {
      return false;
    }
    for (int n = 0; n < 27; n++) {
      Vec3 point = centre.plus(new Vec3(n % 3 - 1, n / 3 % 3 - 1, (n / 9) - 1), half);
      if (!Double.isNaN(evaluator.at(cell.tape, point).value())) {
        return false;
      }
    }
    return true;
  }
}
