package fieldbook.internal.engine.mesh;

import static fieldbook.internal.engine.field.Lanes.INTS;
import static fieldbook.internal.engine.mesh.CornerLister.SLOTS;
import static fieldbook.internal.engine.mesh.CornerLister.USES;
import static fieldbook.internal.engine.mesh.CornerLister.axisOf;
import static fieldbook.internal.engine.mesh.CornerLister.startOf;

import fieldbook.mesh.Cube;
import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShuffle;

/**
 * The vector version of {@link CornerLister}. It keeps the counters in eight lanes of one vector,
 * and shuffles them into all of a cell's slots.
 *
 * <p>The four edges of a cube's right face need no counters. Each comes straight after its partner
 * on the left face, so it has the partner's number, or the next one if the partner is cut.
 */
final class VectorCorners {
  private static final int WIDTH = INTS.length();

  /** Narrower vectors cannot hold the counters. */
  static final CornerLister LISTER = WIDTH >= 8 ? VectorCorners::list : CornerLister.SWITCH.plain();

  /** The edge whose counter each lane holds. */
  private static final int[] COUNTED =
      IntStream.range(0, CornerLister.EDGES).filter(edge -> startOf(edge, 0) == 0).toArray();

  /** For each case and lane, 1 if the lane's edge is cut. A wider vector's other lanes idle. */
  private static final int[] STEPS =
      IntStream.range(0, 257 * 8)
          .map(n -> Cube.cutEdges(n / 8 % 256) >> COUNTED[n % 8] & 1)
          .toArray();

  /** For each case and slot, the lane that it takes, and what it adds to that. */
  private static final int[] LANES = IntStream.of(USES).map(use -> laneOf(use >> 1)).toArray();

  private static final int[] AHEAD =
      IntStream.range(0, USES.length)
          .map(n -> startOf(USES[n] >> 1, 0) * STEPS[n / SLOTS * 8 + LANES[n]])
          .toArray();

  /** The same lanes, a vector at a time. */
  private static final VectorShuffle<?>[] SHUFFLES =
      IntStream.range(0, LANES.length / WIDTH)
          .mapToObj(n -> VectorShuffle.fromArray(INTS, LANES, WIDTH * n))
          .toArray(VectorShuffle<?>[]::new);

  private VectorCorners() {}

  private static int laneOf(int edge) {
    return IntStream.range(0, 8)
        .filter(lane -> axisOf(COUNTED[lane]) == axisOf(edge))
        .filter(lane -> startOf(COUNTED[lane], 1) == startOf(edge, 1))
        .filter(lane -> startOf(COUNTED[lane], 2) == startOf(edge, 2))
        .findFirst()
        .orElseThrow();
  }

  @SuppressWarnings("unchecked") // An array cannot be made with the shuffles' type.
  private static void list(int[] cells, int count, int[] counters, int[] corners, int from) {
    for (int lane = 0; lane < 8; lane++) {
      corners[from + lane] = counters[COUNTED[lane]];
    }
    IntVector next = IntVector.fromArray(INTS, corners, from);
    for (int n = 0, out = from; n < count; n++) {
      int cubeCase = cells[n] & 255;
      next.rearrange((VectorShuffle<Integer>) SHUFFLES[cubeCase * (SLOTS / WIDTH)])
          .add(IntVector.fromArray(INTS, AHEAD, cubeCase * SLOTS))
          .intoArray(corners, out);
      if (WIDTH < SLOTS) {
        next.rearrange((VectorShuffle<Integer>) SHUFFLES[2 * cubeCase + 1])
            .add(IntVector.fromArray(INTS, AHEAD, cubeCase * SLOTS + WIDTH))
            .intoArray(corners, out + WIDTH);
      }
      next = IntVector.fromArray(INTS, STEPS, 8 * cubeCase).add(next);
      out += 3 * SurfaceCells.TRIANGLE_COUNTS[cubeCase];
    }
  }
}
