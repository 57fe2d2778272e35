package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.WorkingMesh.NONE;

import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/** The triangles that a collapse would make, kept in a form that is quick to measure from. */
final class NewTriangles {
  /** A cosine, of 45 degrees. */
  private static final double SAME_SIDE = 0.7;

  /** For each triangle, the plane that it lies in, and then a plane through each of its sides. */
  private final double[] planes;

  private final Triangle[] triangles;
  private final double[] reaches;
  private int count;

  NewTriangles(int most) {
    planes = new double[16 * most];
    reaches = new double[most];
    triangles = new Triangle[most];
  }

  void clear() {
    count = 0;
  }

  void add(Triangle triangle, Vec3 unitNormal) {
    setPlane(16 * count, unitNormal.x(), unitNormal.y(), unitNormal.z(), triangle.a());
    triangles[count++] = triangle;
  }

  /**
   * Call it once all are added. It is kept apart since many collapses are refused before it.
   *
   * @param allowed for each triangle, how far away a point still counts as near it
   */
  void prepare(double[] allowed) {
    for (int i = 0; i < count; i++) {
      reaches[i] = allowed[i];
      for (int side = 0; side < 3; side++) {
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

  /** How far a point is from the plane of triangle i. */
  double height(int i, Vec3 point) {
    return Math.abs(above(16 * i, point));
  }

  /** The cosine of the angle between a unit direction and the normal of triangle i. */
  double agreement(int i, Vec3 direction) {
    return planes[16 * i] * direction.x()
        + planes[16 * i + 1] * direction.y()
        + planes[16 * i + 2] * direction.z();
  }

  /** Whether any of them faces roughly this way. */
  boolean anyFaces(Vec3 direction) {
    for (int i = 0; i < count; i++) {
      if (faces(i, direction)) {
        return true;
      }
    }
    return false;
  }

  private boolean faces(int i, @Nullable Vec3 direction) {
    return direction == null || agreement(i, direction) > SAME_SIDE;
  }

  /** One that is near a point, and faces roughly a direction if there is one; or else NONE. */
  int findNear(Vec3 point, @Nullable Vec3 direction, int likely) {
    // Most points lie straight over a triangle, which is the quicker test.
    for (int n = 0, i = likely; n < count; n++, i = i + 1 == count ? 0 : i + 1) {
      int at = 16 * i;
      if (above(at + 4, point) >= 0
          && above(at + 12, point) >= 0
          && above(at + 8, point) >= 0
          && height(i, point) <= reaches[i]
          && faces(i, direction)) {
        return i;
      }
    }
    for (int n = 0, i = likely; n < count; n++, i = i + 1 == count ? 0 : i + 1) {
      if (height(i, point) <= reaches[i]
          && faces(i, direction)
          && triangles[i].distanceSquared(point) <= reaches[i] * reaches[i]) {
        return i;
      }
    }
    return NONE;
  }
}
