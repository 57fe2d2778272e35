package fieldbook.internal.engine.field;

import fieldbook.base.Colors;
import fieldbook.field.Ball;
import fieldbook.field.Falloff;

/**
 * A table of one round ball's influence and slope under a user's falloff, for lighting and colour.
 * Those ask about far more points than the search for the surface does, and a formula with exp or
 * pow costs many times a look-up. Where the surface lies is never read from here.
 *
 * <p>The table runs over q = d²/r². A float's top bits are its logarithm, in effect, so they serve
 * as the index, and the entries are closest together near the ball, where the formula bends most.
 */
final class FalloffTable {
  /** These low bits of q lie between two entries, which leaves 32 entries to each doubling. */
  private static final int FINE_BITS = 18;

  private static final int FINE = 1 << FINE_BITS;

  /** From a 64th of the radius out to 1,024 radii. */
  private static final int FIRST = Float.floatToRawIntBits(0x1p-12f);

  private static final int ENTRIES = 1024;

  /** Anything fainter counts as 0: it cannot show, and its square would be a slow denormal. */
  private static final float FAINTEST = 1e-12f;

  private final float[] influences = new float[ENTRIES + 1];
  private final float[] slopes = new float[ENTRIES + 1];
  private Ball ball = new Ball(0, 0, 0, 1);
  private Falloff falloff = Falloff.INVERSE_SQUARE;

  private float filledRadius;
  private int filledVersion = -1;

  /** {@code version} changes whenever the falloff may have. */
  void fill(Ball ball, Falloff falloff, int version) {
    this.ball = ball;
    this.falloff = falloff;
    float radius = ball.negative ? -ball.r : ball.r;
    if (radius == filledRadius && version == filledVersion) {
      return;
    }
    filledRadius = radius;
    filledVersion = version;
    float before = influence(q(-1));
    float here = influence(q(0));
    for (int i = 0; i <= ENTRIES; i++) {
      float after = influence(q(i + 1));
      // The slope of the parabola through three entries, which need not be evenly spaced.
      float back = q(i) - q(i - 1);
      float ahead = q(i + 1) - q(i);
      influences[i] = here;
      slopes[i] =
          perOffset(
              ((here - before) * ahead / back + (after - here) * back / ahead) / (back + ahead));
      before = here;
      here = after;
    }
  }

  private static float q(int entry) {
    return Float.intBitsToFloat(FIRST + entry * FINE);
  }

  private float influence(float q) {
    float influence = falloff.at(ball.r * (float) Math.sqrt(q), ball.r);
    return Math.abs(influence) < FAINTEST ? 0 : ball.negative ? -influence : influence;
  }

  /** The gradient of q is 2/r² times the offset from the ball's centre. */
  private float perOffset(float slopeInQ) {
    return slopeInQ * 2 / (ball.r * ball.r);
  }

  /**
   * For the sweep's run of points, leaves the influence in {@code first} and its slope in {@code
   * second}.
   */
  void lookUp(Batch batch) {
    toQ(
        batch.x,
        batch.y,
        batch.z,
        (float) ball.x,
        (float) ball.y,
        (float) ball.z,
        batch.first,
        batch.kernelCall);
    lookUp(batch.first, batch.second, batch.kernelCall);
  }

  /** Adds those to the batch's values, gradients and colours. */
  void addTo(Batch batch) {
    PlainKernels.addOffsets(batch.x, (float) ball.x, batch.second, batch.gx, batch.kernelCall);
    PlainKernels.addOffsets(batch.y, (float) ball.y, batch.second, batch.gy, batch.kernelCall);
    if (!batch.inRows) {
      PlainKernels.addOffsets(batch.z, (float) ball.z, batch.second, batch.gz, batch.kernelCall);
    }
    PlainKernels.addColor(
        batch.kernelCall,
        batch,
        Colors.red(ball.color),
        Colors.green(ball.color),
        Colors.blue(ball.color));
  }

  private void toQ(
      float[] x,
      float[] y,
      float[] z,
      float bx,
      float by,
      float bz,
      float[] q,
      KernelCall kernelCall) {
    float scale = 1 / (ball.r * ball.r);
    for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
      q[i] = PackedBalls.squared(x[i] - bx, y[i] - by, z[i] - bz) * scale;
    }
  }

  /** Turns each q into its influence. Off the table's ends, the formula itself serves. */
  private void lookUp(float[] influence, float[] slope, KernelCall kernelCall) {
    for (int i = kernelCall.from, to = kernelCall.to; i < to; i++) {
      float q = influence[i];
      int bits = Float.floatToRawIntBits(q) - FIRST;
      int entry = bits >>> FINE_BITS;
      if (entry < ENTRIES) {
        // The low bits as those of a float from 1 to 2, which is far quicker than a cast.
        float along = Float.intBitsToFloat(0x3f800000 | (bits & FINE - 1) << 23 - FINE_BITS) - 1;
        influence[i] = influences[entry] + along * (influences[entry + 1] - influences[entry]);
        slope[i] = slopes[entry] + along * (slopes[entry + 1] - slopes[entry]);
      } else {
        float step = q * 0.01f + StandardFalloff.TINY;
        influence[i] = influence(q);
        slope[i] = perOffset((influence(q + step) - influence[i]) / step);
      }
    }
  }
}
