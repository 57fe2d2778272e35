package fieldbook.internal.engine.particles;

/**
 * Noise as a sum of travelling waves. Each pushes along one axis and varies only along the other
 * two, so the sum has no divergence: it is the curl of a smooth potential.
 */
public final class CurlNoise {
  /** For each wave: turns per unit along its two axes, turns per second, and its share. */
  private static final float[][] WAVES = {
    {0.71f, 0.43f, 0.11f, 1}, {-0.52f, 0.66f, -0.09f, 1}, {0.47f, -0.79f, 0.07f, 1},
    {1.63f, -1.21f, -0.19f, 0.7f}, {1.37f, 1.49f, 0.23f, 0.7f}, {-1.13f, 1.71f, 0.17f, 0.7f},
    {-3.1f, -2.3f, 0.31f, 0.45f}, {2.2f, -3.4f, -0.37f, 0.45f}, {2.9f, 2.6f, -0.29f, 0.45f},
  };

  /** Adding this and taking it away rounds a float to a whole number, in a way that vectorises. */
  private static final float ROUNDER = 0x1.8p23f;

  private CurlNoise() {}

  public static void push(ParticleArrays pool, int from, int to, float amount) {
    for (int n = 0; n < WAVES.length && amount != 0; n += 3) {
      wave(pool.y, pool.z, pool.vx, from, to, WAVES[n], time(pool, n), amount);
      wave(pool.z, pool.x, pool.vy, from, to, WAVES[n + 1], time(pool, n + 1), amount);
      wave(pool.x, pool.y, pool.vz, from, to, WAVES[n + 2], time(pool, n + 2), amount);
    }
  }

  private static float time(ParticleArrays pool, int wave) {
    return (float) pool.loop.warp(pool.loopTime, 1 / Math.abs(WAVES[wave][2]), wave);
  }

  private static void wave(
      float[] a,
      float[] b,
      float[] velocity,
      int from,
      int to,
      float[] wave,
      float time,
      float amount) {
    float perA = wave[0];
    float perB = wave[1];
    float phase = wave[2] * time % 1 + perA;
    float height = 16 * wave[3] * amount;
    for (int i = from; i < to; i++) {
      float turns = a[i] * perA + b[i] * perB + phase;
      float part = turns - (turns + ROUNDER - ROUNDER);
      // Two parabolas, which stay within 6% of a sine.
      velocity[i] += height * part * (0.5f - Math.abs(part));
    }
  }
}
