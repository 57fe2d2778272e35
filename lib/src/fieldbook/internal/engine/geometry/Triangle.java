package fieldbook.internal.engine.geometry;

/** A triangle in space. Its front is the side from which a, b and c run anticlockwise. */
public record Triangle(Vec3 a, Vec3 b, Vec3 c) {
  /** A volume this small, against the lengths that span it, may be only rounding. */
  private static final double FLAT = 1e-14;

  public Vec3 corner(int n) {
    int wrapped = n % 3;
    return wrapped == 0 ? a : wrapped == 1 ? b : c;
  }

  /** Points to the front. Its length is twice the area. */
  public Vec3 areaNormal() {
    return b.minus(a).cross(c.minus(a));
  }

  public Vec3 centroid() {
    return a.plus(b).plus(c).times(1.0 / 3);
  }

  public double distance(Vec3 point) {
    return nearestPoint(point).distance(point);
  }

  public Vec3 nearestPoint(Vec3 point) {
    Vec3 normal = areaNormal();
    boolean pastAb = !(b.minus(a).cross(point.minus(a)).dot(normal) > 0);
    boolean pastBc = !(c.minus(b).cross(point.minus(b)).dot(normal) > 0);
    boolean pastCa = !(a.minus(c).cross(point.minus(c)).dot(normal) > 0);
    if (!pastAb && !pastBc && !pastCa) {
      return point.plus(normal, -normal.dot(point.minus(a)) / normal.dot(normal));
    }
    Vec3 nearest = pastAb ? nearestOnSegment(point, a, b) : a;
    if (pastBc) {
      nearest = nearer(point, nearest, nearestOnSegment(point, b, c));
    }
    return pastCa ? nearer(point, nearest, nearestOnSegment(point, c, a)) : nearest;
  }

  private static Vec3 nearer(Vec3 point, Vec3 first, Vec3 second) {
    return point.distanceSquared(second) < point.distanceSquared(first) ? second : first;
  }

  public static Vec3 nearestOnSegment(Vec3 point, Vec3 from, Vec3 to) {
    Vec3 along = to.minus(from);
    double share = point.minus(from).dot(along) / along.dot(along);
    return from.plus(along, share > 1 ? 1 : share > 0 ? share : 0);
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
    return hasSideThrough(other) || other.hasSideThrough(this);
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
    Vec3 u = b.minus(a);
    Vec3 v = c.minus(a);
    Vec3 w = point.minus(a);
    double volume = u.cross(v).dot(w);
    boolean flat = volume * volume <= FLAT * FLAT * u.dot(u) * v.dot(v) * w.dot(w);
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
