package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.Slab;
import fieldbook.internal.engine.lift.SurfaceTape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cube of the octree that may hold some of the surface. */
final class Cell {
  static final Cell[] NONE = {};

  /** The key of its lowest corner, and its side, in the steps of the {@link OctreeGrid}. */
  final long corner;

  final int size;

  /** The formula, with only the steps that matter here. */
  final SurfaceTape tape;

  /** These hold all of the surface in it, one for each smooth piece. */
  List<Slab> slabs = List.of();

  /** The error of the thickest of those, or infinity if the surface is too curved for slabs. */
  double slabError = Double.POSITIVE_INFINITY;

  /** Whether it is proved that the slabs hold all of the surface. */
  boolean certain;

  /** Whether the bounds show that no bump could hide between points where the normals agree. */
  boolean even;

  /** Whether it is to be cut in eight, or has been. */
  boolean split;

  /** Those of its eighths that may hold some of the surface. */
  Cell[] children = NONE;

  /** Its part of the mesh. */
  List<Patch> patches = List.of();

  /**
   * Whether its patches are still to be made, or must be made again since a neighbour was split.
   */
  boolean stale = true;

  Cell(long corner, int size, SurfaceTape tape) {
    this.corner = corner;
    this.size = size;
    this.tape = tape;
  }

  /** Whether a point is within reach of it along each axis. Both are in the grid's steps. */
  boolean isWithin(double x, double y, double z, double reach) {
    double most = size / 2.0 + reach;
    return Math.abs(x - (OctreeGrid.coordinate(corner, 0) + size / 2)) <= most
        && Math.abs(y - (OctreeGrid.coordinate(corner, 1) + size / 2)) <= most
        && Math.abs(z - (OctreeGrid.coordinate(corner, 2) + size / 2)) <= most;
  }

  /** The child on a point's side of its middle along each axis, if that has been kept. */
  @Nullable Cell childAt(double x, double y, double z) {
    int half = size / 2;
    long wanted =
        corner
            + OctreeGrid.key(
                x < OctreeGrid.coordinate(corner, 0) + half ? 0 : half,
                y < OctreeGrid.coordinate(corner, 1) + half ? 0 : half,
                z < OctreeGrid.coordinate(corner, 2) + half ? 0 : half);
    for (Cell child : children) {
      if (child.corner == wanted) {
        return child;
      }
    }
    return null;
  }

  /** False if it is certain that none of its surface is in this part of it. */
  boolean mayHoldSurface(Vec3 centre, double half) {
    for (int i = 0; i < slabs.size(); i++) {
      if (slabs.get(i).touches(centre, half)) {
        return true;
      }
    }
    return !certain;
  }

  /** Whether it shares more than a single point with another cell. */
  boolean touches(Cell other) {
    boolean overlaps = false;
    for (int axis = 0; axis < 3; axis++) {
      int own = OctreeGrid.coordinate(corner, axis);
      int theirs = OctreeGrid.coordinate(other.corner, axis);
      if (own > theirs + other.size || theirs > own + size) {
        return false;
      }
      overlaps |= own < theirs + other.size && theirs < own + size;
    }
    return overlaps;
  }
}
