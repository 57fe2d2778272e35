package fieldbook.internal.engine.geometry;

import org.jspecify.annotations.Nullable;

/** The points p for which {@code normal.dot(p)} equals {@code offset}. */
public record Plane(Vec3 normal, double offset) {
  /** Planes whose normals span less volume than this have no clear point in common. */
  private static final double LEAST_VOLUME = 1e-4;

  public static Plane through(Vec3 point, Vec3 normal) {
    return new Plane(normal, normal.dot(point));
  }

  /** The plane on which one coordinate has this value. */
  public static Plane across(int axis, double coordinate) {
    return new Plane(Vec3.ZERO.with(axis, 1), coordinate);
  }

  /** How far a point lies on the side that the normal points to, if the normal's length is 1. */
  public double height(Vec3 point) {
    return normal.dot(point) - offset;
  }

  public Plane shifted(double distance) {
    return new Plane(normal, offset + distance);
  }

  /** Where three planes meet, by Cramer's rule. Null if they do not meet in one point. */
  public static @Nullable Vec3 meet(Plane a, Plane b, Plane c) {
    Vec3 p = a.normal;
    Vec3 q = b.normal;
    Vec3 r = c.normal;
    double volume = determinant(p.x(), p.y(), p.z(), q.x(), q.y(), q.z(), r.x(), r.y(), r.z());
    if (!(Math.abs(volume) > LEAST_VOLUME)) {
      return null;
    }
    double x = determinant(a.offset, p.y(), p.z(), b.offset, q.y(), q.z(), c.offset, r.y(), r.z());
    double y = determinant(p.x(), a.offset, p.z(), q.x(), b.offset, q.z(), r.x(), c.offset, r.z());
    double z = determinant(p.x(), p.y(), a.offset, q.x(), q.y(), b.offset, r.x(), r.y(), c.offset);
    return new Vec3(x / volume, y / volume, z / volume);
  }

  /** That of a 3 by 3 matrix, which is given in rows. */
  static double determinant(
      double a, double b, double c, double d, double e, double f, double g, double h, double i) {
    return a * (e * i - f * h) + b * (f * g - d * i) + c * (d * h - e * g);
  }
}
