package fieldbook.internal.engine.lift;

/**
 * What is known of one step over a cube: it is within {@link #error} of a polynomial of degree 2,
 * and it lies in a {@link #range}. The polynomial keeps track of how steps vary together, which a
 * range alone cannot. Its x, y and z each run from -1 to 1 across the cube.
 */
final class QuadraticForm {
  /** As a share of the range. */
  private static final double MOST_UNEXPLAINED = 0.125;

  /** The constant term. */
  double centre;

  /** The factors of x, y and z. */
  double x;

  double y;
  double z;

  /** The factors of each square less a half. That is as often below 0 as above it. */
  private double xx;

  private double yy;
  private double zz;

  /** The factors of the products. */
  private double xy;

  private double yz;
  private double zx;

  double error;

  /** The part of that which comes from steps that may rise and fall within the cube. */
  double bumps;

  /** False if the error is only an estimate from samples. The range is always certain. */
  boolean certain;

  final Range range = new Range();

  /** The most that the linear terms can add. */
  double rise() {
    return Math.abs(x) + Math.abs(y) + Math.abs(z);
  }

  /** How far the step can be from its constant and linear terms. */
  double offLinear() {
    double squares = (Math.abs(xx) + Math.abs(yy) + Math.abs(zz)) / 2;
    return squares + Math.abs(xy) + Math.abs(yz) + Math.abs(zx) + error;
  }

  /** How far the step can be from {@link #centre}. */
  double radius() {
    return rise() + offLinear();
  }

  /** The length of the polynomial's gradient at the cube's centre. */
  double slope() {
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** How far its gradient can be from that one. */
  double changeOfSlope() {
    double alongX = 2 * Math.abs(xx) + Math.abs(xy) + Math.abs(zx);
    double alongY = 2 * Math.abs(yy) + Math.abs(xy) + Math.abs(yz);
    double alongZ = 2 * Math.abs(zz) + Math.abs(zx) + Math.abs(yz);
    return Math.sqrt(alongX * alongX + alongY * alongY + alongZ * alongZ);
  }

  void copy(QuadraticForm from) {
    scale(1, from, 0, 0);
    range.set(from.range.low, from.range.high, from.range.nan);
  }

  void raiseByUpTo(double most) {
    centre += most / 2;
    error += most / 2;
    range.high += most;
  }

  /** If the polynomial leaves much of a curved step unexplained, that may be a bump or a ripple. */
  void noteBumps() {
    bumps = error > MOST_UNEXPLAINED * (range.high - range.low) ? error : bumps;
  }

  void constant(double value) {
    range.point(value);
    flatten();
  }

  /** Knows no more than its range says. */
  void flatten() {
    if (range.holdsInfinity()) {
      linear(0, 0, 0, 0, Range.INFINITY);
    } else {
      linear((range.low + range.high) / 2, 0, 0, 0, (range.high - range.low) / 2);
    }
    bumps = error;
  }

  /** This and the next four leave the range as it is. */
  void linear(double constant, double alongX, double alongY, double alongZ, double slack) {
    centre = constant;
    x = alongX;
    y = alongY;
    z = alongZ;
    xx = 0;
    yy = 0;
    zz = 0;
    xy = 0;
    yz = 0;
    zx = 0;
    error = slack;
    bumps = 0;
    certain = true;
  }

  /** Becomes {@code p * a + offset}, give or take {@code slack}. */
  void scale(double p, QuadraticForm a, double offset, double slack) {
    centre = p * a.centre + offset;
    x = p * a.x;
    y = p * a.y;
    z = p * a.z;
    xx = p * a.xx;
    yy = p * a.yy;
    zz = p * a.zz;
    xy = p * a.xy;
    yz = p * a.yz;
    zx = p * a.zx;
    error = slack + (p == 0 ? 0 : Math.abs(p) * a.error);
    bumps = p == 0 ? 0 : Math.abs(p) * a.bumps;
    certain = a.certain;
  }

  /** Adds {@code p * a}. */
  void add(double p, QuadraticForm a) {
    centre += p * a.centre;
    x += p * a.x;
    y += p * a.y;
    z += p * a.z;
    xx += p * a.xx;
    yy += p * a.yy;
    zz += p * a.zz;
    xy += p * a.xy;
    yz += p * a.yz;
    zx += p * a.zx;
    error += p == 0 ? 0 : Math.abs(p) * a.error;
    bumps += p == 0 ? 0 : Math.abs(p) * a.bumps;
    certain &= a.certain;
  }

  /**
   * Adds {@code p * (a - a.centre) * (b - b.centre)}. Terms of a degree above 2 go into the error.
   */
  void addProduct(double p, QuadraticForm a, QuadraticForm b) {
    double offA = a.offLinear();
    double offB = b.offLinear();
    error += Math.abs(p) * (a.rise() * offB + offA * b.rise() + offA * offB);
    centre += p * (a.x * b.x + a.y * b.y + a.z * b.z) / 2;
    xx += p * a.x * b.x;
    yy += p * a.y * b.y;
    zz += p * a.z * b.z;
    xy += p * (a.x * b.y + a.y * b.x);
    yz += p * (a.y * b.z + a.z * b.y);
    zx += p * (a.z * b.x + a.x * b.z);
  }

  /** Becomes {@code value + slope * t + bend * t * t}, where t is a less {@code middle}. */
  void parabola(QuadraticForm a, double middle, double value, double slope, double bend) {
    double shift = a.centre - middle;
    double steepness = slope + 2 * bend * shift;
    scale(steepness, a, value + (slope + bend * shift) * shift - steepness * a.centre, 0);
    addProduct(bend, a, a);
  }

  /**
   * Narrows the range to what the polynomial allows, or drops the polynomial if it tells less than
   * the range does. After that, the centre is in the range.
   */
  void narrow() {
    double radius = radius();
    boolean useful =
        centre >= range.low && centre <= range.high && 2 * error < range.high - range.low;
    if (!(useful && Math.abs(centre) + radius < Range.INFINITY)) {
      flatten();
    } else if (certain) {
      range.low = centre - radius > range.low ? centre - radius : range.low;
      range.high = centre + radius < range.high ? centre + radius : range.high;
    }
  }
}
