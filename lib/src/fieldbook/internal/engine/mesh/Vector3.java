package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.Words;

/** A point or a direction. */
record Vector3(double x, double y, double z) {
  double along(int axis) {
    return axis == 0 ? x : axis == 1 ? y : z;
  }

  /** The point so far on from this one, in a direction. */
  Vector3 step(Vector3 direction, double distance) {
    return new Vector3(
        x + distance * direction.x, y + distance * direction.y, z + distance * direction.z);
  }

  double dot(Vector3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  /** The same direction with this length. Where there is no direction, it is all NaN. */
  Vector3 withLength(double length) {
    return new Vector3(0, 0, 0).step(this, length / Math.sqrt(dot(this)));
  }

  /** A point in grid coordinates, written as a place in space for a message. */
  String inSpace(GridCube cube) {
    return "(" + rounded(0, cube) + ", " + rounded(1, cube) + ", " + rounded(2, cube) + ")";
  }

  private String rounded(int axis, GridCube cube) {
    double unit = Math.pow(10, Math.floor(Math.log10(cube.half() / 50)));
    return Words.number(unit * Math.round(cube.toSpace(axis, (float) along(axis)) / unit), 7);
  }
}
