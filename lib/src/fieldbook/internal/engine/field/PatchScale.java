package fieldbook.internal.engine.field;

/**
 * What all patches of one size have in common: which balls are far from them. It holds the balls as
 * one array for each quantity, with those that add before those that dig.
 */
final class PatchScale {
  /** No far ball is this close to a middle. */
  float apart;

  /** The share of its terms' sizes by which two ways of adding up the balls can differ. */
  float rounding;

  /** The balls' data, and where each ball starts in it. */
  float[] data = new float[0];

  int[] starts = new int[0];

  float[] x = new float[0];
  float[] y = new float[0];
  float[] z = new float[0];
  float[] strengths = new float[0];

  /** A ball is near a middle whose squared distance is at most this. */
  float[] reaches = new float[0];

  int count;

  /** So many of the first balls add. */
  int adding;

  /**
   * Readies it for these balls as they now are.
   *
   * @param apart a far ball is more than this from the middle
   * @param faint and its influence there is less than this
   */
  void prepare(PackedBalls spheres, float apart, float faint) {
    this.apart = apart;
    data = spheres.data;
    count = spheres.count();
    // Each of the two sums may be off by half an ulp a term, and by a few more within a term.
    rounding = 1.1f * (count + 32) * Math.ulp(1f);
    if (starts.length < count) {
      makeRoom(2 * count);
    }
    float least = apart * apart;
    adding = 0;
    int digging = count;
    for (int b = 0; b < spheres.end; b += PackedBalls.STRIDE) {
      float strength = data[b + PackedBalls.STRENGTH];
      int n = strength >= 0 ? adding++ : --digging;
      starts[n] = b;
      x[n] = data[b + PackedBalls.X];
      y[n] = data[b + PackedBalls.Y];
      z[n] = data[b + PackedBalls.Z];
      strengths[n] = Math.abs(strength);
      reaches[n] = Math.max(least, Math.abs(strength) / faint);
    }
  }

  private void makeRoom(int room) {
    x = new float[room];
    y = new float[room];
    z = new float[room];
    strengths = new float[room];
    reaches = new float[room];
    starts = new int[room];
  }
}
