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

  NewTriangles(int most) {
    planes = new double[16 * most];
    triangles = new Triangle[most];
    present = new boolean[most];
  }

  void drop(int i) {
    present[i] = false;
  }

  void set(int i, Triangle triangle, Vec3 unitNormal) {
    present[i] = true;
    triangles[i] = triangle;
    setPlane(16 * i, unitNormal.x(), unitNormal.y(), unitNormal.z(), triangle.a());
  }

  /** Call it once all are set. It is kept apart since many collapses are refused before it. */
  void prepare(int count) {
    for (int i = 0; i < count; i++) {
      for (int side = 0; side < 3 && present[i]; side++) {
        Vec3 from = triangles[i].corner(side);
        Vec3 to = triangles[i].corner(side + 1);
        double x = to.x() - from.x();
        double y = to.y() - from.y();
        double z = to.z() - from.z();
        int at = 16 * i;
        // The normal crossed with the side points into the triangle.
        setPlane(
            at + 4 + 4 * side,
            planes[at + 1] * z - planes[at + 2] * y,
            planes[at + 2] * x - planes[at] * z,
            planes[at] * y - planes[at + 1] * x,
            from);
      }
    }
  }

  private void setPlane(int at, double x, double y, double z, Vec3 through) {
    planes[at] = x;
    planes[at + 1] = y;
    planes[at + 2] = z;
    planes[at + 3] = x * through.x() + y * through.y() + z * through.z();
  }

  private double above(int at, Vec3 point) {
    return planes[at] * point.x()
        + planes[at + 1] * point.y()
        + planes[at + 2] * point.z()
        - planes[at + 3];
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
