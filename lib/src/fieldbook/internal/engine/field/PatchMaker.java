package fieldbook.internal.engine.field;

/** Fills patches with their near balls and their quadratics, for one thread. */
final class PatchMaker {
  private final FarSums sums = new FarSums();

  /** The places in the sums' bits that hold a near ball. */
  private int[] found = new int[0];

  /** For each of those, a bit for each near ball. */
  private int[] nearBits = new int[0];

  /**
   * Fills up to {@link FarSums#CAPACITY} patches, whose middles are set. What one gets does not
   * depend on the others.
   */
  void fill(BallPatch[] patches, int first, int count, PatchScale scale) {
    sums.count = count;
    for (int i = 0; i < count; i++) {
      BallPatch patch = patches[first + i];
      patch.clear();
      sums.x[i] = patch.x;
      sums.y[i] = patch.y;
      sums.z[i] = patch.z;
    }
    add(patches, first, scale, 0, scale.adding, 1);
    for (int i = 0; i < count; i++) {
      patches[first + i].addingCount = patches[first + i].nearCount;
    }
    add(patches, first, scale, scale.adding, scale.count, -1);
    for (int i = 0; i < count; i++) {
      patches[first + i].finish(scale);
    }
  }

  private void add(BallPatch[] patches, int first, PatchScale scale, int from, int to, float sign) {
    if (from == to) {
      return;
    }
    int groups = sums.add(scale, from, to);
    for (int i = 0; i < sums.count; i++) {
      patches[first + i].addFar(sums, i, sign);
    }
    for (int n = 0, count = findNear(groups, to - from); n < count; n++) {
      int place = found[n];
      BallPatch patch = patches[first + place % FarSums.CAPACITY];
      int last = Math.min(to, from + 32 * (place / FarSums.CAPACITY + 1)) - 1;
      for (int bits = nearBits[n]; bits != 0; bits &= bits - 1) {
        patch.addNear(scale.starts[last - Integer.numberOfTrailingZeros(bits)]);
      }
    }
  }

  /** Which groups hold a near ball is unpredictable, so each is written, but only some counted. */
  private int findNear(int groups, int balls) {
    int[] far = sums.far;
    if (found.length < far.length) {
      found = new int[far.length];
      nearBits = new int[far.length];
    }
    int[] places = found;
    int[] bits = nearBits;
    int count = 0;
    for (int group = 0; group < groups; group++) {
      int members = -1 >>> Math.max(0, 32 * (group + 1) - balls);
      int row = group * FarSums.CAPACITY;
      for (int place = row, end = row + sums.count; place < end; place++) {
        int near = ~far[place] & members;
        places[count] = place;
        bits[count] = near;
        count += (near | -near) >>> 31;
      }
    }
    return count;
  }
}
