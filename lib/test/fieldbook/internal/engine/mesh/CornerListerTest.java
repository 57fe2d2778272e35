package fieldbook.internal.engine.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.mesh.Cube;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CornerListerTest {
  @Test
  void bothVersionsListEveryCornerOfEveryCase() {
    int side = 20;
    int[] offsets = new Random(1).ints(256 * CornerLister.SLOTS, 0, 1000).toArray();
    int[] cells =
        IntStream.range(0, 256).map(n -> SurfaceCells.pack(n % side, n / side, n)).toArray();
    int[] wanted =
        IntStream.range(0, 256)
            .flatMap(
                n ->
                    IntStream.range(0, Cube.triangles(n).length)
                        .map(slot -> 3 * n + offsets[n * CornerLister.SLOTS + slot]))
            .toArray();
    for (CornerLister lister :
        List.of(CornerLister.TUNED.plain(), CornerLister.TUNED.vectorVersion().orElseThrow())) {
      int[] places = new int[wanted.length + CornerLister.SLOTS];
      lister.list(cells, cells.length, side, offsets, places);
      assertThat(places).startsWith(wanted);
    }
  }
}
