package fieldbook.internal.engine.geometry;

/**
 * A point or a direction. The hottest loops spell out their arithmetic on its coordinates, since
 * making a new one for each step would cost them more than the arithmetic does.
 */
public record Vec3(double x, double y, double z) {
  public static final Vec3 ZERO = new Vec3(0, 0, 0);

  /** The coordinate along an axis: 0 for x, 1 for y and 2 for z. */
  public double get(int axis) {
    return axis == 0 ? x : axis == 1 ? y : z;
  }

  public Vec3 with(int axis, double value) {
    return new Vec3(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z);
  }

  public Vec3 plus(Vec3 other) {
    return new Vec3(x + other.x, y + other.y, z + other.z);
  }

  /** This point, moved by so many times a direction. */
  public Vec3 plus(Vec3 direction, double times) {
    return new Vec3(x + times * direction.x, y + times * direction.y, z + times * direction.z);
  }

  public Vec3 minus(Vec3 other) {
    return new Vec3(x - other.x, y - other.y, z - other.z);
  }

  public Vec3 times(double factor) {
    return new Vec3(x * factor, y * factor, z * factor);
  }

  /** This point at a share of 0, and the other at 1. */
  public Vec3 toward(Vec3 other, double share) {
    return new Vec3(
        x + share * (other.x - x), y + share * (other.y - y), z + share * (other.z - z));
  }

  public double dot(Vec3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  /** The dot product with the way from one point to another. */
  public double dot(Vec3 from, Vec3 to) {
    return x * (to.x - from.x) + y * (to.y - from.y) + z * (to.z - from.z);
  }

  public Vec3 cross(Vec3 other) {
    return new Vec3(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  public double distance(Vec3 other) {
    return Math.sqrt(distanceSquared(other));
  }

  public double distanceSquared(Vec3 other) {
    double dx = x - other.x;
    double dy = y - other.y;
    double dz = z - other.z;
    return dx * dx + dy * dy + dz * dz;
  }

  /** The same direction with a length of 1. It is zero if this has no direction. */
  public Vec3 unit() {
    double length = length();
    return length > 0 && length < Double.POSITIVE_INFINITY ? times(1 / length) : ZERO;
  }

  /** The axis along which this direction goes farthest. */
  public int longestAxis() {
    int longer = Math.abs(y) > Math.abs(x) ? 1 : 0;
    return Math.abs(z) > Math.abs(get(longer)) ? 2 : longer;
  }

  /** The nearest point that floats can hold. Adding 0 turns -0 into 0. */
  public Vec3 roundedToFloats() {
    return new Vec3((float) x + 0f, (float) y + 0f, (float) z + 0f);
  }

  public boolean isAt(Vec3 other) {
    return x == other.x && y == other.y && z == other.z;
  }
}
