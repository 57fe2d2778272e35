package fieldbook.internal.engine.mesh;

import fieldbook.field.Field;
import fieldbook.internal.engine.geometry.Vec3;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks along a line for something thin. Across a thin wall the field rises to a ridge and falls
 * again, so a search for the ridge finds the wall however thin it is. A thin gap is the same with
 * inside and outside swapped.
 */
final class RidgeProbe {
  /**
   * Where the line passes through something thin.
   *
   * @param parallel whether its two faces are, as a wall's are and those of a sharp edge are not
   */
  record Chord(Vec3 middle, double length, boolean parallel) {}

  private static final int STEPS = 22;
  private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

  /** A line can pass beside a wire. It is then aimed again from its best point, so many times. */
  private static final int AIMS = 3;

  /** The cosine of six degrees. */
  private static final double PARALLEL = 0.995;

  private final Field field;
  private final float threshold;
  private final double sign;
  private final double cell;

  RidgeProbe(Field field, float threshold, boolean forGaps, double cell) {
    this.field = field;
    this.threshold = threshold;
    this.sign = forGaps ? -1 : 1;
    this.cell = cell;
  }

  /** Positive within the thing that is looked for. */
  private double depth(Vec3 p) {
    return sign * ((double) field.at((float) p.x(), (float) p.y(), (float) p.z()) - threshold);
  }

  /** What lies on the line that runs so far from {@code start} in a unit direction, if anything. */
  @Nullable Chord cross(Vec3 start, Vec3 direction, double length) {
    Vec3 from = start;
    Vec3 way = direction;
    for (int aim = 0; aim < AIMS; aim++) {
      Vec3 ridge = ridge(from, way, length);
      if (depth(ridge) > 0) {
        return chord(ridge, way, length);
      }
      way = uphill(ridge, cell / 50);
      from = ridge.plus(way, -length / 2);
      if (way.isAt(Vec3.ZERO)) {
        return null;
      }
    }
    return null;
  }

  /** The shortest way across, along the three axes, through a point within. At most two cells. */
  double thicknessAt(Vec3 within) {
    return Stream.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1))
        .mapToDouble(way -> surface(within, way, cell) - surface(within, way, -cell))
        .min()
        .orElseThrow();
  }

  /** The deepest point of a line, by golden-section search. */
  private Vec3 ridge(Vec3 from, Vec3 way, double length) {
    double low = 0;
    double high = length;
    for (int step = 0; step < STEPS; step++) {
      double near = high - GOLDEN * (high - low);
      double far = low + GOLDEN * (high - low);
      if (depth(from.plus(way, near)) < depth(from.plus(way, far))) {
        low = near;
      } else {
        high = far;
      }
    }
    return from.plus(way, (low + high) / 2);
  }

  private @Nullable Chord chord(Vec3 within, Vec3 way, double length) {
    if (depth(within.plus(way, length)) > 0 || depth(within.plus(way, -length)) > 0) {
      return null;
    }
    double ahead = surface(within, way, length);
    double behind = surface(within, way, -length);
    Vec3 front = uphill(within.plus(way, ahead + cell / 20), cell / 50);
    Vec3 back = uphill(within.plus(way, behind - cell / 20), cell / 50);
    return new Chord(
        within.plus(way, (ahead + behind) / 2), ahead - behind, front.dot(back) < -PARALLEL);
  }

  /** How far off the surface is, by bisection between a point within and one that is not. */
  private double surface(Vec3 within, Vec3 way, double distance) {
    double in = 0;
    double out = distance;
    for (int step = 0; step < STEPS; step++) {
      double middle = (in + out) / 2;
      if (depth(within.plus(way, middle)) > 0) {
        in = middle;
      } else {
        out = middle;
      }
    }
    return in;
  }

  private Vec3 uphill(Vec3 p, double step) {
    return new Vec3(
            rise(p, new Vec3(step, 0, 0)),
            rise(p, new Vec3(0, step, 0)),
            rise(p, new Vec3(0, 0, step)))
        .unit();
  }

  private double rise(Vec3 p, Vec3 step) {
    return depth(p.plus(step)) - depth(p.minus(step));
  }
}
