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
  /** Whatever roughness hides is thinner than twice as much. */
  private static final double ROUGHNESS_IN_TOLERANCES = 1;

  /**
   * The bounds overstate the roughness of a smooth formula. Halving a cell leaves an eighth of that
   * part, and so it can be told from the rest. With it, the roughness may be this much.
   */
  private static final double SMOOTH_ROUGHNESS_IN_TOLERANCES = 4;

  /** A slab that is thick for its cell could hide the whole of a small ball or hole. */
  private static final double SLAB_ERROR_IN_SIDES = 0.35;

  /** Slabs up to this thick count as flat. Where three of them may meet, they get half of it. */
  private static final double FLAT_IN_TOLERANCES = 4;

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
      double thickest = SLAB_ERROR_IN_SIDES * 2 * half;
      double tolerance = grid.tolerance();
      // A cell that is far too rough still gets its slabs, for its children to compare with.
      double roughest = Math.min(4 * thickest, 32 * SMOOTH_ROUGHNESS_IN_TOLERANCES * tolerance);
      List<Slab> slabs = bounds.slabs(roughest, Math.min(thickest, tolerance));
      if (slabs == null) {
        cell.split = true;
        return;
      }
      cell.setSlabs(slabs, bounds.slabsAreCertain());
      double flat = FLAT_IN_TOLERANCES * tolerance / (mayHaveCorner(slabs, centre, half) ? 2 : 1);
      cell.curved = cell.slabError > flat;
      cell.even = (cell.certain ? cell.bumps : cell.roughness) < grid.pointError() / 2;
      cell.split =
          isRough(cell, parent)
              || (cell.curved ? cell.roughness : cell.slabError) > thickest
              || (cell.curved && !areSheets(slabs, centre, half));
    }
  }

  private boolean isRough(Cell cell, Cell parent) {
    double smoothPart = Math.max(0, parent.roughness - cell.roughness) / 7;
    return cell.bumps > grid.pointError()
        || cell.roughness - smoothPart > ROUGHNESS_IN_TOLERANCES * grid.tolerance()
        || cell.roughness > SMOOTH_ROUGHNESS_IN_TOLERANCES * grid.tolerance();
  }

  /** Three pieces have no corner if two of them are the sides of a wall. */
  private static boolean mayHaveCorner(List<Slab> slabs, Vec3 centre, double half) {
    for (int i = 0; i < 3 && slabs.size() == 3; i++) {
      if (slabs.get(i).isApartFrom(slabs.get((i + 1) % 3), centre, half)) {
        return false;
      }
    }
    return slabs.size() >= 3;
  }

  /** One or two pieces that do not fold back or graze each other can hide nothing. */
  private static boolean areSheets(List<Slab> slabs, Vec3 centre, double half) {
    Slab first = slabs.get(0);
    Slab last = slabs.get(slabs.size() - 1);
    return slabs.size() <= 2
        && first.tilt() < 1
        && last.tilt() < 1
        && (slabs.size() == 1 || first.crosses(last) || first.isApartFrom(last, centre, half));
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
