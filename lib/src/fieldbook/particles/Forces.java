package fieldbook.particles;

import fieldbook.internal.engine.particles.BulkForce;
import fieldbook.internal.engine.particles.CurlNoise;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;

/**
 * The usual forces. Each reads its strength anew at every step, so give it a parameter, or a
 * number.
 */
public final class Forces {
  /** The height of the floor. */
  public static final float FLOOR = -0.9f;

  /** Keeps a pull finite at its centre: roughly the square of the attractor's own radius. */
  private static final float SOFTENING = 0.004f;

  private Forces() {}

  /** A downward acceleration. */
  public static Force gravity(DoubleSupplier strength) {
    return new BulkForce(strength, (pool, from, to, now, dt) -> add(pool.vy, from, to, -now * dt));
  }

  /** An acceleration along x. */
  public static Force wind(DoubleSupplier strength) {
    return new BulkForce(strength, (pool, from, to, now, dt) -> add(pool.vx, from, to, now * dt));
  }

  /** Slows a particle by a factor of e every {@code 1 / strength} seconds. */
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

  /** A pull of strength / distance toward a point. Every circular orbit has speed √strength. */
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

  /** A push round the y axis, strongest near it. */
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

  /** Drifting eddies that neither gather particles nor thin them out. */
  public static Force curl(DoubleSupplier strength) {
    return new BulkForce(
        strength, (pool, from, to, now, dt) -> CurlNoise.push(pool, from, to, now * dt));
  }

  /** A floor, while {@code present}, that gives back the share {@code bounce} of a fall's speed. */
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

  /** The same forces, of a strength that never changes. */
  public static Force gravity(double strength) {
    return gravity(() -> strength);
  }

  public static Force wind(double strength) {
    return wind(() -> strength);
  }

  public static Force drag(double strength) {
    return drag(() -> strength);
  }

  public static Force attractor(float x, float y, float z, double strength) {
    return attractor(x, y, z, () -> strength);
  }

  public static Force vortex(double strength) {
    return vortex(() -> strength);
  }

  public static Force curl(double strength) {
    return curl(() -> strength);
  }

  /** A floor that is always there. */
  public static Force floor(DoubleSupplier bounce) {
    return floor(() -> true, bounce);
  }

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
