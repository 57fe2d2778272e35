package fieldbook.base;

/**
 * Random numbers that you can get again. The same seed and index always give the same numbers, so a
 * replay or a film looks just as the window did.
 */
public final class Dice {
  private long state;

  /**
   * Starts a sequence of numbers, and returns these dice.
   *
   * @param seed usually {@code stage.seed()}
   * @param index the number of the thing that the numbers are for, such as a raindrop
   */
  public Dice start(long seed, long index) {
    state = mix(mix(seed) + index);
    return this;
  }

  /** Returns the next number, which is at least 0 and less than 1. */
  public float next() {
    state += 0x9E3779B97F4A7C15L;
    return (mix(state) >>> 40) * 0x1p-24f;
  }

  /**
   * Returns the next number, spread evenly over a range.
   *
   * @param low the smallest number that it can give
   * @param high the number that it stays below
   */
  public float between(float low, float high) {
    return low + (high - low) * next();
  }

  /**
   * Returns the next number from a bell curve. Most are near 0, the standard deviation is 1, and
   * none is beyond 3.
   */
  public float bell() {
    return (next() + next() + next() - 1.5f) * 2;
  }

  /** The SplitMix64 finaliser: each input bit flips about half of the output. */
  private static long mix(long bits) {
    long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
