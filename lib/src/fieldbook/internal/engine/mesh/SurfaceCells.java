package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.mesh.Cube;
import java.util.stream.Stream;

/**
 * The cells that the surface passes through, in reading order, which is all that a search hands to
 * the {@link Triangulator}. So every search gives the same vertices in the same order.
 *
 * <p>Cells are counted from the ghost layer. A cell owns the three edges at its corner 0. A layer's
 * cut edges make three groups, one for each axis, and vertices are numbered group by group.
 */
final class SurfaceCells {
  /** For each case, bits 0, 1 and 2 say whether the cell's own x, y and z edges are cut. */
  static final byte[] OWN_CUTS = new byte[256];

  static final byte[] TRIANGLE_COUNTS = new byte[256];

  /** So many bits can count the edges of any group. */
  private static final int COUNT_BITS = 21;

  /** The same three bits, that far apart. */
  private static final long[] SPREAD_CUTS = new long[256];

  static {
    for (int cubeCase = 0; cubeCase < 256; cubeCase++) {
      int cut = Cube.cutEdges(cubeCase);
      OWN_CUTS[cubeCase] = (byte) ((cut & 1) | (cut >> 3 & 1) << 1 | (cut >> 8 & 1) << 2);
      TRIANGLE_COUNTS[cubeCase] = (byte) (Cube.triangles(cubeCase).length / 3);
      for (int axis = 0; axis < 3; axis++) {
        SPREAD_CUTS[cubeCase] |= (OWN_CUTS[cubeCase] >> axis & 1L) << axis * COUNT_BITS;
      }
    }
  }

  /** For each layer, its cells as packed by {@link #pack}. The last layer is always empty. */
  GrowingInts[] layers = new GrowingInts[0];

  /** Each group's count; after {@link #accumulate}, the count of all the groups before it. */
  private int[] vertices = new int[0];

  /** The same for each layer's triangles. */
  int[] triangles = new int[0];

  void clear(int samples) {
    if (layers.length != samples + 2) {
      layers = Stream.generate(GrowingInts::new).limit(samples + 2L).toArray(GrowingInts[]::new);
      vertices = new int[3 * (samples + 2)];
      triangles = new int[samples + 2];
      for (GrowingInts layer : layers) {
        layer.reserve(8 * samples);
      }
    }
    for (GrowingInts layer : layers) {
      layer.size = 0;
    }
  }

  static int pack(int column, int row, int cubeCase) {
    return (row << 10 | column) << 8 | cubeCase;
  }

  static int column(int cell) {
    return cell >> 8 & 1023;
  }

  static int row(int cell) {
    return cell >> 18;
  }

  void tally(int layer) {
    GrowingInts cells = layers[layer];
    int[] items = cells.items;
    long cuts = 0;
    int triangleCount = 0;
    for (int n = 0, size = cells.size; n < size; n++) {
      cuts += SPREAD_CUTS[items[n] & 255];
      triangleCount += TRIANGLE_COUNTS[items[n] & 255];
    }
    for (int axis = 0; axis < 3; axis++) {
      vertices[3 * layer + axis] = (int) (cuts >> axis * COUNT_BITS) & (1 << COUNT_BITS) - 1;
    }
    triangles[layer] = triangleCount;
  }

  /** The number of a group's first vertex. */
  int firstVertex(int layer, int axis) {
    return vertices[3 * layer + axis];
  }

  /** Turns counts into starts, so that each layer can be written by any thread, in any order. */
  void accumulate() {
    int vertex = 0;
    int triangle = 0;
    for (int layer = 0; layer < layers.length; layer++) {
      boolean empty = layers[layer].size == 0;
      for (int group = 3 * layer; group < 3 * layer + 3; group++) {
        int more = empty ? 0 : vertices[group];
        vertices[group] = vertex;
        vertex += more;
      }
      int more = empty ? 0 : triangles[layer];
      triangles[layer] = triangle;
      triangle += more;
    }
  }
}
