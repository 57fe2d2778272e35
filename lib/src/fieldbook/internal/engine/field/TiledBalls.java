package fieldbook.internal.engine.field;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * Many balls in the cube, of which each point visits only those near it. A tree of tiles hands the
 * lists down. Compact balls that are not near add nothing. Others go into an {@link
 * FarFieldExpansion}, which serves for bounds and shading; samples, and so vertices and triangles,
 * stay exact.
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

  /** With more, the smallest tiles are halved once again. */
  private static final int CROWD = 3000;

  /** The share of the threshold by which one far ball may be off. */
  private static final float ALLOWED = 0.003f;

  private static final class Tile {
    final FarFieldExpansion expansion = new FarFieldExpansion();
    volatile long version;
  }

  /** For tiles whose side in samples is each power of two, those that have been needed. */
  private final List<AtomicReferenceArray<Tile>> tiles = new ArrayList<>();

  private final FarFieldExpansion everything = new FarFieldExpansion();
  private BallField balls = new BallField();
  private long version;
  private int samples;
  private int smallest;
  private int largest;
  private float spacing;
  private float allowed;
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
  TiledBalls over(BallField field, int samples, float threshold) {
    balls = field;
    version++;
    spacing = 2f / (samples - 1);
    allowed = ALLOWED * Math.abs(threshold);
    everything.holdAll(field.spheres);

    compact = field.spheres.falloff == StandardFalloff.COMPACT;
    // About eight of the smallest tiles fit along an axis; sixteen for a crowd or compact balls.
    int halvings = compact || everything.count > CROWD ? 4 : 3;
    smallest = Math.max(2, (int) Math.round(Math.log(samples) / Math.log(2)) - halvings);
    largest = 31 - Integer.numberOfLeadingZeros(samples - 1);
    if (samples != this.samples) {
      this.samples = samples;
      tiles.clear();
      for (int bits = 0; bits <= largest; bits++) {
        tiles.add(new AtomicReferenceArray<>(bits < largest - 4 ? 0 : Grid.cubed(across(bits))));
      }
    }
    return this;
  }

  private int across(int bits) {
    return (samples - 1 >> bits) + 1;
  }

  /** Whichever thread first needs a tile works it out. */
  private FarFieldExpansion tile(int bits, int i, int j, int k, TileSorter buckets) {
    int index = (k * across(bits) + j) * across(bits) + i;
    if (tiles.get(bits).get(index) == null) {
      tiles.get(bits).compareAndSet(index, null, new Tile());
    }
    Tile tile = tiles.get(bits).get(index);
    if (tile.version != version) {
      FarFieldExpansion whole =
          bits == largest ? everything : tile(bits + 1, i / 2, j / 2, k / 2, buckets);
      synchronized (tile) {
        if (tile.version != version) {
          float half = spacing * (1 << bits) / 2;
          tile.expansion.inherit(whole, middle(i, bits), middle(j, bits), middle(k, bits), half);
          int[] room = buckets.room(whole.count + 1);
          if (compact) {
            tile.expansion.keepReaching(whole, balls.spheres, half + balls.slack(half), room);
          } else {
            tile.expansion.absorb(whole, balls.spheres, half, bits > smallest, allowed, room);
          }
          tile.version = version;
        }
      }
    }
    return tile.expansion;
  }

  /** A tile reaches half a cell past its outermost samples. */
  private float middle(int index, int bits) {
    return ((index + 0.5f) * (1 << bits) - 0.5f) * spacing - 1;
  }

  private TileSorter sort(Batch batch, int bits) {
    TileSorter buckets = batch.buckets();
    buckets.sort(batch, -1 - spacing / 2, 1 / (spacing * (1 << bits)), across(bits));
    return buckets;
  }

  private FarFieldExpansion tile(int bits, int key, TileSorter buckets) {
    int across = across(bits);
    return tile(bits, key % across, key / across % across, key / across / across, buckets);
  }

  /** Each box must be one of a {@link BlockSearch}'s blocks, which never straddle two tiles. */
  @Override
  public void bound(Batch batch, float half, float halfDepth) {
    int block = Integer.numberOfTrailingZeros(Math.round(2 * half / spacing) + 1);
    int bits = Math.max(smallest, block + 1);
    if (compact) {
      byTile(Kernel.Task.BOUND, batch, bits, half + balls.slack(half));
    } else {
      boundFar(batch, bits, half);
    }
    balls.others.bound(batch, (float) Math.sqrt(3) * half);
  }

  private void boundFar(Batch batch, int bits, float half) {
    float wide = half + balls.slack(half);
    float rounding = (everything.count + 16) * Math.ulp(1f);
    TileSorter buckets = sort(batch, bits);
    Batch part = buckets.part;
    for (int key = buckets.next(batch); key >= 0; key = buckets.next(batch)) {
      FarFieldExpansion tile = tile(bits, key, buckets);
      FarFieldExpansion seen = tile.cancels ? everything : tile;
      part.sweep.run(Kernel.Task.BOUND, balls.spheres, seen.near, seen.count, part, wide);
      seen.bound(part, batch, wide, tile.cancels ? 0 : rounding);
    }
  }

  @Override
  public void shade(Batch batch, float step) {
    if (compact) {
      byTile(Kernel.Task.SHADE, batch, smallest, 0);
    } else {
      shadeFar(batch);
    }
    balls.others.shade(batch, step);
  }

  private void shadeFar(Batch batch) {
    TileSorter buckets = sort(batch, smallest);
    Batch part = buckets.part;
    Batch doubtful = buckets.rest;
    doubtful.count = 0;
    for (int key = buckets.next(batch); key >= 0; key = buckets.next(batch)) {
      FarFieldExpansion tile = tile(smallest, key, buckets);
      part.sweep.run(Kernel.Task.SHADE, balls.spheres, tile.near, tile.count, part, 0);
      tile.shade(part, batch, doubtful);
    }
    doubtful.sweep.run(Kernel.Task.SHADE, balls.spheres, doubtful, 0, 0);
    doubtful.answer(Kernel.Task.SHADE, batch);
  }

  /** Does a task with each tile's near balls alone. */
  private void byTile(Kernel.Task task, Batch batch, int bits, float half) {
    TileSorter buckets = sort(batch, bits);
    for (int key = buckets.next(batch); key >= 0; key = buckets.next(batch)) {
      FarFieldExpansion tile = tile(bits, key, buckets);
      batch.sweep.run(task, balls.spheres, tile.near, tile.count, buckets.part, half);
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
      byTile(Kernel.Task.SAMPLE, batch, smallest, 0);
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
