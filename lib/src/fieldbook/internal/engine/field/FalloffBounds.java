package fieldbook.internal.engine.field;

import fieldbook.internal.engine.lift.Intervals;

/**
 * Bounds on a lifted falloff for one radius, in bands of distance. As in a {@link FalloffTable}, a
 * float's top bits serve as its logarithm.
 */
final class FalloffBounds {
  /** These low bits lie within a band, which leaves 32 bands to each doubling. */
  private static final int FINE_BITS = 18;

  /** The first band takes in all below a 256th of the radius, and the last all past 256 radii. */
  private static final int BANDS = 16 * 32 + 2;

  private final float[] lows = new float[BANDS];
  private final float[] highs = new float[BANDS];
  private int first;
  private float radius;
  private int version = -1;

  /** Whether neither bound ever rises with distance, so that a range's ends bound it. */
  private boolean falling;

  void fill(LiftedFalloff falloff, float radius) {
    if (radius == this.radius && falloff.version == version) {
      return;
    }
    this.radius = radius;
    version = falloff.version;
    first = (Float.floatToRawIntBits(radius / 256) >> FINE_BITS) - 1;
    falling = true;
    for (int band = 0; band < BANDS; band++) {
      Intervals bounds =
          falloff.over(
              band == 0 ? 0 : start(band),
              band == BANDS - 1 ? Float.POSITIVE_INFINITY : start(band + 1),
              radius,
              falloff.intervals);
      lows[band] = bounds.low();
      highs[band] = bounds.high();
      // The two open bands are looked at by themselves.
      falling &=
          band < 2
              || band == BANDS - 1
              || (lows[band] <= lows[band - 1] && highs[band] <= highs[band - 1]);
    }
  }

  private float start(int band) {
    return Float.intBitsToFloat(Math.max(0, first + band) << FINE_BITS);
  }

  private int band(float distance) {
    return Math.max(
        0, Math.min(BANDS - 1, (Float.floatToRawIntBits(distance) >> FINE_BITS) - first));
  }

  /** Adds to a box's bounds a ball's influence from one distance to another. */
  void add(float near, float far, boolean negative, Batch batch, int box) {
    int from = band(near);
    int to = band(far);
    float low = lows[to];
    float high = highs[from];
    if (!falling || from == 0 || to == BANDS - 1) {
      for (int band = from; band <= to; band++) {
        low = Math.min(low, lows[band]);
        high = Math.max(high, highs[band]);
      }
    }
    add(low, high, negative, batch.low, batch.high, box);
  }

  static void add(float low, float high, boolean negative, float[] lows, float[] highs, int box) {
    // A low of minus infinity may stand for NaN, which is outside whatever the ball's sign.
    lows[box] += negative && low != Float.NEGATIVE_INFINITY ? -high : low;
    highs[box] += negative ? -low : high;
  }
}
