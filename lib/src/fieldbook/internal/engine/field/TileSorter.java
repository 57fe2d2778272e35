package fieldbook.internal.engine.field;

import java.util.Arrays;

/** Hands out a batch's points tile by tile. */
final class TileSorter {
  /**
   * Added to a small float of either sign, this leaves the nearest whole number in its low bits.
   */
  private static final float ROUNDER = 0x1.8p23f;

  /** One tile's points, each tagged with its place in the batch. */
  final Batch part = new Batch();

  /**
   * For each tile, one more than its last point; and for each point, the same of the one before it.
   */
  private int[] last = new int[0];

  private final int[] before = new int[Batch.CAPACITY];
  private final int[] filled = new int[Batch.CAPACITY];
  private int left;

  /** The number of each point's tile, in the low bits of a float. */
  private final float[] keys = new float[Batch.CAPACITY];

  /** Every point must lie in a tile. */
  void sort(Batch batch, Tiles tiles) {
    if (last.length < tiles.count || left > 0) {
      last = new int[tiles.count];
    }
    int points = batch.count;
    Arrays.fill(keys, 0, points, ROUNDER);
    addIndices(batch.x, points, tiles, 1);
    addIndices(batch.y, points, tiles, tiles.across);
    addIndices(batch.z, points, tiles, tiles.across * tiles.across);
    int[] lastOf = last;
    int count = 0;
    for (int i = 0; i < points; i++) {
      int key = Float.floatToRawIntBits(keys[i]) - Float.floatToRawIntBits(ROUNDER);
      int earlier = lastOf[key];
      before[i] = earlier;
      filled[count] = key;
      count += earlier - 1 >>> 31;
      lastOf[key] = i + 1;
    }
    left = count;
  }

  /** Rounding by a large number, unlike a cast, lets the JIT compiler vectorise the loop. */
  private void addIndices(float[] coordinates, int points, Tiles tiles, float stride) {
    float scale = 1 / tiles.side;
    float firstMiddle = tiles.origin + tiles.side / 2;
    for (int i = 0; i < points; i++) {
      float rounded = (coordinates[i] - firstMiddle) * scale + ROUNDER;
      keys[i] += (rounded - ROUNDER) * stride;
    }
  }

  /**
   * Fills {@link #part} with another tile's points, and returns that tile's number; -1 if there is
   * none.
   */
  int next(Batch batch) {
    if (left == 0) {
      return -1;
    }
    int key = filled[--left];
    int count = 0;
    for (int i = last[key] - 1; i >= 0; i = before[i] - 1) {
      part.x[count] = batch.x[i];
      part.y[count] = batch.y[i];
      part.z[count] = batch.z[i];
      part.tag[count++] = i;
    }
    part.count = count;
    last[key] = 0;
    return key;
  }
}
