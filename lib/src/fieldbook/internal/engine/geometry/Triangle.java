package fieldbook.internal.engine.geometry;

/** A triangle in space. Its front is the side from which a, b and c run anticlockwise. */
public record Triangle(Vec3 a, Vec3 b, Vec3 c) {
  /** A volume this small, against the lengths that span it, may be only rounding. */
  private static final double FLAT = 1e-14;

  /** Counts from 0 to 5, going round twice. */
  public Vec3 corner(int n) {
    return n == 0 || n == 3 ? a : n == 1 || n == 4 ? b : c;
  }

  /** Points to the front. Its length is twice the area. */
  public Vec3 areaNormal() {
    double ux = b.x() - a.x();
    double uy = b.y() - a.y();
    double uz = b.z() - a.z();
    double vx = c.x() - a.x();
    double vy = c.y() - a.y();
    double vz = c.z() - a.z();
    return new Vec3(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx);
  }

  public double longestSide() {
    double ab = a.distanceSquared(b);
    double bc = b.distanceSquared(c);
    double ca = c.distanceSquared(a);
    double longer = ab > bc ? ab : bc;
    return Math.sqrt(longer > ca ? longer : ca);
  }

  /** Its height over its longest side. */
  public double thickness() {
    return areaNormal().length() / longestSide();
  }

  public Vec3 centroid() {
    return a.plus(b).plus(c).times(1.0 / 3);
  }

  public double distance(Vec3 point) {
    return Math.sqrt(distanceSquared(point));
  }

  public double distanceSquared(Vec3 point) {
    Vec3 normal = areaNormal();
    double nearest = Double.POSITIVE_INFINITY;
    for (int n = 0; n < 3; n++) {
      if (isPast(corner(n), corner(n + 1), normal, point)) {
        double squared = distanceSquaredToSegment(point, corner(n), corner(n + 1));
        nearest = squared < nearest ? squared : nearest;
      }
    }
    double height = normal.dot(a, point);
    return nearest < Double.POSITIVE_INFINITY ? nearest : height * height / normal.dot(normal);
  }

  public Vec3 nearestPoint(Vec3 point) {
    Vec3 normal = areaNormal();
    Vec3 nearest = null;
    for (int n = 0; n < 3; n++) {
      if (isPast(corner(n), corner(n + 1), normal, point)) {
        Vec3 onSide = nearestOnSegment(point, corner(n), corner(n + 1));
        if (nearest == null || point.distanceSquared(onSide) < point.distanceSquared(nearest)) {
          nearest = onSide;
        }
      }
    }
    return nearest != null
        ? nearest
        : point.plus(normal, -normal.dot(a, point) / normal.dot(normal));
  }

  /** Whether a point, seen from the front, lies outside a side or on it. */
  private static boolean isPast(Vec3 from, Vec3 to, Vec3 normal, Vec3 point) {
    double turn =
        Plane.determinant(
            to.x() - from.x(),
            to.y() - from.y(),
            to.z() - from.z(),
            point.x() - from.x(),
            point.y() - from.y(),
            point.z() - from.z(),
            normal.x(),
            normal.y(),
            normal.z());
    return !(turn > 0);
  }

  public static Vec3 nearestOnSegment(Vec3 point, Vec3 from, Vec3 to) {
    return from.toward(to, shareAlong(point, from, to));
  }

  public static double distanceSquaredToSegment(Vec3 point, Vec3 from, Vec3 to) {
    double share = shareAlong(point, from, to);
    double x = from.x() + share * (to.x() - from.x()) - point.x();
    double y = from.y() + share * (to.y() - from.y()) - point.y();
    double z = from.z() + share * (to.z() - from.z()) - point.z();
    return x * x + y * y + z * z;
  }

  private static double shareAlong(Vec3 point, Vec3 from, Vec3 to) {
    double along =
        (point.x() - from.x()) * (to.x() - from.x())
            + (point.y() - from.y()) * (to.y() - from.y())
            + (point.z() - from.z()) * (to.z() - from.z());
    double share = along / from.distanceSquared(to);
    return share > 1 ? 1 : share > 0 ? share : 0;
  }

  /** Whether two triangles touch anywhere but at the corners and the side that they share. */
  public boolean intersects(Triangle other) {
    int shared = 0;
    for (int n = 0; n < 3; n++) {
      shared += other.hasCorner(corner(n)) ? 1 : 0;
    }
    if (shared >= 2) {
      return shared == 3 || isFoldedOnto(other);
    }
    return !isToOneSideOf(other)
        && !other.isToOneSideOf(this)
        && (hasSideThrough(other) || other.hasSideThrough(this));
  }

  /** Whether all the corners that they do not share lie on one side of the other's plane. */
  private boolean isToOneSideOf(Triangle other) {
    int sum = 0;
    int count = 0;
    for (int n = 0; n < 3; n++) {
      if (!other.hasCorner(corner(n))) {
        sum += side(other.a, other.b, other.c, corner(n));
        count++;
      }
    }
    return Math.abs(sum) == count;
  }

  private boolean hasCorner(Vec3 point) {
    return a.isAt(point) || b.isAt(point) || c.isAt(point);
  }

  /** Neighbours overlap only if they lie in one plane and face opposite ways. */
  private boolean isFoldedOnto(Triangle neighbour) {
    return areaNormal().dot(neighbour.areaNormal()) < 0
        && side(a, b, c, neighbour.a) == 0
        && side(a, b, c, neighbour.b) == 0
        && side(a, b, c, neighbour.c) == 0;
  }

  private boolean hasSideThrough(Triangle other) {
    for (int n = 0; n < 3; n++) {
      Vec3 from = corner(n);
      Vec3 to = corner(n + 1);
      if (!other.hasCorner(from) && !other.hasCorner(to) && other.isHitBy(from, to)) {
        return true;
      }
    }
    return false;
  }

  private boolean isHitBy(Vec3 from, Vec3 to) {
    int start = side(a, b, c, from);
    int end = side(a, b, c, to);
    if (start == end) {
      return start == 0 && isHitWithinPlane(from, to);
    }
    int ab = side(from, to, a, b);
    int bc = side(from, to, b, c);
    int ca = side(from, to, c, a);
    if (ab == 0 && bc == 0 && ca == 0) {
      return isHitWithinPlane(from, to);
    }
    return (ab >= 0 && bc >= 0 && ca >= 0) || (ab <= 0 && bc <= 0 && ca <= 0);
  }

  /** In a plane, they miss if a side of the triangle, or the segment's own line, parts them. */
  private boolean isHitWithinPlane(Vec3 from, Vec3 to) {
    Vec3 normal = areaNormal();
    int left = 0;
    int right = 0;
    for (int n = 0; n < 3; n++) {
      Vec3 inward = normal.cross(corner(n + 1).minus(corner(n)));
      if (inward.dot(from.minus(corner(n))) < 0 && inward.dot(to.minus(corner(n))) < 0) {
        return false;
      }
      double turn = to.minus(from).cross(corner(n).minus(from)).dot(normal);
      left += turn > 0 ? 1 : 0;
      right += turn < 0 ? 1 : 0;
    }
    return left < 3 && right < 3;
  }

  /** 1 if the point is in front of the plane through a, b and c, -1 behind it, and 0 on it. */
  private static int side(Vec3 a, Vec3 b, Vec3 c, Vec3 point) {
    double volume =
        Plane.determinant(
            b.x() - a.x(),
            b.y() - a.y(),
            b.z() - a.z(),
            c.x() - a.x(),
            c.y() - a.y(),
            c.z() - a.z(),
            point.x() - a.x(),
            point.y() - a.y(),
            point.z() - a.z());
    double lengths = a.distanceSquared(b) * a.distanceSquared(c) * a.distanceSquared(point);
    boolean flat = volume * volume <= FLAT * FLAT * lengths;
    return flat ? 0 : volume > 0 ? 1 : -1;
  }

  /**
   * How many times its direction a ray must go to reach the triangle, from either side. It is
   * infinite if the ray misses.
   */
  public double alongRay(Vec3 from, Vec3 direction) {
    Vec3 toA = a.minus(from);
    Vec3 toB = b.minus(from);
    Vec3 toC = c.minus(from);
    double ab = toA.cross(toB).dot(direction);
    double bc = toB.cross(toC).dot(direction);
    double ca = toC.cross(toA).dot(direction);
    if ((ab >= 0 && bc >= 0 && ca >= 0) || (ab <= 0 && bc <= 0 && ca <= 0)) {
      Vec3 normal = areaNormal();
      double along = normal.dot(toA) / normal.dot(direction);
      return along > 0 ? along : Double.POSITIVE_INFINITY;
    }
    return Double.POSITIVE_INFINITY;
  }
}
