package fieldbook.base;

/** Random numbers that can be rewound to any numbered throw, so that replays agree. */
public final class Dice {
  private long state;

  /** Starts the sequence that belongs to item {@code index} under {@code seed}. */
  public Dice start(long seed, long index) {
    state = mix(mix(seed) + index);
    return this;
  }

  /** Evenly from 0 up to 1. */
  public float next() {
    state += 0x9E3779B97F4A7C15L;
    return (mix(state) >>> 40) * 0x1p-24f;
  }

  public float between(float low, float high) {
    return low + (high - low) * next();
  }

  /** Bell-shaped about 0, with a standard deviation of 1. */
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
