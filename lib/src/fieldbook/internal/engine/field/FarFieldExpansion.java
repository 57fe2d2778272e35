package fieldbook.internal.engine.field;

/**
 * The balls as one cubic tile sees them: a list of the near ones, and all the far ones together as
 * a quadratic about its middle.
 *
 * <p>For a ball at distance d and a point at a share ρ of that from the middle, 1/d² is a series
 * whose nth term is at most (n + 1)ρⁿ/d². So for ρ up to a half, what the quadratic leaves out is
 * at most ρ³(4 + 12ρ) of the ball's influence.
 */
final class FarFieldExpansion {
  /** A far ball is at least so many of the tile's radii from its middle. */
  private static final float APART = 2;

  /** The same for a tile that is halved again, whose parts inherit its error. */
  private static final float APART_IF_HALVED = 3;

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

  /** Where the near balls start in the spheres' data, in their order. */
  int[] near = new int[0];

  int count;

  /** Whether a near ball digs, so that a sum says nothing of the size of its terms. */
  boolean cancels;

  private float x, y, z;

  /** The quadratic's coefficients. */
  private float constant, gx, gy, gz, xx, yy, zz, xy, yz, zx;

  /** What the far balls' colours weigh at the middle. */
  private float weight;

  /** The sum of their influences there, without signs. */
  private float size;

  /** At a distance r from the middle, the quadratic is off by at most inherited + growth r³. */
  private float inherited, growth;

  private float inheritedSlope;

  /** Makes this the whole of space, in which every ball is near. */
  void holdAll(PackedBalls spheres) {
    count = spheres.count();
    if (near.length < count) {
      near = PackedBalls.starts(2 * count);
    }
  }

  /**
   * Takes over a larger tile's quadratic, for the part of it that reaches {@code half} each way
   * from a point.
   */
  void inherit(FarFieldExpansion whole, float midX, float midY, float midZ, float half) {

    float dx = midX - whole.x;
    float dy = midY - whole.y;
    float dz = midZ - whole.z;
    x = midX;
    y = midY;
    z = midZ;
    gx = whole.slopeX(dx, dy, dz);
    gy = whole.slopeY(dx, dy, dz);
    gz = whole.slopeZ(dx, dy, dz);
    constant =
        whole.constant + (dx * (gx + whole.gx) + dy * (gy + whole.gy) + dz * (gz + whole.gz)) / 2;
    xx = whole.xx;
    yy = whole.yy;
    zz = whole.zz;
    xy = whole.xy;
    yz = whole.yz;
    zx = whole.zx;
    weight = whole.weight;
    size = whole.size;
    float farthest = length(Math.abs(dx) + half, Math.abs(dy) + half, Math.abs(dz) + half);
    inherited = whole.error(farthest);
    inheritedSlope = whole.slopeError(farthest * farthest);
  }

  /** Keeps those of a larger tile's compact balls that reach this one. */
  void keepReaching(FarFieldExpansion whole, PackedBalls spheres, float half, int[] sorted) {
    keep(sorted, spheres.reaching(whole.near, whole.count, sorted, x, y, z, half, half, half));
  }

  private void keep(int[] sorted, int kept) {
    near = near.length < kept ? new int[kept + kept / 2 + 4] : near;
    System.arraycopy(sorted, 0, near, 0, kept);
    count = kept;
  }

  /**
   * Sorts a larger tile's near balls. One that would be off by more than {@code allowed} stays
   * near.
   */
  void absorb(
      FarFieldExpansion whole,
      PackedBalls spheres,
      float half,
      boolean halved,
      float allowed,
      int[] sorted) {
    float radius = length(half, half, half);

    float nearest = radius * (halved ? APART_IF_HALVED : APART);
    // A ball is off by too much if its strength times this passes the fourth power of its distance.
    float worst = radius * radius * radius * (4 + 12 * radius / nearest) / (nearest * allowed);
    float[] data = spheres.data;
    int[] candidates = whole.near;

    int kept = 0;
    int last = whole.count;
    int signs = 0;
    // A ball's list is unpredictable, so it is written to both. The far one grows from the end.
    for (int n = 0, total = whole.count; n < total; n++) {
      int b = candidates[n];
      float strength = data[b + PackedBalls.STRENGTH];
      float squared =
          PackedBalls.squared(
              x - data[b + PackedBalls.X],
              y - data[b + PackedBalls.Y],
              z - data[b + PackedBalls.Z]);
      int far =
          (Float.floatToRawIntBits(nearest * nearest - squared)
                  & Float.floatToRawIntBits(Math.abs(strength) * worst - squared * squared))
              >>> 31;
      sorted[kept] = b;
      sorted[last] = b;
      kept += 1 - far;
      last -= far;
      signs |= Float.floatToRawIntBits(strength) & far - 1;
    }
    keep(sorted, kept);
    cancels = signs < 0;
    addFar(data, sorted, last + 1, whole.count + 1, radius);
  }

  /**
   * With b = 1/d² and an offset v, a ball's influence f has the slope -2fbv and the curvature
   * 8fb²vvᵀ - 2fb.
   */
  private void addFar(float[] data, int[] far, int from, int to, float radius) {
    // Sums in local variables stay in registers.
    float sum = 0, sumSize = 0, sumWeight = 0, sumGrowth = 0;
    float sumX = 0, sumY = 0, sumZ = 0, sumSlope = 0;
    float sumXx = 0, sumYy = 0, sumZz = 0, sumXy = 0, sumYz = 0, sumZx = 0;
    for (int n = from; n < to; n++) {
      int b = far[n];
      float dx = x - data[b + PackedBalls.X];
      float dy = y - data[b + PackedBalls.Y];
      float dz = z - data[b + PackedBalls.Z];
      float bend = 1 / (dx * dx + dy * dy + dz * dz);
      float influence = data[b + PackedBalls.STRENGTH] * bend;
      float slope = influence * bend;
      sum += influence;
      sumSize += Math.abs(influence);
      sumWeight += influence * influence;
      sumGrowth += Math.abs(slope) * ((float) Math.sqrt(bend) + 3 * radius * bend);
      sumSlope += slope;
      float slopeX = slope * dx;
      float slopeY = slope * dy;
      float slopeZ = slope * dz;
      sumX += slopeX;
      sumY += slopeY;
      sumZ += slopeZ;
      dx *= bend;
      dy *= bend;
      dz *= bend;
      sumXx += slopeX * dx;
      sumYy += slopeY * dy;
      sumZz += slopeZ * dz;
      sumXy += slopeX * dy;
      sumYz += slopeY * dz;
      sumZx += slopeZ * dx;
    }
    constant += sum;
    size += sumSize;
    weight += sumWeight;
    growth = 4 * sumGrowth;
    gx -= 2 * sumX;
    gy -= 2 * sumY;
    gz -= 2 * sumZ;
    xx += 8 * sumXx - 2 * sumSlope;
    yy += 8 * sumYy - 2 * sumSlope;
    zz += 8 * sumZz - 2 * sumSlope;
    xy += 8 * sumXy;
    yz += 8 * sumYz;
    zx += 8 * sumZx;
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
    return inherited + growth * distance * distance * distance;
  }

  private float slopeError(float squaredDistance) {
    return inheritedSlope + STEEPEST * growth * squaredDistance;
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
    for (int i = 0; i < part.count; i++) {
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
    for (int i = 0; i < part.count; i++) {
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
