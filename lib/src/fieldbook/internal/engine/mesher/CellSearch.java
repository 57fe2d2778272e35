package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Vec3;
import java.util.ArrayList;

/** Finds the cells' triangles near a point, and the short formula there. One thread's. */
final class CellSearch {
  /** It finds the short formula for each point, so it is right anywhere. */
  final Sampler sampler;

  private final OctreeGrid grid;

  /** The cells that hold the last point, by their level. The next point is seldom far away. */
  private final Cell[] path = new Cell[Integer.SIZE];

  private int depth;

  CellSearch(Cell root, OctreeGrid grid) {
    this.grid = grid;
    path[0] = root;
    sampler = new Sampler(root.tape, point -> descendTo(point).tape);
  }

  boolean hasTriangleWithin(Vec3 point, double reach) {
    Cell home = descendTo(point);
    if (Patch.anyWithin(home.patches, point, reach)) {
      return true;
    }
    Vec3 diagonal = new Vec3(reach, reach, reach);
    long low = grid.keyBelow(point.minus(diagonal));
    long high = grid.keyBelow(point.plus(diagonal));
    int level = depth;
    while (!(path[level].holds(low) && path[level].holds(high))) {
      level--;
    }
    for (Cell cell : path[level].leavesBetween(low, high, new ArrayList<>())) {
      if (!cell.equals(home) && Patch.anyWithin(cell.patches, point, reach)) {
        return true;
      }
    }
    return false;
  }

  /** The smallest cell that holds a point. */
  private Cell descendTo(Vec3 point) {
    long key = grid.keyBelow(point);
    while (!path[depth].holds(key)) {
      depth--;
    }
    for (Cell child = path[depth].childAt(key); child != null; child = child.childAt(key)) {
      path[++depth] = child;
    }
    return path[depth];
  }
}
