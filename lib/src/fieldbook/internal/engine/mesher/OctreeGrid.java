package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.geometry.Vec3;

/**
 * The whole-number coordinates that the octree uses, and where they lie in space. Every one of them
 * is exactly a float. So a vertex that is inside a cell is still inside it in the finished mesh.
 *
 * @param unit the length of one step of the coordinates
 * @param size the side of the whole octree in those steps, which is a power of two
 * @param margin how far a vertex keeps from the border of its edge, face or cell
 */
record OctreeGrid(Vec3 origin, double unit, int size, double margin, double tolerance) {
  /** The side of the smallest cell. It is 2 so that each edge and face has a middle to name it. */
  static final int SMALLEST = 2;

  /** The smallest cell is at most this share of the tolerance. */
  private static final double SMALLEST_IN_TOLERANCES = 1 / 8.0;

  /** The error is measured only at some points, so the rest of the tolerance is left for safety. */
  private static final double MESH_SHARE = 0.75;

  private static final double POINT_SHARE = 0.35;

  /** A direction that lies in no plane that a solid is likely to have. */
  static final Vec3 ASKEW = new Vec3(0.7937, 0.5403, 0.2794);

  /**
   * For each coordinate of a key. Only a point on a high wall of the largest octree has the top
   * one.
   */
  private static final int BITS = 21;

  private static final int LARGEST = 1 << BITS - 1;
  private static final long SPARE_BITS = key(LARGEST, LARGEST, LARGEST);

  /** These are uneven so that the flat faces of a tidy solid do not lie on the cells' walls. */
  private static final double ROOM = 1.0937;

  private static final Vec3 OFF_CENTRE = new Vec3(0.4913, 0.5071, 0.4967);

  /** The least tolerance that both floats and the grid's keys can keep for a solid in this box. */
  static double finestTolerance(Extent box) {
    double smallestCell = SMALLEST * ROOM * box.longestSide() / LARGEST;
    return Math.max(smallestCell, 16 * floatSpacing(box)) / SMALLEST_IN_TOLERANCES;
  }

  /** The gap between two floats that are as far from the origin as the octree can reach. */
  private static double floatSpacing(Extent box) {
    double middle = 0;
    for (int axis = 0; axis < 3; axis++) {
      middle = Math.max(middle, Math.abs(box.middle(axis)));
    }
    return Math.ulp((float) (middle + 0.75 * box.longestSide()));
  }

  static OctreeGrid around(Extent box, double tolerance) {
    double spacing = floatSpacing(box);
    double side = ROOM * box.longestSide();
    int size = 4 * SMALLEST;
    while (size < LARGEST && side / size * SMALLEST > tolerance * SMALLEST_IN_TOLERANCES) {
      size *= 2;
    }
    double unit = Math.max(4, Math.ceil(side / size / spacing)) * spacing;
    Vec3 origin = Vec3.ZERO;
    for (int axis = 0; axis < 3; axis++) {
      double start = box.middle(axis) - OFF_CENTRE.get(axis) * unit * size;
      origin = origin.with(axis, Math.rint(start / spacing) * spacing + 0.0);
    }
    return new OctreeGrid(origin, unit, size, 2 * spacing, tolerance);
  }

  /** How far the triangles may be from the surface, where they are measured. */
  double meshError() {
    return MESH_SHARE * tolerance;
  }

  /** How far from the surface a point may be, and still count as on it. */
  double pointError() {
    return POINT_SHARE * tolerance;
  }

  /** Packs a grid point into one number. Adding {@link #step}s to that moves the point. */
  static long key(int x, int y, int z) {
    return step(0, x) + step(1, y) + step(2, z);
  }

  static long step(int axis, int length) {
    return (long) length << BITS * axis;
  }

  static int coordinate(long key, int axis) {
    return (int) (key >> BITS * axis) & (1 << BITS) - 1;
  }

  /**
   * Whether each coordinate of one point is at most that of another. Neither may be on a high wall
   * of the octree. The top bit of each coordinate is then spare, and only a borrow could clear it.
   */
  static boolean isAtMost(long first, long second) {
    return ((second | SPARE_BITS) - first & SPARE_BITS) == SPARE_BITS;
  }

  /** The lesser of each coordinate of two such points. */
  static long least(long first, long second) {
    long spare = (second | SPARE_BITS) - first & SPARE_BITS;
    long ofFirst = spare - (spare >> BITS - 1);
    return first & ofFirst | second & ~ofFirst;
  }

  static long greatest(long first, long second) {
    return first + second - least(first, second);
  }

  /**
   * The bit of a key that changes at the first wall to part two cells, or 0 if they are one cell. A
   * cell's children are parted along z, then y, and then x.
   */
  static long widestWall(long first, long second) {
    long changed = first ^ second;
    int size =
        Integer.highestOneBit(
            coordinate(changed, 0) | coordinate(changed, 1) | coordinate(changed, 2));
    return Long.highestOneBit(changed & key(size, size, size));
  }

  Vec3 point(long key) {
    return new Vec3(
        origin.x() + unit * coordinate(key, 0),
        origin.y() + unit * coordinate(key, 1),
        origin.z() + unit * coordinate(key, 2));
  }

  /** The low corner of the step of the grid that holds a point, or is nearest to it. */
  long keyBelow(Vec3 point) {
    double perUnit = 1 / unit;
    return key(
        stepBelow((point.x() - origin.x()) * perUnit),
        stepBelow((point.y() - origin.y()) * perUnit),
        stepBelow((point.z() - origin.z()) * perUnit));
  }

  private int stepBelow(double steps) {
    return Math.max(0, Math.min(size - 1, (int) steps));
  }

  CellBox cubeOf(Cell cell) {
    return new CellBox(point(cell.corner), cell.size * unit, this);
  }

  boolean isOnWall(long key, int axis) {
    return coordinate(key, axis) == 0 || coordinate(key, axis) == size;
  }

  /** The nearest float that is well between {@code low} and {@code low + side}. */
  double keptWithin(double value, double low, double side) {
    double least = low + margin;
    double most = low + side - margin;
    return (float) (value > most ? most : value > least ? value : least) + 0f;
  }

  /** The same for a point and a cube. */
  Vec3 keptWithin(Vec3 point, Vec3 low, double side) {
    return new Vec3(
        keptWithin(point.x(), low.x(), side),
        keptWithin(point.y(), low.y(), side),
        keptWithin(point.z(), low.z(), side));
  }
}
