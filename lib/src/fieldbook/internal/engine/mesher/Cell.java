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

  /** The greatest {@link Slab#roughness} and {@link Slab#bumps} among them. */
  double roughness;

  double bumps;

  /** Whether they are too thick for their planes to show where the surface is. */
  boolean curved;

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

  void setSlabs(List<Slab> found, boolean proved) {
    slabs = found;
    certain = proved;
    slabError = 0;
    for (Slab slab : found) {
      slabError = Math.max(slabError, slab.error());
      roughness = Math.max(roughness, slab.roughness());
      bumps = Math.max(bumps, slab.bumps());
    }
  }

  /** Adds the cells in it that are not split, and that reach into a box of grid points. */
  List<Cell> leavesBetween(long low, long high, List<Cell> into) {
    if (!split) {
      into.add(this);
    }
    for (Cell child : children) {
      long last = child.corner + OctreeGrid.key(1, 1, 1) * (child.size - 1);
      if (OctreeGrid.isAtMost(child.corner, high) && OctreeGrid.isAtMost(low, last)) {
        child.leavesBetween(low, high, into);
      }
    }
    return into;
  }

  /** The child that holds a grid point of its own, if that has been kept. */
  @Nullable Cell childAt(long key) {
    long wanted = corner + (key & OctreeGrid.key(1, 1, 1) * (size / 2));
    for (int i = 0; i < children.length; i++) {
      if (children[i].corner == wanted) {
        return children[i];
      }
    }
    return null;
  }

  /** Whether a grid point is in it, and not on one of its three high walls. */
  boolean holds(long key) {
    return (key & ~(OctreeGrid.key(1, 1, 1) * (size - 1))) == corner;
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
