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
    Vec3 bc = b.normal.cross(c.normal);
    double volume = a.normal.dot(bc);
    if (!(Math.abs(volume) > LEAST_VOLUME)) {
      return null;
    }
    return bc.times(a.offset)
        .plus(c.normal.cross(a.normal), b.offset)
        .plus(a.normal.cross(b.normal), c.offset)
        .times(1 / volume);
  }
}
