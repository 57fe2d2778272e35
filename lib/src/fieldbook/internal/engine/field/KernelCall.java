package fieldbook.internal.engine.field;

import static fieldbook.internal.engine.field.PackedBalls.STRIDE;

import fieldbook.internal.engine.base.VectorSwitch;

/**
 * What a {@link Kernel} is to do next: these balls, against this run of a batch's points.
 *
 * <p>A compact ball that reaches none of the points adds exactly 0, so leaving it out changes no
 * bit of the sums. Points that are close in a batch are close in space. So a run is cut into
 * quarters, each quarter keeps only the balls that reach its box, and so on down.
 */
final class KernelCall {
  private static final int SHORTEST_RUN = 32;
  private static final int PARTS = 4;

  /** So few balls cost less to add up than to sort out. */
  private static final int FEW_BALLS = 12;

  PackedBalls spheres = new PackedBalls();

  /** The first {@link #count} are where the balls start in the spheres' data, in their order. */
  int[] near = new int[0];

  int count;
  int from;
  int to;

  /** For bounds under r/d: a distance's share that covers its rounding and a sample's. */
  static final float ROUNDING = 1e-6f;

  /** For bounds: how far each box reaches from its point, across and in depth. */
  float half;

  float halfDepth;

  /** Scratch for the vector loops that shade: one vector for each ball. */
  float[] influences = new float[Batch.CAPACITY];

  private int[] all = new int[0];
  private int[] kept = new int[0];
  private long[] candidates = new long[0];
  private int[] places = new int[0];

  /** For each axis, the least and the most of each shortest run's points. */
  private final float[][] spans = new float[3][2 * Batch.CAPACITY / SHORTEST_RUN];

  private final float[] middle = new float[3];
  private final float[] reach = new float[3];

  /** Does a task for all of a batch's points. */
  void run(Kernel.Task task, PackedBalls spheres, Batch batch, float half, float halfDepth) {

    this.spheres = spheres;
    this.half = half;
    this.halfDepth = halfDepth;
    int balls = spheres.count();
    if (all.length <= balls) {
      kept = new int[2 * balls + 1];
      candidates = new long[2 * spheres.words() + 1];
      places = new int[candidates.length];
      all = PackedBalls.starts(2 * balls + 1);
    }
    if (batch.count == 0) {
      return;
    }
    if (task == Kernel.Task.SHADE && spheres.falloff == StandardFalloff.INVERSE_SQUARE) {
      makeRoomToShade(balls);
    }
    // With no ball there are only zeros to write, and no vector loop is worth warming up for that.
    VectorSwitch<Kernel> versions = Kernels.of(task, spheres.falloff);
    Kernel kernel = balls == 0 ? versions.plain() : versions.get();
    if (spheres.falloff != StandardFalloff.COMPACT || balls <= FEW_BALLS / PARTS) {
      call(kernel, batch, all, balls, 0, batch.count);
      return;
    }
    measure(batch.x, batch.count, spans[0]);
    measure(batch.y, batch.count, spans[1]);
    measure(batch.z, batch.count, spans[2]);
    spheres.index.update(spheres);
    divide(kernel, batch, 0, Batch.CAPACITY);
  }

  /** The same with only some of the balls, and cubes for boxes. */
  void run(Kernel.Task task, PackedBalls spheres, int[] some, int count, Batch batch, float half) {
    this.spheres = spheres;
    this.half = half;
    this.halfDepth = half;
    call(Kernels.of(task, spheres.falloff).get(), batch, some, count, 0, batch.count);
  }

  void makeRoomToShade(int balls) {
    if (influences.length < balls * Batch.SLACK) {
      influences = new float[2 * balls * Batch.SLACK];
    }
  }

  /** The radius of the sphere round each box. */
  float radius() {
    return (float) Math.sqrt(2 * half * half + halfDepth * halfDepth);
  }

  private void call(Kernel kernel, Batch batch, int[] near, int count, int from, int to) {
    this.near = near;
    this.count = count;
    this.from = from;
    this.to = to;
    kernel.run(this, batch);
  }

  private void divide(Kernel kernel, Batch batch, int first, int length) {
    int end = Math.min(first + length, batch.count);
    int words = spheres.words();
    enclose(first, end);
    spheres.index.find(middle, reach, candidates, words);
    int found = 0;
    for (int word = 0; word < words && found <= FEW_BALLS && length > SHORTEST_RUN; word++) {
      found += Long.bitCount(candidates[word]);
    }
    if (found <= FEW_BALLS) {
      int reaching =
          spheres.reaching(
              kept,
              list(words),
              kept,
              middle[0],
              middle[1],
              middle[2],
              reach[0],
              reach[1],
              reach[2]);
      call(kernel, batch, kept, reaching, first, end);
      return;
    }
    for (int part = first; part < end; part += length / PARTS) {
      divide(kernel, batch, part, length / PARTS);
    }
  }

  private static void measure(float[] values, int count, float[] span) {
    for (int first = 0; first < count; first += SHORTEST_RUN) {

      int least = Integer.MAX_VALUE;
      int most = Integer.MIN_VALUE;
      for (int i = first, end = Math.min(count, first + SHORTEST_RUN); i < end; i++) {
        int rank = rank(Float.floatToRawIntBits(values[i]));
        least = Math.min(least, rank);
        most = Math.max(most, rank);
      }
      span[2 * first / SHORTEST_RUN] = Float.intBitsToFloat(rank(least));
      span[2 * first / SHORTEST_RUN + 1] = Float.intBitsToFloat(rank(most));
    }
  }

  /** Turns a float's bits into an int of the same order, and back. Ints compare with no branch. */
  private static int rank(int bits) {
    return bits ^ (bits >> 31 >>> 1);
  }

  private void enclose(int first, int end) {
    for (int axis = 0; axis < 3; axis++) {
      float least = Float.POSITIVE_INFINITY;
      float most = Float.NEGATIVE_INFINITY;
      for (int run = first / SHORTEST_RUN; run * SHORTEST_RUN < end; run++) {
        least = Math.min(least, spans[axis][2 * run]);
        most = Math.max(most, spans[axis][2 * run + 1]);
      }
      middle[axis] = (least + most) / 2;
      reach[axis] = (most - least) / 2 + half + 2 * Math.ulp(Math.abs(least) + Math.abs(most));
    }
  }

  /** Which words hold a ball is unpredictable, so neither loop branches on it. */
  private int list(int words) {
    int filled = 0;
    int total = 0;
    for (int word = 0; word < words; word++) {
      long bits = candidates[word];
      candidates[filled] = bits;
      places[filled] = 64 * word;
      filled += (int) ((bits | -bits) >>> 63);
      total += Long.bitCount(bits);
    }
    for (int n = 0, at = 0; n < total; n++) {
      long bits = candidates[at];
      kept[n] = (places[at] + Long.numberOfTrailingZeros(bits)) * STRIDE;
      bits &= bits - 1;
      candidates[at] = bits;
      at += 1 - (int) ((bits | -bits) >>> 63);
    }
    return total;
  }
}
