package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Vec3;

/**
 * A square between two cells. It is seen from the high end of the axis that it lies across, so that
 * axis u points right and axis v points up.
 */
record Face(Vec3 low, int axis, double side, OctreeGrid grid) {
  int u() {
    return axis == 2 ? 0 : axis + 1;
  }

  int v() {
    return axis == 0 ? 2 : axis - 1;
  }

  Plane plane() {
    return Plane.across(axis, low.get(axis));
  }

  Vec3 at(double right, double up) {
    return low.with(u(), low.get(u()) + right).with(v(), low.get(v()) + up);
  }

  /** The nearest point that is on it, and off its border. */
  Vec3 keptWithin(Vec3 point) {
    return grid.keptWithin(point, low, side).with(axis, low.get(axis));
  }

  /** Whether two points of its border lie on the same side of the square. */
  boolean shareSide(Vec3 a, Vec3 b) {
    return shareSide(a, b, u()) || shareSide(a, b, v());
  }

  private boolean shareSide(Vec3 a, Vec3 b, int across) {
    double place = a.get(across);
    return place == b.get(across) && (place == low.get(across) || place == low.get(across) + side);
  }

  /** How far round the border a point lies, anticlockwise from the low corner. */
  double distanceRound(Vec3 point) {
    double right = point.get(u()) - low.get(u());
    double up = point.get(v()) - low.get(v());
    return up == 0 || right == side ? right + up : 4 * side - right - up;
  }

  /** The opposite of {@link #distanceRound}. */
  Vec3 pointRound(double distance) {
    double rest = distance % side;
    return switch ((int) (distance / side) % 4) {
      case 0 -> at(rest, 0);
      case 1 -> at(side, rest);
      case 2 -> at(side - rest, side);
      default -> at(0, side - rest);
    };
  }

  /** Whether two segments on it touch. */
  boolean cross(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    return turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
  }

  private double turn(Vec3 a, Vec3 b, Vec3 c) {
    int u = u();
    int v = v();
    return (b.get(u) - a.get(u)) * (c.get(v) - a.get(v))
        - (b.get(v) - a.get(v)) * (c.get(u) - a.get(u));
  }
}
