package fieldbook.internal.engine.field;

import fieldbook.base.Colors;
import fieldbook.field.Ball;
import fieldbook.field.Falloff;
import fieldbook.field.Shape;
import fieldbook.internal.engine.lift.Intervals;
import java.util.ArrayList;
import java.util.List;

/** The balls that the kernels cannot take: those of other shapes, or all under a user's falloff. */
final class GeneralBalls {
  /**
   * So many balls can have a {@link FalloffTable} and a {@link FalloffBounds}, which take 12 KB to
   * hold.
   */
  private static final int MOST_TABLES = 256;

  final LiftedFalloff lifted = new LiftedFalloff();
  private final List<Ball> balls = new ArrayList<>();
  private final List<FalloffTable> profiles = new ArrayList<>();
  private final List<FalloffBounds> envelopes = new ArrayList<>();
  private Falloff falloff = Falloff.INVERSE_SQUARE;

  /** Whether the falloff is a user's that has been lifted. */
  boolean isRead;

  void clear(Falloff falloff) {
    this.falloff = falloff;
    balls.clear();
    isRead = !(falloff instanceof StandardFalloff) && lifted.read(falloff);
  }

  /** It keeps the ball itself. */
  void add(Ball ball) {
    int index = balls.size();
    balls.add(ball);
    if (index < MOST_TABLES && !(falloff instanceof StandardFalloff)) {
      while (profiles.size() <= index) {
        profiles.add(new FalloffTable());
        envelopes.add(new FalloffBounds());
      }
      if (ball.shape == Shape.BALL) {
        profiles.get(index).fill(ball, falloff, lifted.version);
      }
      if (isRead) {
        envelopes.get(index).fill(lifted, ball.r);
      }
    }
  }

  private boolean hasProfile(int index) {
    return index < MOST_TABLES && balls.get(index).shape == Shape.BALL;
  }

  float addedTo(float sum, float x, float y, float z) {
    float total = sum;
    for (int i = 0; i < balls.size(); i++) {
      total += influence(balls.get(i), x, y, z);
    }
    return total;
  }

  /** Any ball's part of the sum at a point. */
  float influence(Ball ball, float x, float y, float z) {
    return signed(ball, distance(ball, x, y, z));
  }

  private float signed(Ball ball, float distance) {
    float influence = falloff.at(distance, ball.r);
    return ball.negative ? -influence : influence;
  }

  private float distance(Ball ball, float x, float y, float z) {
    float dx = x - (float) ball.x;
    float dy = y - (float) ball.y;
    float dz = z - (float) ball.z;
    return falloff == Falloff.DIAMOND && ball.shape == Shape.BALL
        ? Math.abs(dx) + Math.abs(dy) + Math.abs(dz)
        : Skeletons.distanceAtOffset(ball, dx, dy, dz);
  }

  /** Each point's distance from a ball, in the batch's {@code first}. */
  private float[] distances(Ball ball, Batch batch) {
    if (ball.shape == Shape.BALL && falloff != Falloff.DIAMOND) {
      fromCentre(
          batch.x,
          batch.y,
          batch.z,
          (float) ball.x,
          (float) ball.y,
          (float) ball.z,
          batch.first,
          batch.count);
    } else {
      for (int i = 0; i < batch.count; i++) {
        batch.first[i] = distance(ball, batch.x[i], batch.y[i], batch.z[i]);
      }
    }
    return batch.first;
  }

  private static void fromCentre(
      float[] x, float[] y, float[] z, float bx, float by, float bz, float[] out, int count) {
    for (int i = 0; i < count; i++) {
      out[i] =
          (float)
              Math.sqrt(
                  (x[i] - bx) * (x[i] - bx)
                      + (y[i] - by) * (y[i] - by)
                      + (z[i] - bz) * (z[i] - bz));
    }
  }

  boolean isEmpty() {
    return balls.isEmpty();
  }

  void sample(Batch batch) {
    for (int b = 0; b < balls.size(); b++) {
      Ball ball = balls.get(b);
      accumulate(influences(ball, batch), ball.negative ? -1 : 1, batch.value, batch.count);
    }
  }

  /** Adds to low and high just as to a sample. Rounding never reorders two sums, so they hold. */
  void addToBounds(Batch batch) {
    for (int b = 0; b < balls.size(); b++) {
      Ball ball = balls.get(b);
      float[] influences = influences(ball, batch);
      accumulate(influences, ball.negative ? -1 : 1, batch.low, batch.count);
      accumulate(influences, ball.negative ? -1 : 1, batch.high, batch.count);
    }
  }

  /** A ball's influence at each point, without its sign. */
  private float[] influences(Ball ball, Batch batch) {
    float[] values = distances(ball, batch);
    if (isRead) {
      lifted.run(batch, values, ball.r, batch.second);
    } else {
      for (int i = 0; i < batch.count; i++) {
        values[i] = falloff.at(values[i], ball.r);
      }
    }
    return values;
  }

  private static void accumulate(float[] values, float sign, float[] sum, int count) {
    for (int i = 0; i < count; i++) {
      sum[i] += sign * values[i];
    }
  }

  void shade(Batch batch, float step) {
    // A falloff with no known bounds might do anything between a strip's ends.
    boolean inStrips =
        batch.inRows && !balls.isEmpty() && (isRead || falloff instanceof DecreasingFalloff);
    for (int from = 0; inStrips && from < batch.count; ) {
      from = batch.strips().find(batch, from);
      for (int b = 0; b < balls.size(); b++) {
        if (hasProfile(b)) {
          batch.strips().add(balls.get(b), profiles.get(b), batch);
        }
      }
      batch.strips().blend(batch);
    }
    batch.kernelCall.from = 0;
    batch.kernelCall.to = batch.count;
    for (int b = 0; b < balls.size(); b++) {
      Ball ball = balls.get(b);
      if (!hasProfile(b)) {
        shadeByDifferences(ball, batch, step);
        PlainKernels.addColor(
            batch.kernelCall,
            batch,
            Colors.red(ball.color),
            Colors.green(ball.color),
            Colors.blue(ball.color));
      } else if (!inStrips) {
        profiles.get(b).lookUp(batch);
        profiles.get(b).addTo(batch);
      }
    }
  }

  private void shadeByDifferences(Ball ball, Batch batch, float step) {
    for (int i = 0; i < batch.count; i++) {
      float x = batch.x[i];
      float y = batch.y[i];
      float z = batch.z[i];
      float here = influence(ball, x, y, z);
      batch.first[i] = here;
      batch.gx[i] += (influence(ball, x + step, y, z) - here) / step;
      batch.gy[i] += (influence(ball, x, y + step, z) - here) / step;
      batch.gz[i] += (influence(ball, x, y, z + step) - here) / step;
    }
  }

  /** Adds each ball's bounds over the spheres of this radius round the batch's points. */
  void bound(Batch batch, float radius) {
    for (int b = 0; b < balls.size(); b++) {
      Ball ball = balls.get(b);
      float[] distances = distances(ball, batch);
      FalloffBounds falloffBounds = isRead && b < MOST_TABLES ? envelopes.get(b) : null;
      for (int i = 0; i < batch.count; i++) {
        // The extra covers a shape's own rounding, which a square root can magnify near its axis.
        float reach = radius * 1.01f + (distances[i] + ball.size) * 1e-3f;
        float near = distances[i] > reach ? distances[i] - reach : 0;
        float far = distances[i] + reach;
        if (falloffBounds != null) {
          falloffBounds.add(near, far, ball.negative, batch, i);
        } else if (falloff instanceof DecreasingFalloff) {
          FalloffBounds.add(
              falloff.at(far, ball.r),
              falloff.at(near, ball.r),
              ball.negative,
              batch.low,
              batch.high,
              i);
        } else {
          Intervals bounds = lifted.over(near, far, ball.r, batch.workspace().intervals);
          FalloffBounds.add(bounds.low(), bounds.high(), ball.negative, batch.low, batch.high, i);
        }
      }
    }
  }

  /** No influence of a positive ball is greater, from this distance on. */
  float mostBeyond(float distance, float radius) {
    return falloff instanceof DecreasingFalloff
        ? falloff.at(distance, radius)
        : lifted.over(distance, Float.MAX_VALUE, radius, lifted.intervals).high();
  }

  /** Whether a ball's influence may be below 0 anywhere. */
  boolean maySink(float radius) {
    return (falloff instanceof DecreasingFalloff
            ? falloff.at(Float.MAX_VALUE, radius)
            : lifted.over(0, Float.MAX_VALUE, radius, lifted.intervals).low())
        < 0;
  }
}
