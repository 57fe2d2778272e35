package fieldbook.particles;

import fieldbook.internal.engine.particles.BulkForce;
import fieldbook.internal.engine.particles.CurlNoise;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;

/**
 * The usual forces, for {@link Swarm#force}. You can give each one a number, or a parameter. A
 * parameter is read at every step, so its slider works at once.
 */
public final class Forces {
  /** The height of the floor, which is -0.9. */
  public static final float FLOOR = -0.9f;

  /** Keeps a pull finite at its centre: roughly the square of the attractor's own radius. */
  private static final float SOFTENING = 0.004f;

  private Forces() {}

  /**
   * Returns a force that pulls down.
   *
   * @param strength the speed that a particle gains in a second, usually 1 to 4
   */
  public static Force gravity(DoubleSupplier strength) {
    return new BulkForce(strength, (pool, from, to, now, dt) -> add(pool.vy, from, to, -now * dt));
  }

  /**
   * Returns a force that pushes along x.
   *
   * @param strength the speed that a particle gains in a second, usually -2 to 2
   */
  public static Force wind(DoubleSupplier strength) {
    return new BulkForce(strength, (pool, from, to, now, dt) -> add(pool.vx, from, to, now * dt));
  }

  /**
   * Returns a force that slows particles down, as air does.
   *
   * @param strength usually 0 to 5; after 1 / strength seconds, 37% of the speed is left
   */
  public static Force drag(DoubleSupplier strength) {
    return new BulkForce(
        strength,
        (pool, from, to, now, dt) -> {
          float kept = (float) Math.exp(-now * dt);
          scale(pool.vx, from, to, kept);
          scale(pool.vy, from, to, kept);
          scale(pool.vz, from, to, kept);
        });
  }

  /**
   * Returns a force that pulls toward a point, by strength / distance. A particle whose speed is
   * the square root of the strength can circle the point for ever.
   *
   * @param x the point
   * @param y the point
   * @param z the point
   * @param strength usually 0 to 1; a negative one pushes away
   */
  public static Force attractor(float x, float y, float z, DoubleSupplier strength) {
    return new BulkForce(
        strength,
        (pool, from, to, now, dt) -> {
          float pull = now * dt;
          if (pull != 0) {
            attract(pool.x, pool.y, pool.z, x, y, z, pool.vx, from, to, pull);
            attract(pool.y, pool.z, pool.x, y, z, x, pool.vy, from, to, pull);
            attract(pool.z, pool.x, pool.y, z, x, y, pool.vz, from, to, pull);
          }
        });
  }

  /** One axis of the pull. Three short loops vectorise where one long one would not. */
  private static void attract(
      float[] a,
      float[] b,
      float[] c,
      float toA,
      float toB,
      float toC,
      float[] velocity,
      int from,
      int to,
      float pull) {
    for (int i = from; i < to; i++) {
      float da = toA - a[i];
      float db = toB - b[i];
      float dc = toC - c[i];
      velocity[i] += da * pull / (da * da + db * db + dc * dc + SOFTENING);
    }
  }

  /**
   * Returns a force that swirls particles round the y axis. It is strongest near the axis.
   *
   * @param strength usually -2 to 2; the sign says which way
   */
  public static Force vortex(DoubleSupplier strength) {
    return new BulkForce(
        strength,
        (pool, from, to, now, dt) -> {
          float swirl = now * dt;
          float[] x = pool.x;
          float[] z = pool.z;
          float[] vx = pool.vx;
          float[] vz = pool.vz;
          for (int i = from, end = swirl == 0 ? from : to; i < end; i++) {
            float turn = swirl / (x[i] * x[i] + z[i] * z[i] + 0.1f);
            vx[i] -= z[i] * turn;
            vz[i] += x[i] * turn;
          }
        });
  }

  /**
   * Returns a force that stirs particles, as eddies stir smoke. It neither gathers them nor thins
   * them out.
   *
   * @param strength usually 0 to 3
   */
  public static Force curl(DoubleSupplier strength) {
    return new BulkForce(
        strength, (pool, from, to, now, dt) -> CurlNoise.push(pool, from, to, now * dt));
  }

  /**
   * Returns a floor for particles to bounce on, at the height {@link #FLOOR}.
   *
   * @param present a switch that says whether the floor is there
   * @param bounce the share of its speed that a particle keeps, from 0 to 1
   */
  public static Force floor(BooleanSupplier present, DoubleSupplier bounce) {
    return new BulkForce(
        () -> present.getAsBoolean() ? bounce.getAsDouble() : Double.NaN,
        (pool, from, to, kept, dt) -> {
          for (int i = from, end = Float.isNaN(kept) ? from : to; i < end; i++) {
            if (pool.y[i] + pool.vy[i] * dt < FLOOR) {
              pool.y[i] = Math.max(FLOOR, pool.y[i]);
              pool.vy[i] = Math.abs(pool.vy[i]) * kept;
            }
          }
        });
  }

  /** The same, with a fixed strength. */
  public static Force gravity(double strength) {
    return gravity(() -> strength);
  }

  /** The same, with a fixed strength. */
  public static Force wind(double strength) {
    return wind(() -> strength);
  }

  /** The same, with a fixed strength. */
  public static Force drag(double strength) {
    return drag(() -> strength);
  }

  /** The same, with a fixed strength. */
  public static Force attractor(float x, float y, float z, double strength) {
    return attractor(x, y, z, () -> strength);
  }

  /** The same, with a fixed strength. */
  public static Force vortex(double strength) {
    return vortex(() -> strength);
  }

  /** The same, with a fixed strength. */
  public static Force curl(double strength) {
    return curl(() -> strength);
  }

  /** The same, for a floor that is always there. */
  public static Force floor(DoubleSupplier bounce) {
    return floor(() -> true, bounce);
  }

  /** The same, with a fixed bounce. */
  public static Force floor(double bounce) {
    return floor(() -> bounce);
  }

  private static void add(float[] values, int from, int to, float amount) {
    for (int i = from, end = amount == 0 ? from : to; i < end; i++) {
      values[i] += amount;
    }
  }

  private static void scale(float[] values, int from, int to, float factor) {
    for (int i = from, end = factor == 1 ? from : to; i < end; i++) {
      values[i] *= factor;
    }
  }
}
