package fieldbook.internal.engine.field;

import java.util.Arrays;

/** A grid's cube, cut into cubic tiles, with a list for each of the balls that are near it. */
final class Tiles {
  final int across;
  final int count;
  final float side;

  /** Where the first tile starts, along any axis. */
  final float origin;

  /** For each tile, where its near balls start in the spheres' data, in their order. */
  final int[][] near;

  final int[] nearCounts;

  /** A tile has so many samples each way, and reaches half a cell past its outermost ones. */
  Tiles(int gridSamples, int samples) {
    float spacing = 2f / (gridSamples - 1);
    across = (gridSamples - 1) / samples + 1;
    count = Grid.cubed(across);
    side = samples * spacing;
    origin = -1 - spacing / 2;
    near = new int[count][0];
    nearCounts = new int[count];
  }

  private float middle(int index) {
    return origin + (index + 0.5f) * side;
  }

  void clear() {
    Arrays.fill(nearCounts, 0);
  }

  /** Some whole layers of tiles, from {@code first} up to {@code end}. One thread fills them. */
  final class Layers {
    private final int first;
    private final int end;

    /** The tiles that the ball at hand is to be listed in. */
    private final int[] listed;

    Layers(int first, int end) {
      this.first = first;
      this.end = end;
      listed = new int[(end - first) * across * across];
    }

    /**
     * Lists a ball in every tile whose core it comes within {@code reach} of. The core is the cube
     * that reaches {@code core} each way from the tile's middle.
     */
    void list(PackedBalls spheres, int b, float reach, float core) {
      float x = spheres.data[b + PackedBalls.X];
      float y = spheres.data[b + PackedBalls.Y];
      float z = spheres.data[b + PackedBalls.Z];
      int found = 0;
      int firstRow = firstFrom(y - reach - core);
      int lastRow = lastUpTo(y + reach + core);
      int lastLayer = Math.min(end - 1, lastUpTo(z + reach + core));
      for (int k = Math.max(first, firstFrom(z - reach - core)); k <= lastLayer; k++) {
        float dz = PackedBalls.twicePositive(Math.abs(middle(k) - z) - core) / 2;
        for (int j = firstRow; j <= lastRow; j++) {
          float dy = PackedBalls.twicePositive(Math.abs(middle(j) - y) - core) / 2;
          // The line of this row cuts a chord out of the sphere round the ball.
          float rest = reach * reach - dy * dy - dz * dz;
          if (rest >= 0) {
            float along = core + (float) Math.sqrt(rest);
            for (int i = firstFrom(x - along), last = lastUpTo(x + along); i <= last; i++) {
              listed[found++] = (k * across + j) * across + i;
            }
          }
        }
      }
      for (int n = 0; n < found; n++) {
        int tile = listed[n];
        if (nearCounts[tile] == near[tile].length) {
          near[tile] = Arrays.copyOf(near[tile], 2 * nearCounts[tile] + 16);
        }
        near[tile][nearCounts[tile]++] = b;
      }
    }
  }

  /** Along an axis, the first tile whose middle is at or past a coordinate. */
  private int firstFrom(float coordinate) {
    return Math.max(0, (int) Math.ceil((coordinate - origin) / side - 0.5f));
  }

  private int lastUpTo(float coordinate) {
    return Math.min(across - 1, (int) Math.floor((coordinate - origin) / side - 0.5f));
  }
}
