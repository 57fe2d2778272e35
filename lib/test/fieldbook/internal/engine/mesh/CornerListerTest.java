package fieldbook.internal.engine.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.mesh.Cube;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CornerListerTest {
  private static final int SIDE = 50;

  /** Two planes of random points, with ghosts all round. */
  private final boolean[][][] inside = new boolean[2][SIDE][SIDE];

  /** An edge of the grid, from a point along an axis. */
  private record Edge(int i, int j, int k, int axis) {}

  @Test
  void bothVersionsGiveEachCornerTheNumberOfItsEdge() {
    Random random = new Random(1);
    for (boolean[][] plane : inside) {
      for (int j = 1; j < SIDE - 1; j++) {
        for (int i = 1; i < SIDE - 1; i++) {
          plane[j][i] = random.nextBoolean();
        }
      }
    }
    int[] cells =
        IntStream.range(0, (SIDE - 1) * (SIDE - 1))
            .map(n -> cell(n % (SIDE - 1), n / (SIDE - 1)))
            .toArray();
    assertThat(IntStream.of(cells).map(cell -> cell & 255).distinct().count()).isEqualTo(256);
    Map<Edge, Integer> numbers = numberCutEdges();
    List<Integer> wanted = new ArrayList<>();
    for (int cell : cells) {
      for (int edge : Cube.triangles(cell & 255)) {
        wanted.add(numbers.get(edgeOf(SurfaceCells.column(cell), SurfaceCells.row(cell), edge)));
      }
    }
    for (CornerLister lister :
        List.of(CornerLister.SWITCH.plain(), CornerLister.SWITCH.vectorVersion().orElseThrow())) {
      int[] counters =
          IntStream.range(0, 12)
              .mapToObj(edge -> edgeOf(0, 0, edge))
              .mapToInt(edge -> firstNumber(edge.k(), edge.axis()))
              .toArray();
      int[] corners = new int[3 + wanted.size() + CornerLister.SLOTS];
      lister.list(cells, cells.length, counters, corners, 3);
      assertThat(IntStream.of(corners).skip(3).limit(wanted.size()).boxed().toList())
          .isEqualTo(wanted);
    }
  }

  private int cell(int i, int j) {
    int cubeCase = 0;
    for (int c = 0; c < 8; c++) {
      boolean in = inside[Cube.offset(c, 2)][j + Cube.offset(c, 1)][i + Cube.offset(c, 0)];
      cubeCase |= in ? 0 : 1 << c;
    }
    return SurfaceCells.pack(i, j, cubeCase);
  }

  private static Edge edgeOf(int i, int j, int edge) {
    return new Edge(
        i + CornerLister.startOf(edge, 0),
        j + CornerLister.startOf(edge, 1),
        CornerLister.startOf(edge, 2),
        CornerLister.axisOf(edge));
  }

  private static int firstNumber(int plane, int axis) {
    return 10_000 * (3 * plane + axis);
  }

  private Map<Edge, Integer> numberCutEdges() {
    Map<Edge, Integer> numbers = new HashMap<>();
    for (int group = 0; group < 5; group++) {
      int k = group / 3;
      int axis = group % 3;
      int next = firstNumber(k, axis);
      for (int j = 0; j < SIDE - 1; j++) {
        for (int i = 0; i < SIDE - 1; i++) {
          if (inside[k][j][i] != inside[k + axis / 2][j + axis % 2][i + (axis == 0 ? 1 : 0)]) {
            numbers.put(new Edge(i, j, k, axis), next++);
          }
        }
      }
    }
    return numbers;
  }
}
