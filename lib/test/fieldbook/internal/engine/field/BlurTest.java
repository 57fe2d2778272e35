package fieldbook.internal.engine.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlurTest {
  @ParameterizedTest
  @CsvSource({"2, 3", "9, 1", "12, 2", "7, 8"})
  void eachSampleIsItsNeighboursWeighedByATent(int n, int reach) {
    Random random = new Random(n);
    Grid sharp = Grid.of((x, y, z) -> random.nextFloat(), n);
    Grid soft = new Grid(n);
    Blur blur = new Blur();
    IntStream.range(0, n).forEach(k -> blur.plane(sharp, k, reach, soft));
    int side = 2 * reach + 1;
    for (int trial = 0; trial < 60; trial++) {
      int[] at = random.ints(3, 0, n).toArray();
      double sum = 0;
      for (int tap = 0; tap < side * side * side; tap++) {
        int[] from = {tap % side - reach, tap / side % side - reach, tap / side / side - reach};
        double weight = 1;
        for (int axis = 0; axis < 3; axis++) {
          weight *= (reach + 1 - Math.abs(from[axis])) / Math.pow(reach + 1, 2);
          from[axis] = Math.max(0, Math.min(n - 1, at[axis] + from[axis]));
        }
        sum += weight * sharp.get(from[0], from[1], from[2]);
      }
      assertThat((double) soft.get(at[0], at[1], at[2])).isCloseTo(sum, within(1e-5));
    }
  }
}
