package fieldbook.internal.engine.field;

import java.util.Arrays;

/**
 * Which compact balls may reach a box, as one bit for each ball, so that their order is kept.
 *
 * <p>Each axis is cut into bins. For each bin we keep the balls that have begun by it, and those
 * that have not ended before it. A box's balls are in six such sets at once.
 */
final class ReachIndex {
  private static final int BINS = 64;

  /** For each axis and bin, a set of balls. */
  private long[][][] begun = new long[3][BINS][0];

  private long[][][] unended = new long[3][BINS][0];
  private final float[] origin = new float[3];
  private final float[] binsAUnit = new float[3];
  private long version = -1;

  /** Brings it up to date. Whichever thread comes first does the work. */
  synchronized void update(PackedBalls spheres) {
    if (version == spheres.version) {
      return;
    }
    int words = spheres.words();
    if (begun[0][0].length < words) {
      begun = new long[3][BINS][2 * words];
      unended = new long[3][BINS][2 * words];
    }
    for (int axis = 0; axis < 3; axis++) {
      layOut(spheres, axis);
      fillBins(spheres, axis, words);
    }
    version = spheres.version;
  }

  private void layOut(PackedBalls spheres, int axis) {
    float least = Float.POSITIVE_INFINITY;
    float most = Float.NEGATIVE_INFINITY;
    for (int b = 0; b < spheres.end; b += PackedBalls.STRIDE) {
      least = Math.min(least, spheres.data[b + axis]);
      most = Math.max(most, spheres.data[b + axis]);
    }
    float margin = reach(spheres, 0);
    origin[axis] = least - margin;
    binsAUnit[axis] = BINS / (most - least + 2 * margin);
  }

  private void fillBins(PackedBalls spheres, int axis, int words) {
    long[][] begins = begun[axis];
    long[][] ends = unended[axis];
    for (int bin = 0; bin < BINS; bin++) {
      Arrays.fill(begins[bin], 0, words, 0);
      Arrays.fill(ends[bin], 0, words, 0);
    }
    for (int ball = 0, b = 0; b < spheres.end; ball++, b += PackedBalls.STRIDE) {
      float reach = reach(spheres, b);
      begins[bin(axis, spheres.data[b + axis] - reach)][ball >> 6] |= 1L << ball;
      ends[bin(axis, spheres.data[b + axis] + reach)][ball >> 6] |= 1L << ball;
    }
    for (int bin = 1; bin < BINS; bin++) {
      include(begins[bin - 1], begins[bin], words);
      include(ends[BINS - bin], ends[BINS - bin - 1], words);
    }
  }

  /** 2r, and a little for rounding. */
  private static float reach(PackedBalls spheres, int b) {
    return 1.001f / (float) Math.sqrt(spheres.data[b + PackedBalls.FADE])
        + 4 * Math.ulp(spheres.farthest);
  }

  private static void include(long[] these, long[] into, int words) {
    for (int word = 0; word < words; word++) {
      into[word] |= these[word];
    }
  }

  private int bin(int axis, float place) {
    return Math.max(0, Math.min(BINS - 1, (int) ((place - origin[axis]) * binsAUnit[axis])));
  }

  /** Sets the bits of the balls that may reach the box of this middle and reach. */
  void find(float[] middle, float[] reach, long[] into, int words) {
    Arrays.fill(into, 0, words, -1);
    for (int axis = 0; axis < 3; axis++) {
      long[] begins = begun[axis][bin(axis, middle[axis] + reach[axis])];
      long[] ends = unended[axis][bin(axis, middle[axis] - reach[axis])];
      for (int word = 0; word < words; word++) {
        into[word] &= begins[word] & ends[word];
      }
    }
  }
}
