package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.mesh.Cube;
import java.util.stream.Stream;

/**
 * The cells that the surface passes through, in reading order, which is all that a search hands to
 * the {@link Triangulator}. So every search gives the same vertices in the same order.
 *
 * <p>Cells are counted from the ghost layer. A cell owns the three edges at its corner 0.
 */
final class SurfaceCells {
  /** For each case, bits 0, 1 and 2 say whether the cell's own x, y and z edges are cut. */
  static final byte[] OWN_CUTS = new byte[256];

  static final byte[] TRIANGLE_COUNTS = new byte[256];

  /** For each case, its own vertices in the upper half and its triangles in the lower. */
  private static final long[] COUNTS = new long[256];

  static {
    for (int cubeCase = 0; cubeCase < 256; cubeCase++) {
      int cut = Cube.cutEdges(cubeCase);
      OWN_CUTS[cubeCase] = (byte) ((cut & 1) | (cut >> 3 & 1) << 1 | (cut >> 8 & 1) << 2);
      TRIANGLE_COUNTS[cubeCase] = (byte) (Cube.triangles(cubeCase).length / 3);
      COUNTS[cubeCase] =
          (long) Integer.bitCount(OWN_CUTS[cubeCase]) << 32 | TRIANGLE_COUNTS[cubeCase];
    }
  }

  /** For each layer, its cells as packed by {@link #pack}. The last layer is always empty. */
  GrowingInts[] layers = new GrowingInts[0];

  /** Each layer's counts; after {@link #accumulate}, the counts of all the layers before it. */
  int[] vertices = new int[0];

  int[] triangles = new int[0];

  void clear(int samples) {
    if (layers.length != samples + 2) {
      layers = Stream.generate(GrowingInts::new).limit(samples + 2L).toArray(GrowingInts[]::new);
      vertices = new int[samples + 2];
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
    long counts = 0;
    for (int n = 0, size = cells.size; n < size; n++) {
      counts += COUNTS[items[n] & 255];
    }
    vertices[layer] = (int) (counts >> 32);
    triangles[layer] = (int) counts;
  }

  /** Turns counts into starts, so that each layer can be written by any thread, in any order. */
  void accumulate() {
    int vertex = 0;
    int triangle = 0;
    for (int layer = 0; layer < layers.length; layer++) {
      boolean empty = layers[layer].size == 0;
      int moreVertices = empty ? 0 : vertices[layer];
      int moreTriangles = empty ? 0 : triangles[layer];
      vertices[layer] = vertex;
      triangles[layer] = triangle;
      vertex += moreVertices;
      triangle += moreTriangles;
    }
  }
}
