package fieldbook.internal.engine.field;

import fieldbook.internal.engine.base.GrowingInts;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A grid that is cut into tiles of 4 by 4 by 4 leaves, each of 4 by 4 by 4 points, with a {@link
 * Patch} for each leaf that the surface may touch. Threads may write at the same time to different
 * layers of tiles.
 *
 * <p>The 64 parts of a tile or of a leaf are numbered in reading order, so a long has a bit for
 * each.
 */
final class PatchGrid {
  /** A leaf's side and a tile's, in points. */
  static final int LEAF = 4;

  static final int TILE = 4 * LEAF;
  static final int PARTS = 64;

  /** The patches of one layer of tiles. */
  static final class Layer {
    /** Those from {@link #count} on are spares, and hold an earlier frame's contents. */
    Patch[] patches = {};

    int count;

    /** The place among them of each leaf's patch, in the order of the tiles and their leaves. */
    final GrowingInts ofLeaves = new GrowingInts();

    /** Takes one more patch, and returns its place. */
    int add() {
      if (count == patches.length) {
        patches = Arrays.copyOf(patches, 2 * count + PARTS);
        for (int n = count; n < patches.length; n++) {
          patches[n] = new Patch();
        }
      }
      return count++;
    }
  }

  final int samples;

  /** Tiles along an axis. */
  final int across;

  final Layer[] layers;

  /** Where points lie along any axis, counted from the ghost. Both ghosts are at NaN. */
  final float[] place;

  /** For each axis, and each place of a leaf along it, that coordinate of all the leaf's points. */
  final float[][] leafPoints = new float[3][];

  /** The same for each place of a tile, and the middles of its leaves. */
  final float[][] leafMiddles = new float[3][];

  /** All the patches, once they are {@link #join}ed. The first is for points that have none. */
  Patch[] patches = {Patch.unknown()};

  /** One more tile at each end of an axis holds the ghosts. */
  private final int side;

  /** For each tile, the leaves that have patches, and the number of the first of those. */
  private final long[] leaves;

  private final int[] firsts;

  /** For each such leaf, its patch's number. Leaf 0 stands for all that have none. */
  private final GrowingInts ofLeaves = new GrowingInts();

  PatchGrid(int samples) {
    this.samples = samples;
    across = (samples + TILE - 1) / TILE;
    side = across + 2;
    layers = Stream.generate(Layer::new).limit(across).toArray(Layer[]::new);
    leaves = new long[Grid.cubed(side)];
    firsts = new int[leaves.length];
    place = new float[samples + 2];
    for (int i = -1; i <= samples; i++) {
      place[i + 1] = i < 0 || i == samples ? Float.NaN : Grid.place(i, samples);
    }
    float half = (LEAF - 1f) / (samples - 1);
    for (int axis = 0; axis < 3; axis++) {
      leafPoints[axis] = pattern(axis, 1, 0);
      leafMiddles[axis] = pattern(axis, LEAF, half);
    }
  }

  /** A tile that a wall cuts short has its other parts as if the grid went on. */
  private float[] pattern(int axis, int step, float offset) {
    float[] pattern = new float[across * TILE / (4 * step) * PARTS];
    for (int at = 0; at < pattern.length; at++) {
      int point = (4 * (at / PARTS) + quarter(at % PARTS, axis)) * step;
      pattern[at] = Grid.place(point, samples) + offset;
    }
    return pattern;
  }

  /** Which quarter, along an axis, a part of a tile or of a leaf is in. */
  static int quarter(int part, int axis) {
    return part >> 2 * axis & 3;
  }

  /** Says which of a tile's leaves have patches. */
  void setLeaves(int column, int row, int layer, long patched) {
    leaves[((layer + 1) * side + row + 1) * side + column + 1] = patched;
  }

  /** Numbers all the layers' patches, once those are complete. */
  void join() {
    int count = 1;
    for (int tile = 0; tile < leaves.length; tile++) {
      firsts[tile] = count;
      count += Long.bitCount(leaves[tile]);
    }
    if (patches.length < count) {
      patches = Arrays.copyOf(patches, 2 * count);
    }
    ofLeaves.size = 0;
    int[] numbers = ofLeaves.reserve(count);
    int nextPatch = 1;
    int nextLeaf = 1;
    for (Layer layer : layers) {
      for (int n = 0; n < layer.ofLeaves.size; n++) {
        numbers[nextLeaf++] = nextPatch + layer.ofLeaves.items[n];
      }
      System.arraycopy(layer.patches, 0, patches, nextPatch, layer.count);
      nextPatch += layer.count;
    }
  }

  /**
   * Finds the leaves of some points, each as 64 times its tile's number plus its own in the tile.
   *
   * @param points each as i | j &lt;&lt; 10 | k &lt;&lt; 20, counted from the ghosts
   */
  void findLeaves(int[] points, int count, int[] found) {
    int tiles = side;
    // The ghost before the first point is the last point of the first tile.
    int padding = (TILE - 1) * (1 | 1 << 10 | 1 << 20);
    for (int n = 0; n < count; n++) {
      int point = points[n] + padding;
      int tile = ((point >> 24) * tiles + (point >> 14 & 63)) * tiles + (point >> 4 & 63);
      found[n] = tile << 6 | point >> 18 & 48 | point >> 10 & 12 | point >> 2 & 3;
    }
  }

  /** The number of a leaf's patch; else that of the other leaf's; else 0. It takes no branch. */
  int patchOf(int leaf, int other) {
    int chosen = other + (leaf - other & -hasPatch(leaf));
    int before = Long.bitCount(leaves[chosen >> 6] & (1L << chosen) - 1);
    return ofLeaves.items[firsts[chosen >> 6] + before & -hasPatch(chosen)];
  }

  private int hasPatch(int leaf) {
    return (int) (leaves[leaf >> 6] >>> leaf) & 1;
  }
}
