package fieldbook.internal.engine.field;

import fieldbook.internal.engine.base.Workers;

/**
 * Many compact balls in the cube, of which each point visits only those that reach its tile. The
 * others add nothing there.
 */
final class TiledBalls implements BatchField {
  /** Fewer cost less for a {@link KernelCall} to cull than to sort out. */
  private static final int FEWEST_BALLS = 3000;

  /** A wide ball is in the lists of many tiles, and those would come to 64 MB. */
  private static final double MOST_LISTINGS = 16e6;

  private BallField balls = new BallField();
  private Tiles tiles = new Tiles(2, 2);

  /** One for each thread. What a tile gets does not depend on which others are filled with it. */
  private Tiles.Layers[] shares = {};

  private final Workers.Job job = this::fillShare;
  private int samples;

  static boolean appliesTo(BallField balls, int samples) {
    PackedBalls spheres = balls.spheres;
    return samples > 4 * BlockSearch.CUBE_BLOCK
        && spheres.falloff == StandardFalloff.COMPACT
        && spheres.count() >= FEWEST_BALLS
        && tilesReached(spheres) < MOST_LISTINGS;
  }

  /** About how many tiles the balls reach, all counted together. */
  private static double tilesReached(PackedBalls spheres) {
    double sum = 0;
    for (int b = 0; b < spheres.end; b += PackedBalls.STRIDE) {
      double across = Math.min(20, 1 + 20 / Math.sqrt(spheres.data[b + PackedBalls.FADE]));
      sum += across * across * across;
    }
    return sum;
  }

  /** Readies it for these balls as they now are. */
  TiledBalls over(BallField field, int samples, Workers workers) {
    balls = field;
    if (samples != this.samples) {
      // About sixteen tiles fit along an axis.
      long bits = Math.round(Math.log(samples) / Math.log(2)) - 4;
      layOut(new Tiles(samples, 1 << Math.max(2, (int) bits)), workers.threads());
      this.samples = samples;
    }
    tiles.clear();
    workers.run(shares.length, job);
    return this;
  }

  private void layOut(Tiles fresh, int threads) {
    int count = Math.min(threads, fresh.across);
    shares = new Tiles.Layers[count];
    for (int n = 0; n < count; n++) {
      int first = Workers.shareStart(n, count, fresh.across);
      shares[n] = fresh.new Layers(first, Workers.shareStart(n + 1, count, fresh.across));
    }
    tiles = fresh;
  }

  private void fillShare(int share, int worker) {
    PackedBalls spheres = balls.spheres;
    float core = tiles.side / 2 + balls.slack(tiles.side / 2);
    for (int b = 0; b < spheres.end; b += PackedBalls.STRIDE) {
      float reach = 1.001f / (float) Math.sqrt(spheres.data[b + PackedBalls.FADE]);
      shares[share].list(spheres, b, reach, core);
    }
  }

  /** Each box must be one of a {@link BlockSearch}'s blocks, so that it fills tiles or fits one. */
  @Override
  public void bound(Batch batch, float half, float halfDepth) {
    if (2 * half > tiles.side) {
      balls.bound(batch, half, halfDepth);
      return;
    }
    byTile(Kernel.Task.BOUND, batch, half + balls.slack(half));
    balls.general.bound(batch, (float) Math.sqrt(3) * half);
  }

  @Override
  public void shade(Batch batch, float step) {
    byTile(Kernel.Task.SHADE, batch, 0);
    balls.general.shade(batch, step);
  }

  @Override
  public void sample(Batch batch) {
    byTile(Kernel.Task.SAMPLE, batch, 0);
    balls.general.sample(batch);
  }

  /** Does a task with each tile's near balls alone. */
  private void byTile(Kernel.Task task, Batch batch, float half) {
    TileSorter sorter = batch.buckets();
    Batch part = sorter.part;
    sorter.sort(batch, tiles);
    for (int tile = sorter.next(batch); tile >= 0; tile = sorter.next(batch)) {
      part.kernelCall.run(
          task, balls.spheres, tiles.near[tile], tiles.nearCounts[tile], part, half);
      part.answer(task, batch);
    }
  }

  @Override
  public float at(float x, float y, float z) {
    return balls.at(x, y, z);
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
