package fieldbook.internal.engine.field;

import fieldbook.internal.engine.base.Workers;
import java.util.Arrays;

/**
 * Many balls in the cube, of which each point visits only those near its tile. Compact balls that
 * are not near add nothing. Others go into a {@link FarFieldExpansion}, which serves for bounds and
 * shading; samples, and so vertices and triangles, stay exact.
 */
final class TiledBalls implements BatchField {
  /** Fewer cost less to add up, or for a {@link KernelCall} to cull, than to sort out. */
  private static final int FEWEST_BALLS = 80;

  private static final int FEWEST_COMPACT = 3000;

  /** A wide ball is in the lists of many tiles, and those would come to 64 MB. */
  private static final double MOST_LISTINGS = 16e6;

  /** So many balls are asked how much of the threshold the others give where they are. */
  private static final int PROBES = 8;

  /**
   * Past this share the field is so flat at its surface that a quadratic leaves most points in
   * doubt.
   */
  private static final float DENSEST = 0.7f;

  /** The share of the threshold by which one far ball may be off. */
  private static final float ALLOWED = 0.003f;

  private BallField balls = new BallField();
  private Tiles tiles = new Tiles(2, 2);

  /** One for each thread. What a tile gets does not depend on which others are filled with it. */
  private Tiles.Layers[] shares = {};

  private FarFieldSums[] sums = {};

  /** For each tile, the sums that hold it. */
  private FarFieldSums[] sumsOfTiles = {};

  private final Workers.Job job = this::fillShare;
  private float allowed;
  private int samples;
  private boolean compact;

  static boolean appliesTo(BallField balls, int samples, float threshold) {
    PackedBalls spheres = balls.spheres;
    int count = spheres.count();
    return samples > 4 * BlockSearch.CUBE_BLOCK
        && switch (spheres.falloff) {
          case COMPACT -> count >= FEWEST_COMPACT && tilesReached(spheres) < MOST_LISTINGS;
          case INVERSE_SQUARE ->
              count >= FEWEST_BALLS
                  && threshold > 0
                  && background(spheres, threshold) < DENSEST * threshold;
          case INVERSE, DIAMOND -> false;
        };
  }

  /** About how many tiles the compact balls reach, all counted together. */
  private static double tilesReached(PackedBalls spheres) {
    double sum = 0;
    for (int b = 0; b < spheres.end; b += PackedBalls.STRIDE) {
      double across = Math.min(20, 1 + 20 / Math.sqrt(spheres.data[b + PackedBalls.FADE]));
      sum += across * across * across;
    }
    return sum;
  }

  /** What the other balls add up to at a ball, on average. A close neighbour counts for little. */
  private static float background(PackedBalls spheres, float threshold) {
    float[] ball = spheres.data;
    float sum = 0;
    for (int probe = 0; probe < PROBES; probe++) {
      int at = spheres.count() * probe / PROBES * PackedBalls.STRIDE;
      for (int b = 0; b < spheres.end; b += PackedBalls.STRIDE) {
        float squared =
            PackedBalls.squared(
                ball[at + PackedBalls.X] - ball[b + PackedBalls.X],
                ball[at + PackedBalls.Y] - ball[b + PackedBalls.Y],
                ball[at + PackedBalls.Z] - ball[b + PackedBalls.Z]);
        sum += Math.min(threshold / 20, Math.abs(ball[b + PackedBalls.STRENGTH]) / squared);
      }
    }
    return sum / PROBES;
  }

  /** Readies it for these balls as they now are. */
  TiledBalls over(BallField field, int samples, float threshold, Workers workers) {
    balls = field;
    compact = field.spheres.falloff == StandardFalloff.COMPACT;
    // About eight tiles fit along an axis; sixteen for compact balls.
    long bits = Math.round(Math.log(samples) / Math.log(2)) - (compact ? 4 : 3);
    int side = 1 << Math.max(2, (int) bits);
    if (samples != this.samples || side != tiles.samples) {
      layOut(new Tiles(samples, side), workers.threads());
      this.samples = samples;
    }
    allowed = ALLOWED * Math.abs(threshold);
    tiles.clear();
    workers.run(shares.length, job);
    return this;
  }

  private void layOut(Tiles fresh, int threads) {
    int count = Math.min(threads, fresh.across);
    shares = new Tiles.Layers[count];
    sums = new FarFieldSums[count];
    sumsOfTiles = new FarFieldSums[fresh.count];
    for (int n = 0; n < count; n++) {
      int first = Workers.shareStart(n, count, fresh.across);
      shares[n] = fresh.new Layers(first, Workers.shareStart(n + 1, count, fresh.across));
      sums[n] = new FarFieldSums(fresh, shares[n]);
      Arrays.fill(sumsOfTiles, shares[n].firstTile(), fresh.count, sums[n]);
    }
    tiles = fresh;
  }

  private void fillShare(int share, int worker) {
    PackedBalls spheres = balls.spheres;
    if (!compact) {
      sums[share].sort(spheres, allowed);
      return;
    }
    float core = tiles.side / 2 + balls.slack(tiles.side / 2);
    for (int b = 0; b < spheres.end; b += PackedBalls.STRIDE) {
      float reach = 1.001f / (float) Math.sqrt(spheres.data[b + PackedBalls.FADE]);
      shares[share].list(spheres, b, reach, core);
    }
  }

  private TileSorter sort(Batch batch) {
    TileSorter buckets = batch.buckets();
    buckets.sort(batch, tiles);
    return buckets;
  }

  private void runNear(Kernel.Task task, int tile, Batch part, float half) {
    part.sweep.run(task, balls.spheres, tiles.near[tile], tiles.nearCounts[tile], part, half);
  }

  /** Each box must be one of a {@link BlockSearch}'s blocks, so that it fills tiles or fits one. */
  @Override
  public void bound(Batch batch, float half, float halfDepth) {
    if (2 * half > tiles.side) {
      balls.bound(batch, half, halfDepth);
      return;
    }
    if (compact) {
      byTile(Kernel.Task.BOUND, batch, half + balls.slack(half));
    } else {
      boundFar(batch, half + balls.slack(half));
    }
    balls.others.bound(batch, (float) Math.sqrt(3) * half);
  }

  private void boundFar(Batch batch, float half) {
    float rounding = (balls.spheres.count() + 16) * Math.ulp(1f);
    TileSorter buckets = sort(batch);
    Batch part = buckets.part;
    for (int tile = buckets.next(batch); tile >= 0; tile = buckets.next(batch)) {
      FarFieldSums far = sumsOfTiles[tile];
      if (far.cancels[far.indexOf(tile)]) {
        part.sweep.run(Kernel.Task.BOUND, balls.spheres, part, half, half);
        part.answer(Kernel.Task.BOUND, batch);
      } else {
        runNear(Kernel.Task.BOUND, tile, part, half);
        buckets.far.of(far, tile).bound(part, batch, half, rounding);
      }
    }
  }

  @Override
  public void shade(Batch batch, float step) {
    if (compact) {
      byTile(Kernel.Task.SHADE, batch, 0);
    } else {
      shadeFar(batch);
    }
    balls.others.shade(batch, step);
  }

  private void shadeFar(Batch batch) {
    TileSorter buckets = sort(batch);
    Batch doubtful = buckets.rest;
    doubtful.count = 0;
    for (int tile = buckets.next(batch); tile >= 0; tile = buckets.next(batch)) {
      runNear(Kernel.Task.SHADE, tile, buckets.part, 0);
      buckets.far.of(sumsOfTiles[tile], tile).shade(buckets.part, batch, doubtful);
    }
    doubtful.sweep.run(Kernel.Task.SHADE, balls.spheres, doubtful, 0, 0);
    doubtful.answer(Kernel.Task.SHADE, batch);
  }

  /** Does a task with each tile's near balls alone. */
  private void byTile(Kernel.Task task, Batch batch, float half) {
    TileSorter buckets = sort(batch);
    for (int tile = buckets.next(batch); tile >= 0; tile = buckets.next(batch)) {
      runNear(task, tile, buckets.part, half);
      buckets.part.answer(task, batch);
    }
  }

  @Override
  public float at(float x, float y, float z) {
    return balls.at(x, y, z);
  }

  @Override
  public void sample(Batch batch) {
    if (compact) {
      byTile(Kernel.Task.SAMPLE, batch, 0);
      balls.others.sample(batch);
    } else {
      balls.sample(batch);
    }
  }

  @Override
  public boolean isColored() {
    return true;
  }

  @Override
  public boolean isBounded() {
    return true;
  }
}
