package fieldbook.internal.engine.field;

import java.util.Arrays;

/**
 * Inverse-square balls as they are seen from a small sphere: a list of the near ones, a quadratic
 * for all the others, and a limit on how far that can be from the exact sum.
 *
 * <p>Take a ball of strength s at a distance d from the middle, and a point at a distance r = ρd
 * from the middle. The ball's influence there is a series whose nth term is at most (n + 1)ρⁿs/d².
 * The quadratic is its first three terms. The next is (8c³ - 4c)ρ³s/d², where c is the cosine of
 * the angle between the point and the ball.
 */
final class BallPatch {
  /**
   * The most, in radians, that the limit may allow a normal to be off. The far balls' errors mostly
   * cancel.
   */
  private static final float MOST_TILT = 0.1f;

  /** The far balls' colours are left out where they weigh at most this against the near ones'. */
  private static final float MOST_TINT = 0.015f;

  /** The limits hold while the radius is at most this share of every far ball's distance. */
  static final float MOST_RATIO = 0.6f;

  /** The middle. */
  float x, y, z;

  /** It serves the points within this distance of the middle. */
  float radius;

  /** The limit is tightest at this distance. */
  private float usual;

  /** The balls' data, and where the first {@link #nearCount} near ones start in it. */
  float[] balls = new float[0];

  int[] near = new int[8];
  int nearCount;

  /** So many of the first near balls add, and the rest dig. */
  int addingCount;

  /** The quadratic's coefficients, for an offset from the middle. */
  float constant, gx, gy, gz, xx, yy, zz, xy, yz, zx;

  /** The limit at a distance r is error0 + error2 r² + error4 r⁴, and the near balls' rounding. */
  float error0, error2, error4;

  /** That rounding, as a share of the near balls' influences without their signs. */
  float rounding;

  /** A normal can be trusted where the gradient's squared length is at least this times r⁴. */
  float leastSlope;

  /** A colour can be trusted where it weighs at least this. */
  float leastWeight;

  /** Within the sphere, the three parts of the quadratic's gradient add up to at most this. */
  float steepest;

  /** The far balls' sums of s/d², s/d⁴ and s/d⁶, without signs. */
  private float second, fourth, sixth;

  /** In no direction is their sum of c²s/d⁴ more than this. */
  private float aligned;

  /** A patch that knows nothing, so that all its answers are in doubt. */
  static BallPatch unknown() {
    BallPatch patch = new BallPatch();
    patch.error0 = Float.NaN;
    patch.leastWeight = Float.NaN;
    return patch;
  }

  /** Gives it a middle, and the distance from there at which most of its points will lie. */
  void moveTo(float x, float y, float z, float usual) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.usual = usual;
    radius = 0;
  }

  /** Starts again with no balls. */
  void clear() {
    nearCount = 0;
    constant = gx = gy = gz = 0;
    xx = yy = zz = xy = yz = zx = 0;
    second = fourth = sixth = aligned = leastWeight = 0;
  }

  void addNear(int ball) {
    if (nearCount == near.length) {
      near = Arrays.copyOf(near, 2 * nearCount);
    }
    near[nearCount++] = ball;
  }

  /** At an offset p, s/|v + p|² starts as s/d² - (2v·p + p·p)s/d⁴ + 4(v·p)²s/d⁶. */
  void addFar(FarSums sums, int i, float sign) {
    float trace = sums.fourth[i];
    float sumZz = trace - sums.xx[i] - sums.yy[i];
    constant += sign * sums.value[i];
    gx -= sign * 2 * sums.gx[i];
    gy -= sign * 2 * sums.gy[i];
    gz -= sign * 2 * sums.gz[i];
    xx += sign * (4 * sums.xx[i] - trace);
    yy += sign * (4 * sums.yy[i] - trace);
    zz += sign * (4 * sumZz - trace);
    xy += sign * 8 * sums.xy[i];
    yz += sign * 8 * sums.yz[i];
    zx += sign * 8 * sums.zx[i];
    second += sums.value[i];
    fourth += trace;
    sixth += sums.sixth[i];
    leastWeight += sums.weight[i] / MOST_TINT;
    // The greatest eigenvalue of a 3 by 3 matrix is this close to the mean of all three.
    float mean = trace / 3;
    double spread =
        square(sums.xx[i] - mean)
            + square(sums.yy[i] - mean)
            + square(sumZz - mean)
            + 2 * (square(sums.xy[i]) + square(sums.yz[i]) + square(sums.zx[i]));
    aligned += mean + (float) Math.sqrt(spread * (2.0 / 3));
  }

  private static double square(double value) {
    return value * value;
  }

  /** Works out the limits, once all the balls are in. */
  void finish(PatchScale scale) {
    balls = scale.data;
    rounding = scale.rounding;
    // The sums that the limit is made from are rounded too.
    float safety = 1 + 8 * rounding;
    // |8c³ - 4c| is at most 4|c|, and Cauchy's inequality limits the sum of |c|s/d⁵.
    float cubic = safety * 4 * (float) Math.sqrt((double) aligned * sixth);
    // The later terms come to at most (5 + 6ρ + 7ρ² + ...)ρ⁴s/d².
    float ratio = radius / scale.apart;
    float quartic = safety * (5 - 4 * ratio) / ((1 - ratio) * (1 - ratio)) * sixth;
    // For any length u, r³ is at most (ur² + r⁴/u)/2. That saves a square root at each point.
    error2 = cubic * usual / 2;
    error4 = cubic / usual / 2 + quartic;
    // Rounding is a share of the terms' sizes. A far ball's come to at most (1.5 + 15ρ²)s/d².
    error0 = rounding * 1.5f * second;
    error2 += rounding * 15 * fourth;
    // The nth term's slope is at most n/r times the most that it can be in any direction.
    float slopeError = 12 * (float) Math.sqrt((double) fourth * sixth) + 7 * radius * quartic;
    leastSlope = (float) square(slopeError / MOST_TILT);
    float bend =
        Math.abs(xx) + Math.abs(yy) + Math.abs(zz) + Math.abs(xy) + Math.abs(yz) + Math.abs(zx);
    steepest = Math.abs(gx) + Math.abs(gy) + Math.abs(gz) + 2 * radius * bend;
  }
}
