package fieldbook.internal.engine.field;

import fieldbook.base.Palette;
import fieldbook.base.Swatches;
import fieldbook.field.Ball;
import fieldbook.field.Falloff;
import fieldbook.field.Shape;
import java.util.ArrayList;
import java.util.List;

/** The sum of some balls' influences under one falloff, frozen at one moment. */
public final class BallField implements BatchField {
  private static final int RING_SEEDS = 16;

  final PackedBalls spheres = new PackedBalls();

  /** Copies of the balls. Those from {@link #count} on are spares. */
  private final List<Ball> balls = new ArrayList<>();

  final GeneralBalls general = new GeneralBalls();

  private Falloff falloff = Falloff.INVERSE_SQUARE;
  Swatches palette = Palette.CANDY;
  private int count;

  /** Empties the field, to be filled again under this falloff. */
  public void clear(Falloff falloff) {
    this.falloff = falloff;
    spheres.clear(falloff instanceof StandardFalloff standard ? standard : StandardFalloff.INVERSE);
    general.clear(falloff);
    count = 0;
  }

  /** Adds a ball as it is now, in this colour. */
  public void add(Ball ball, int color) {
    if (!(ball.r > 0)) {
      return;
    }
    if (count == balls.size()) {
      balls.add(ball.copy());
    }
    Ball kept = balls.get(count++).set(ball);
    kept.color = color;
    if (ball.shape == Shape.BALL && falloff instanceof StandardFalloff) {
      spheres.add(ball, color);
    } else {
      general.add(kept);
    }
  }

  public int size() {
    return count;
  }

  /** The field's own copy of a ball, to read. */
  public Ball get(int index) {
    return balls.get(index);
  }

  public float meanRadius() {
    float sum = 0;
    for (int i = 0; i < count; i++) {
      sum += balls.get(i).r;
    }
    return sum / count;
  }

  public Falloff falloff() {
    return falloff;
  }

  /** What its balls took their colours from. */
  public Swatches palette() {
    return palette;
  }

  /** One ball's part of the sum at a point. */
  public float influenceOf(int index, float x, float y, float z) {
    return general.influence(balls.get(index), x, y, z);
  }

  @Override
  public float at(float x, float y, float z) {
    return general.addedTo(spheres.at(x, y, z), x, y, z);
  }

  @Override
  public void sample(Batch batch) {
    batch.kernelCall.run(Kernel.Task.SAMPLE, spheres, batch, 0, 0);
    general.sample(batch);
  }

  @Override
  public void shade(Batch batch, float step) {
    batch.kernelCall.run(Kernel.Task.SHADE, spheres, batch, 0, 0);
    general.shade(batch, step);
  }

  @Override
  public boolean isColored() {
    return true;
  }

  @Override
  public boolean isBounded() {
    return falloff instanceof DecreasingFalloff || general.isRead;
  }

  @Override
  public boolean hasBoxesAndSeeds() {
    return isBounded();
  }

  /** Whether its falloff is a user's whose bytecode could not be read. */
  boolean callsUnreadFalloff() {
    return !(falloff instanceof StandardFalloff) && !general.isRead;
  }

  /** Why it has to be sampled everywhere; empty if it need not be. */
  String whyUnbounded() {
    return isBounded() ? "" : general.lifted.obstacle;
  }

  @Override
  public void bound(Batch batch, float half, float halfDepth) {
    float slack = slack(half);
    batch.kernelCall.run(Kernel.Task.BOUND, spheres, batch, half + slack, halfDepth + slack);
    general.bound(batch, (float) Math.sqrt(2 * half * half + halfDepth * halfDepth));
  }

  /**
   * Rounding never reorders two values, so bounds summed like the samples hold exactly, once a box
   * is widened by this: the rounding of a point's offset from a ball.
   */
  float slack(float half) {
    return 4 * Math.ulp(spheres.farthest) + half * 1e-3f;
  }

  /**
   * A sum of n influences reaches the threshold only where one of them reaches an nth of it, so
   * each ball's box goes out to where its influence has dropped below that.
   */
  @Override
  public void boxes(float threshold, BoxSink sink) {
    int adding = 0;
    for (int i = 0; i < count; i++) {
      adding += canAdd(balls.get(i)) ? 1 : 0;
    }
    for (int i = 0; i < count; i++) {
      Ball ball = balls.get(i);
      if (canAdd(ball)) {
        float reach = Skeletons.extent(ball, reach(ball, threshold / adding * 0.9999f));
        float x = (float) ball.x;
        float y = (float) ball.y;
        float z = (float) ball.z;
        sink.box(x - reach, y - reach, z - reach, x + reach, y + reach, z + reach);
      }
    }
  }

  /** A user's falloff may sink below zero far away, and there a negative ball adds. */
  private boolean canAdd(Ball ball) {
    return !ball.negative || general.maySink(ball.r);
  }

  /** The distance beyond which a ball's influence is below {@code least}, by halving. */
  private float reach(Ball ball, float least) {
    float near = 0;
    float far = 1e6f;
    if (ball.negative || !(general.mostBeyond(far, ball.r) < least)) {
      return Float.POSITIVE_INFINITY;
    }
    for (int i = 0; i < 40; i++) {
      float middle = (near + far) / 2;
      if (general.mostBeyond(middle, ball.r) < least) {
        far = middle;
      } else {
        near = middle;
      }
    }
    return far;
  }

  @Override
  public void seeds(float threshold, PointSink sink) {
    for (int i = 0; i < count; i++) {
      Ball ball = balls.get(i);
      if (ball.negative) {
        continue;
      }
      switch (ball.shape) {
        case TORUS -> ringSeeds(ball, sink);
        case CAPSULE, ELLIPSOID -> {
          for (int part = -2; part <= 2; part++) {
            seedOnAxis(ball, ball.x, ball.y, ball.z, ball.size * part / 2, sink);
          }
        }
        case PLANE -> {
          // Its point nearest to the middle of the grid.
          double along = ball.x * ball.axisX() + ball.y * ball.axisY() + ball.z * ball.axisZ();
          seedOnAxis(ball, 0, 0, 0, along, sink);
        }
        case BALL, ROUNDED_BOX -> seedOnAxis(ball, ball.x, ball.y, ball.z, 0, sink);
      }
    }
  }

  private static void seedOnAxis(
      Ball ball, double x, double y, double z, double along, PointSink sink) {
    sink.point(
        (float) (x + along * ball.axisX()),
        (float) (y + along * ball.axisY()),
        (float) (z + along * ball.axisZ()));
  }

  /** A torus's centre is outside it, so its seeds lie on its ring, of which part may be cut off. */
  private static void ringSeeds(Ball ball, PointSink sink) {
    // u and v are at right angles to each other and to the axis.
    boolean upright = Math.abs(ball.axisY()) > 0.5f;
    double ux = upright ? ball.axisY() : -ball.axisZ();
    double uy = upright ? -ball.axisX() : 0;
    double uz = upright ? 0 : ball.axisX();
    double vx = ball.axisY() * uz - ball.axisZ() * uy;
    double vy = ball.axisZ() * ux - ball.axisX() * uz;
    double vz = ball.axisX() * uy - ball.axisY() * ux;
    double scale = ball.size / Math.sqrt(ux * ux + uy * uy + uz * uz);
    for (int seed = 0; seed < RING_SEEDS; seed++) {
      double cos = scale * Math.cos(2 * Math.PI * seed / RING_SEEDS);
      double sin = scale * Math.sin(2 * Math.PI * seed / RING_SEEDS);
      sink.point(
          (float) (ball.x + cos * ux + sin * vx),
          (float) (ball.y + cos * uy + sin * vy),
          (float) (ball.z + cos * uz + sin * vz));
    }
  }
}
