package fieldbook.internal.engine.field;

/**
 * All the balls that are far from one tile, as a quadratic about its middle.
 *
 * <p>For a ball at distance d and a point at a share ρ of that from the middle, 1/d² is a series
 * whose nth term is at most (n + 1)ρⁿ/d². So for ρ up to a half, what the quadratic leaves out is
 * at most ρ³(4 + 12ρ) of the ball's influence.
 */
final class FarFieldExpansion {
  /** What is left out has a slope of at most so many times its size over the radius. */
  private static final float STEEPEST = 4.4f;

  /**
   * The most, in radians, that the error bound may allow a normal to be off. The far balls' errors
   * mostly cancel.
   */
  private static final float MOST_TILT = 0.1f;

  /**
   * The far balls' colours are left out where they would weigh no more than this against the near
   * ones'.
   */
  private static final float MOST_TINT = 0.01f;

  private float x, y, z;

  /** The quadratic's coefficients. */
  private float constant, gx, gy, gz, xx, yy, zz, xy, yz, zx;

  /** What the far balls' colours weigh at the middle. */
  private float weight;

  /** The sum of their influences there, without signs. */
  private float size;

  /** At a distance r from the middle, the quadratic is off by at most this times r³. */
  private float growth;

  /** Makes this the quadratic of a tile. */
  FarFieldExpansion of(FarFieldSums sums, int tile) {
    int at = sums.indexOf(tile);
    x = sums.middles[0][at];
    y = sums.middles[1][at];
    z = sums.middles[2][at];
    constant = sums.value[at];
    size = sums.size[at];
    weight = sums.weight[at];
    growth = sums.growth[at];
    gx = -2 * sums.slopes[0][at];
    gy = -2 * sums.slopes[1][at];
    gz = -2 * sums.slopes[2][at];
    float trace = sums.squares[0][at] + sums.squares[1][at] + sums.squares[2][at];
    xx = 8 * sums.squares[0][at] - 2 * trace;
    yy = 8 * sums.squares[1][at] - 2 * trace;
    zz = 8 * sums.squares[2][at] - 2 * trace;
    xy = 8 * sums.products[0][at];
    yz = 8 * sums.products[1][at];
    zx = 8 * sums.products[2][at];
    return this;
  }

  private float slopeX(float dx, float dy, float dz) {
    return gx + xx * dx + xy * dy + zx * dz;
  }

  private float slopeY(float dx, float dy, float dz) {
    return gy + xy * dx + yy * dy + yz * dz;
  }

  private float slopeZ(float dx, float dy, float dz) {
    return gz + zx * dx + yz * dy + zz * dz;
  }

  private static float length(float dx, float dy, float dz) {
    return (float) Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  private float error(float distance) {
    return growth * distance * distance * distance;
  }

  private float slopeError(float squaredDistance) {
    return STEEPEST * growth * squaredDistance;
  }

  /**
   * Adds the far balls to the near ones' bounds in {@code part}, and files them in {@code whole} by
   * their tags.
   *
   * @param rounding the share of a sum by which adding its terms in another order can change it
   */
  void bound(Batch part, Batch whole, float half, float rounding) {
    float bulge =
        half
                * half
                * ((Math.abs(xx) + Math.abs(yy) + Math.abs(zz)) / 2
                    + Math.abs(xy)
                    + Math.abs(yz)
                    + Math.abs(zx))
            + 4 * rounding * size;
    for (int i = 0, count = part.count; i < count; i++) {
      float dx = part.x[i] - x;
      float dy = part.y[i] - y;
      float dz = part.z[i] - z;
      float sx = slopeX(dx, dy, dz);
      float sy = slopeY(dx, dy, dz);
      float sz = slopeZ(dx, dy, dz);
      float middle = constant + (dx * (sx + gx) + dy * (sy + gy) + dz * (sz + gz)) / 2;
      float spread =
          half * (Math.abs(sx) + Math.abs(sy) + Math.abs(sz))
              + bulge
              + error(length(Math.abs(dx) + half, Math.abs(dy) + half, Math.abs(dz) + half));
      whole.low[part.tag[i]] = part.low[i] * (1 - rounding) + middle - spread;
      whole.high[part.tag[i]] = part.high[i] * (1 + rounding) + middle + spread;
    }
  }

  /**
   * The same for values, gradients and colours. A point where the far balls matter too much for
   * that is added to {@code doubtful}.
   */
  void shade(Batch part, Batch whole, Batch doubtful) {
    for (int i = 0, count = part.count; i < count; i++) {
      float dx = part.x[i] - x;
      float dy = part.y[i] - y;
      float dz = part.z[i] - z;
      float sx = slopeX(dx, dy, dz);
      float sy = slopeY(dx, dy, dz);
      float sz = slopeZ(dx, dy, dz);
      int at = part.tag[i];
      whole.value[at] =
          part.value[i] + constant + (dx * (sx + gx) + dy * (sy + gy) + dz * (sz + gz)) / 2;
      sx += part.gx[i];
      sy += part.gy[i];
      sz += part.gz[i];
      whole.gx[at] = sx;
      whole.gy[at] = sy;
      whole.gz[at] = sz;
      whole.red[at] = part.red[i];
      whole.green[at] = part.green[i];
      whole.blue[at] = part.blue[i];
      whole.weight[at] = part.weight[i];
      float off = slopeError(dx * dx + dy * dy + dz * dz) / MOST_TILT;
      if (!(off * off <= sx * sx + sy * sy + sz * sz && weight <= MOST_TINT * part.weight[i])) {
        doubtful.add(part.x[i], part.y[i], part.z[i], at);
      }
    }
  }
}
