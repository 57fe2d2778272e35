package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.WorkingMesh.NONE;

import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.Vec3;

/** The triangles that a collapse would make, kept in a form that is quick to measure from. */
final class NewTriangles {
  /** For each triangle, the plane that it lies in, and then a plane through each of its sides. */
  private final double[] planes;

  private final Triangle[] triangles;
  private final boolean[] present;
  private final double[] heights;

  NewTriangles(int most) {
    planes = new double[16 * most];
    triangles = new Triangle[most];
    present = new boolean[most];
    heights = new double[most];
  }

  void drop(int i) {
    present[i] = false;
  }

  void set(int i, Vec3 a, Vec3 b, Vec3 c) {
    Vec3 areaNormal = b.minus(a).cross(c.minus(a));
    double twiceArea = areaNormal.length();
    Vec3 normal = areaNormal.times(1 / twiceArea);
    present[i] = true;
    triangles[i] = new Triangle(a, b, c);
    heights[i] = twiceArea / longestSide(a, b, c);
    setPlane(16 * i, normal, a);
    setPlane(16 * i + 4, normal.cross(b.minus(a)), a);
    setPlane(16 * i + 8, normal.cross(c.minus(b)), b);
    setPlane(16 * i + 12, normal.cross(a.minus(c)), c);
  }

  private void setPlane(int at, Vec3 normal, Vec3 through) {
    planes[at] = normal.x();
    planes[at + 1] = normal.y();
    planes[at + 2] = normal.z();
    planes[at + 3] = normal.dot(through);
  }

  private double above(int at, Vec3 point) {
    return planes[at] * point.x()
        + planes[at + 1] * point.y()
        + planes[at + 2] * point.z()
        - planes[at + 3];
  }

  Vec3 normal(int i) {
    return new Vec3(planes[16 * i], planes[16 * i + 1], planes[16 * i + 2]);
  }

  /** Its height over its longest side. */
  double height(int i) {
    return heights[i];
  }

  static double height(Vec3 a, Vec3 b, Vec3 c) {
    return b.minus(a).cross(c.minus(a)).length() / longestSide(a, b, c);
  }

  private static double longestSide(Vec3 a, Vec3 b, Vec3 c) {
    return Math.sqrt(
        Math.max(a.distanceSquared(b), Math.max(b.distanceSquared(c), c.distanceSquared(a))));
  }

  /** One of the first {@code count} that is within a distance of a point, or NONE. */
  int findWithin(Vec3 point, double limit, int likely, int count) {
    // Most points lie straight over a triangle, which is the quicker test.
    for (int n = 0, i = likely; n < count; n++, i = i + 1 == count ? 0 : i + 1) {
      int at = 16 * i;
      if (present[i]
          && above(at + 4, point) >= 0
          && above(at + 12, point) >= 0
          && above(at + 8, point) >= 0
          && Math.abs(above(at, point)) <= limit) {
        return i;
      }
    }
    for (int i = 0; i < count; i++) {
      if (present[i]
          && Math.abs(above(16 * i, point)) <= limit
          && triangles[i].distance(point) <= limit) {
        return i;
      }
    }
    return NONE;
  }
}
