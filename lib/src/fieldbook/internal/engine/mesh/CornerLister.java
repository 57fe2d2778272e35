package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.VectorSwitch;
import fieldbook.mesh.Cube;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Lists the corners of a layer's triangles, each as its vertex's number.
 *
 * <p>Take any one of a cube's twelve edges. As that goes from cell to cell through a layer, it
 * meets each cut edge of one group once, in the order in which their vertices are numbered. So a
 * counter for each of the twelve gives all the numbers, and none has to be looked up.
 */
interface CornerLister {
  int EDGES = 12;

  /** A case has room for so many corners. It has at most 15. */
  int SLOTS = 16;

  /** For each case and corner: twice its edge, and 1 more if no later corner is on that edge. */
  int[] USES = IntStream.range(0, 256 * SLOTS).map(n -> use(n / SLOTS, n % SLOTS)).toArray();

  VectorSwitch<CornerLister> SWITCH =
      new VectorSwitch<>(
          CornerLister.class,
          CornerLister::plain,
          "VectorCorners.LISTER",
          () -> {
            int[] cells = {1, 2, 3, 4, 5, 6, 7, 8, 9};
            int[] counters = new int[EDGES];
            int[] corners = new int[(cells.length + 1) * SLOTS];
            return lister -> lister.list(cells, cells.length, counters, corners, 0);
          });

  /**
   * It may write up to {@link #SLOTS} entries past the last corner.
   *
   * @param counters for each edge of a cube, the first number in its group. They are overwritten
   * @param from where the first corner goes
   */
  void list(int[] cells, int count, int[] counters, int[] corners, int from);

  /** The axis that one of a cube's edges runs along. */
  static int axisOf(int edge) {
    int axis = 0;
    while (Cube.offset(Cube.end(edge, 0), axis) == Cube.offset(Cube.end(edge, 1), axis)) {
      axis++;
    }
    return axis;
  }

  /** Where along an axis one of a cube's edges starts: 0 or 1. */
  static int startOf(int edge, int axis) {
    return Math.min(Cube.offset(Cube.end(edge, 0), axis), Cube.offset(Cube.end(edge, 1), axis));
  }

  private static int use(int cubeCase, int corner) {
    int[] edges = Cube.triangles(cubeCase);
    if (corner >= edges.length) {
      return 0;
    }
    boolean last =
        Arrays.stream(edges, corner + 1, edges.length).noneMatch(edge -> edge == edges[corner]);
    return 2 * edges[corner] + (last ? 1 : 0);
  }

  /** Nearly every cell has at most three triangles, so so many are always written. */
  private static void plain(int[] cells, int count, int[] counters, int[] corners, int from) {
    int end = from;
    for (int n = 0; n < count; n++) {
      int first = (cells[n] & 255) * SLOTS;
      int used = 3 * SurfaceCells.TRIANGLE_COUNTS[cells[n] & 255];
      for (int slot = 0; slot < 9; slot++) {
        corners[end + slot] = USES[first + slot];
      }
      for (int slot = 9; slot < used; slot++) {
        corners[end + slot] = USES[first + slot];
      }
      end += used;
    }
    for (int n = from; n < end; n++) {
      int use = corners[n];
      int number = counters[use >> 1];
      corners[n] = number;
      counters[use >> 1] = number + (use & 1);
    }
  }
}
