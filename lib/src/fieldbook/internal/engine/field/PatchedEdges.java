package fieldbook.internal.engine.field;

/**
 * Places and shades a batch of vertices from {@link PatchedBalls}, for one thread. It first sorts
 * their edges by patch, so that each patch is asked about one run of points.
 */
final class PatchedEdges {
  /** This leaves room for the rounding of a vertex's coordinates. */
  private static final float MOST_OFF = 0.99f * PatchedBalls.ALLOWANCE;

  /** The sorted edges' two ends. The first then takes their vertices. */
  private final Batch starts = new Batch();

  private final Batch ends = new Batch();

  /** For each sorted edge, where it came in the batch. */
  private final int[] order = new int[Batch.CAPACITY];

  /** For each edge as it came, the numbers of its two ends' patches. */
  private final int[] keys = new int[Batch.CAPACITY];

  private final int[] endKeys = new int[Batch.CAPACITY];

  /** For each run, its patch's number and where it starts. One more start ends the last. */
  private final int[] runPatches = new int[Batch.CAPACITY + 1];

  private final int[] runStarts = new int[Batch.CAPACITY + 1];
  private int runs;

  /** A counter for each patch. Between batches they are all 0. */
  private int[] tallies = new int[0];

  void cross(PatchedBalls field, int[] from, int[] to, int count, float[] shares) {
    sort(field.grid, from, to, count);
    bracket(field, from, count, starts);
    bracket(field, to, count, ends);
    // Raising either sample moves the crossing toward the outer end, so these are its extremes.
    float[] lowest = starts.first;
    float[] highest = starts.second;
    divide(starts.low, ends.low, field.threshold, lowest, count);
    divide(starts.high, ends.high, field.threshold, highest, count);
    for (int n = 0; n < count; n++) {
      float one = lowest[n];
      float other = highest[n];
      // Both lie on the edge only if neither end's side of the surface is in doubt.
      boolean sure =
          Math.abs(one - other) < 2 * MOST_OFF
              && Math.abs(one - 0.5f) < 0.5f
              && Math.abs(other - 0.5f) < 0.5f;
      shares[order[n]] = sure ? (one + other) / 2 : Float.NaN;
    }
  }

  private static void divide(float[] from, float[] to, float threshold, float[] shares, int count) {
    for (int n = 0; n < count; n++) {
      shares[n] = (threshold - from[n]) / (to[n] - from[n]);
    }
  }

  /** A counting sort, which visits only the patches that these edges have. */
  private void sort(PatchGrid grid, int[] from, int[] to, int count) {
    if (tallies.length < grid.patches.length) {
      tallies = new int[grid.patches.length];
    }
    grid.findPatches(from, count, keys);
    grid.findPatches(to, count, endKeys);
    for (int n = 0; n < count; n++) {
      keys[n] += endKeys[n] & keys[n] - 1 >> 31; // The end's patch serves if the start's is 0.
    }
    int[] tally = tallies;
    int found = 0;
    for (int n = 0; n < count; n++) {
      int patch = keys[n];
      runPatches[found] = patch;
      found += tally[patch]++ - 1 >>> 31; // One more if that tally was 0.
    }
    runs = found;
    for (int run = 0; run < found; run++) {
      runStarts[run + 1] = runStarts[run] + tally[runPatches[run]];
      tally[runPatches[run]] = runStarts[run];
    }
    for (int n = 0; n < count; n++) {
      order[tally[keys[n]]++] = n;
    }
    for (int run = 0; run < found; run++) {
      tally[runPatches[run]] = 0;
    }
  }

  private void bracket(PatchedBalls field, int[] points, int count, Batch sorted) {
    float[] place = field.grid.place;
    for (int n = 0; n < count; n++) {
      int point = points[order[n]];
      sorted.x[n] = place[point & 1023];
      sorted.y[n] = place[point >> 10 & 1023];
      sorted.z[n] = place[point >> 20];
    }
    sorted.count = count;
    run(PatchKernels.BRACKET.get(), field.grid, sorted);
    field.balls.general.addToBounds(sorted);
  }

  private void run(PatchKernels.AtPoints kernel, PatchGrid grid, Batch sorted) {
    for (int run = 0; run < runs; run++) {
      kernel.run(grid.patches[runPatches[run]], sorted, runStarts[run], runStarts[run + 1]);
    }
  }

  /** A vertex where the far balls matter too much to its normal or its colour gets all of them. */
  void shade(PatchedBalls field, Batch batch, float step) {
    Batch sorted = starts;
    Batch doubtful = ends;
    int count = batch.count;
    for (int n = 0; n < count; n++) {
      int at = order[n];
      sorted.x[n] = batch.x[at];
      sorted.y[n] = batch.y[at];
      sorted.z[n] = batch.z[at];
    }
    sorted.kernelCall.makeRoomToShade(field.balls.spheres.count());
    run(PatchKernels.SHADE.get(), field.grid, sorted);
    field.balls.general.shade(sorted, step);
    doubtful.count = 0;
    for (int n = 0; n < count; n++) {
      int at = order[n];
      float gx = sorted.gx[n];
      float gy = sorted.gy[n];
      float gz = sorted.gz[n];
      batch.gx[at] = gx;
      batch.gy[at] = gy;
      batch.gz[at] = gz;
      batch.red[at] = sorted.red[n];
      batch.green[at] = sorted.green[n];
      batch.blue[at] = sorted.blue[n];
      batch.weight[at] = sorted.weight[n];
      if (!(gx * gx + gy * gy + gz * gz >= sorted.low[n] && sorted.weight[n] >= sorted.high[n])) {
        doubtful.add(sorted.x[n], sorted.y[n], sorted.z[n], at);
      }
    }
    field.balls.shade(doubtful, step);
    doubtful.answer(Kernel.Task.SHADE, batch);
  }
}
