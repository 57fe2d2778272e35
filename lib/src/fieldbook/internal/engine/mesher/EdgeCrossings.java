package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.OctreeGrid.step;

import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.GradientEvaluator.Sample;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds where the surface crosses the edges of cells. An edge whose ends are on the same side can
 * still be crossed twice, by a thin wall or by the tip of a wedge. One thread's.
 */
final class EdgeCrossings {
  /** How many times a stretch is cut in two in the search for such a pair. */
  private static final int DEEPEST_SEARCH = 4;

  private static final int MOST_ITERATIONS = 60;

  /** Where two solids only touch, there is a sheet of no thickness. Rounding must not show it. */
  private static final double THINNEST_IN_TOLERANCES = 1 / 128.0;

  private final OctreeGrid grid;
  private final GridPoints corners;
  private final Sampler sampler;
  private final RecentResults<Sample> cornerSamples = new RecentResults<>();
  private final RecentResults<List<Vertex>> edges = new RecentResults<>();

  EdgeCrossings(OctreeGrid grid, GridPoints corners, Sampler sampler) {
    this.grid = grid;
    this.corners = corners;
    this.sampler = sampler;
  }

  void forget() {
    edges.clear();
  }

  /** The octree's own walls count as outside, so that the mesh is closed whatever happens. */
  Sample corner(long key) {
    Sample known = cornerSamples.get(key);
    if (known != null) {
      return known;
    }
    Sample sample = sampler.at(grid.point(key));
    boolean onWall = grid.isOnWall(key, 0) || grid.isOnWall(key, 1) || grid.isOnWall(key, 2);
    return cornerSamples.put(
        key, onWall && sample.isInside() ? new Sample(sample.point(), 0, Vec3.ZERO) : sample);
  }

  /** Adds an edge's crossings to a list, in order from its low end or from its high end. */
  void addAlong(long start, int axis, int size, boolean upward, List<Vertex> into) {
    long middle = start + step(axis, size / 2);
    List<Vertex> found = edges.get(middle);
    if (found == null && corners.contains(middle, size / 2)) {
      // A smaller cell lies beside it, so the edge is that cell's edges end to end.
      addAlong(upward ? start : middle, axis, size / 2, upward, into);
      addAlong(upward ? middle : start, axis, size / 2, upward, into);
      return;
    } else if (found == null) {
      found = edges.put(middle, find(start, axis, size));
    }
    for (int i = 0; i < found.size(); i++) {
      into.add(found.get(upward ? i : found.size() - 1 - i));
    }
  }

  private List<Vertex> find(long start, int axis, int size) {
    Sample low = corner(start);
    Sample high = corner(start + step(axis, size));
    if (low.isInside() != high.isInside()) {
      return List.of(crossing(low, high, axis, low.point(), size));
    } else if (size == OctreeGrid.SMALLEST
        || grid.isOnWall(start, (axis + 1) % 3)
        || grid.isOnWall(start, (axis + 2) % 3)) {
      return List.of();
    }
    Sample between = otherSide(low, high, axis, DEEPEST_SEARCH);
    if (between.isInside() == low.isInside()) {
      return List.of();
    }
    Vertex first = crossing(low, between, axis, low.point(), size);
    Vertex second = crossing(between, high, axis, low.point(), size);
    double thinnest = Math.max(2 * grid.margin(), THINNEST_IN_TOLERANCES * grid.tolerance());
    double thickness = second.point.get(axis) - first.point.get(axis);
    return thickness < thinnest ? List.of() : List.of(first, second);
  }

  /**
   * Looks between two samples on one side of the surface for one on the other side, by following
   * their slopes. If it finds none, it gives one on the same side.
   */
  private Sample otherSide(Sample low, Sample high, int axis, int depth) {
    double length = high.point().get(axis) - low.point().get(axis);
    double fromLow = -low.value() / low.gradient().get(axis);
    double fromHigh = length - high.value() / high.gradient().get(axis);
    boolean lowLeadsOut = fromLow > 0 && fromLow < length;
    boolean highLeadsOut = fromHigh > 0 && fromHigh < length;
    if (depth == 0 || !(lowLeadsOut || highLeadsOut)) {
      return low;
    }
    double along = ((lowLeadsOut ? fromLow : 0) + (highLeadsOut ? fromHigh : length)) / 2;
    Sample middle = sampler.at(low.point().with(axis, low.point().get(axis) + along));
    if (middle.isInside() != low.isInside()) {
      return middle;
    }
    Sample found = otherSide(low, middle, axis, depth - 1);
    return found.isInside() != low.isInside() ? found : otherSide(middle, high, axis, depth - 1);
  }

  /** Newton's method, with bisection whenever that would leave the stretch or is slow. */
  private Vertex crossing(Sample low, Sample high, int axis, Vec3 edgeStart, int edgeSize) {
    double from = low.point().get(axis);
    double to = high.point().get(axis);
    double closeEnough = Math.max(grid.margin() / 8, grid.tolerance() / 512);
    double place = from + (to - from) * firstGuess(low, high, axis, to - from);
    Sample last = low;
    boolean converged = false;
    for (int i = 0; i < MOST_ITERATIONS && !converged && to - from > closeEnough / 64; i++) {
      place = place > from && place < to && (i < 6 || i % 2 == 0) ? place : (from + to) / 2;
      last = sampler.at(edgeStart.with(axis, place));
      if (last.isInside() == low.isInside()) {
        from = place;
      } else {
        to = place;
      }
      double correction = -last.value() / last.gradient().get(axis);
      // A surface that faces the wrong way is another one, such as a sheet of no thickness.
      converged =
          Math.abs(correction) < closeEnough && last.gradient().get(axis) < 0 == low.isInside();
      place += correction;
    }
    Vec3 point = edgeStart.with(axis, converged ? place : (from + to) / 2);
    Vec3 normal = converged ? last.normal() : normalOfJump(point, axis, low.isInside());
    double kept = grid.keptWithin(point.get(axis), edgeStart.get(axis), edgeSize * grid.unit());
    return new Vertex(point.with(axis, kept), 0, normal);
  }

  /**
   * The share of the way at which a line through both values is 0, and then one step of Newton's
   * method on the cubic that has both slopes too.
   */
  private static double firstGuess(Sample low, Sample high, int axis, double length) {
    double rise = high.value() - low.value();
    double t = -low.value() / rise;
    double start = low.gradient().get(axis) * length - rise;
    double end = rise - high.gradient().get(axis) * length;
    double bulge = (1 - t) * start + t * end;
    double value = t * (1 - t) * bulge;
    double slope = rise + (1 - 2 * t) * bulge + t * (1 - t) * (end - start);
    double better = t - value / slope;
    return better > 0 && better < 1 ? better : t;
  }

  /**
   * Where the formula jumps across 0, its gradient says nothing of the surface. So this finds the
   * jump again on two lines beside the edge.
   */
  private Vec3 normalOfJump(Vec3 point, int axis, boolean insideBelow) {
    double aside = Math.max(8 * grid.margin(), grid.tolerance() / 64);
    double here = jumpNear(point, axis, 32 * aside, insideBelow);
    List<Double> tilts = new ArrayList<>();
    for (int other : new int[] {(axis + 1) % 3, (axis + 2) % 3}) {
      Vec3 beside = point.with(other, point.get(other) + aside);
      double tilt = (jumpNear(beside, axis, 32 * aside, insideBelow) - here) / aside;
      tilts.add(Double.isNaN(tilt) ? 0 : -tilt);
    }
    Vec3 upward =
        Vec3.ZERO
            .with(axis, 1)
            .with((axis + 1) % 3, tilts.get(0))
            .with((axis + 2) % 3, tilts.get(1));
    return upward.unit().times(insideBelow ? 1 : -1);
  }

  /** NaN if there is none within reach. */
  private double jumpNear(Vec3 point, int axis, double reach, boolean insideBelow) {
    double from = point.get(axis) - reach;
    double to = point.get(axis) + reach;
    if (sampler.anywhere(point.with(axis, from)).isInside() != insideBelow
        || sampler.anywhere(point.with(axis, to)).isInside() == insideBelow) {
      return Double.NaN;
    }
    for (int i = 0; i < 20; i++) {
      double middle = (from + to) / 2;
      if (sampler.anywhere(point.with(axis, middle)).isInside() == insideBelow) {
        from = middle;
      } else {
        to = middle;
      }
    }
    return from;
  }
}
