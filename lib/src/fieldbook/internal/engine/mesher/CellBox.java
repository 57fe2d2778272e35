package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Vec3;

/** The space that a cell takes up. */
record CellBox(Vec3 low, double side, OctreeGrid grid) {
  /** The nearest point that is in it, and off its walls. */
  Vec3 keptWithin(Vec3 point) {
    return grid.keptWithin(point, low, side);
  }

  /** A bit for each of its walls that a point lies on. */
  int wallsAt(Vec3 point) {
    return wallsAt(point.x(), low.x())
        | wallsAt(point.y(), low.y()) << 2
        | wallsAt(point.z(), low.z()) << 4;
  }

  private int wallsAt(double coordinate, double least) {
    return (coordinate == least ? 1 : 0) | (coordinate == least + side ? 2 : 0);
  }
}
