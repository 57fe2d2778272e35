package fieldbook.internal.engine.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fieldbook.internal.engine.base.Workers;
import fieldbook.mesh.Mesh;
import fieldbook.solid.Solid;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OccupancyTest {
  private static double volume(Occupancy grid, int level) {
    return IntStream.range(0, grid.cells.length / 4)
            .mapToDouble(cell -> (grid.cells[4 * cell + level] & 0xffff) / 65_535.0)
            .sum()
        * Math.pow(2 * grid.half / Occupancy.SIDE, 3);
  }

  @ParameterizedTest
  @ValueSource(floats = {0.01f, 1, 300})
  void aBallFillsItsVolumeAtAnySizeAndBlur(float scale) {
    Mesh ball =
        new SurfaceExtractor(new Workers(1))
            .extract(Solid.sphere(0.6f).move(0.1f, 0, -0.2f), 0, 65)
            .scaled(scale);
    Occupancy grid = new Occupancy();
    assertThat(grid.fill(ball)).isTrue();
    assertThat(grid.facing).isEqualTo(-1);
    for (int level = 0; level < 4; level++) {
      assertThat(volume(grid, level))
          .isCloseTo(
              4.0 / 3 * Math.PI * Math.pow(0.6 * scale, 3),
              org.assertj.core.data.Percentage.withPercentage(2));
    }
    assertThat(grid.fill(ball)).isFalse();
  }

  @Test
  void aSheetIsSolidBeneathItsFace() {
    Occupancy grid = new Occupancy();
    grid.fill(new Mesh().fromHeights((x, y, z) -> 0.3f * x, 9));
    assertThat(grid.facing).isEqualTo(2);
    assertThat(volume(grid, 0)).isCloseTo(2 * 2 * grid.half, within(0.05));
    int middle = Occupancy.SIDE / 2 * (Occupancy.SIDE + 1);
    assertThat(grid.cells[4 * middle] & 0xffff).isEqualTo(65_535);
  }
}
