package fieldbook.internal.engine.field;

import fieldbook.internal.engine.base.GrowingInts;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A grid that is cut into tiles of 4 by 4 by 4 leaves, each of 4 by 4 by 4 points, with a {@link
 * BallPatch} for each leaf that the surface may touch. Threads may write at the same time to
 * different layers of tiles.
 *
 * <p>The 64 parts of a tile or of a leaf are numbered in reading order, so a long has a bit for
 * each.
 */
final class PatchGrid {
  /** A leaf's side and a tile's, in points. */
  static final int LEAF = 4;

  static final int TILE = 4 * LEAF;
  static final int PARTS = 64;

  /** Added to a packed point, this moves it one step along each axis. */
  private static final int EACH_AXIS = 1 | 1 << 10 | 1 << 20;

  /** The patches of one layer of tiles. */
  static final class Layer {
    /** Those from {@link #count} on are spares, and hold an earlier frame's contents. */
    BallPatch[] patches = {};

    int count;

    /**
     * The leaves that have patches, each as i | j &lt;&lt; 10 | k &lt;&lt; 20 of its first point.
     */
    final GrowingInts leaves = new GrowingInts();

    /** For each of those, its patch's place among the layer's. */
    final GrowingInts places = new GrowingInts();

    /** Takes one more patch, and returns its place. */
    int add() {
      if (count == patches.length) {
        patches = Arrays.copyOf(patches, 2 * count + PARTS);
        for (int n = count; n < patches.length; n++) {
          patches[n] = new BallPatch();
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
  BallPatch[] patches = {BallPatch.unknown()};

  /** Leaves along an axis. One more at each end holds the ghosts. */
  private final int side;

  /** For each leaf in reading order, its patch's number. */
  private final int[] numbers;

  /** The leaves whose numbers are not 0. */
  private final GrowingInts numbered = new GrowingInts();

  PatchGrid(int samples) {
    this.samples = samples;
    across = (samples + TILE - 1) / TILE;
    side = samples / LEAF + 2;
    layers = Stream.generate(Layer::new).limit(across).toArray(Layer[]::new);
    numbers = new int[Grid.cubed(side)];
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

  /** Numbers all the layers' patches, once those are complete. */
  void join() {
    for (int n = 0; n < numbered.size; n++) {
      numbers[numbered.items[n]] = 0;
    }
    numbered.size = 0;
    int first = 1;
    for (Layer layer : layers) {
      if (patches.length < first + layer.count) {
        patches = Arrays.copyOf(patches, 2 * (first + layer.count));
      }
      System.arraycopy(layer.patches, 0, patches, first, layer.count);
      for (int n = 0; n < layer.leaves.size; n++) {
        int leaf = leafOf(layer.leaves.items[n] + LEAF * EACH_AXIS, side);
        numbered.add(leaf);
        numbers[leaf] = first + layer.places.items[n];
      }
      first += layer.count;
    }
  }

  /**
   * Finds the numbers of some points' patches.
   *
   * @param points each as i | j &lt;&lt; 10 | k &lt;&lt; 20, counted from the ghosts
   */
  void findPatches(int[] points, int count, int[] found) {
    int leaves = side;
    // The ghost before the first point is the last point of the first leaf.
    for (int n = 0; n < count; n++) {
      found[n] = leafOf(points[n] + (LEAF - 1) * EACH_AXIS, leaves);
    }
    for (int n = 0; n < count; n++) {
      found[n] = numbers[found[n]];
    }
  }

  /** The point is counted from the start of the leaves that hold the ghosts. */
  private static int leafOf(int point, int side) {
    return ((point >> 22) * side + (point >> 12 & 255)) * side + (point >> 2 & 255);
  }
}
