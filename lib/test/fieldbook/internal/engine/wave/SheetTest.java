package fieldbook.internal.engine.wave;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.Workers;
import fieldbook.mesh.Bounds;
import fieldbook.mesh.Mesh;
import fieldbook.support.Scenes;
import fieldbook.wave.Sheet;
import fieldbook.wave.Wave;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SheetTest {
  private static double z(double x, double y, double p) {
    double r = Math.hypot(x - 0.3f, y + 0.2f);
    return r >= 1.2
        ? 0
        : 0.1
            * (p <= 0.25 ? 4 * p : (1 - p) * 4 / 3)
            * Math.pow(1 - r / 1.2, 2)
            * Math.sin(2 * Math.PI * (r / 0.4 + 1 - p));
  }

  @Test
  void classicHasTheTutorialsGridAndIsFlatAtBothEnds() {
    for (String progress : List.of("0", "1")) {
      Mesh mesh =
          Scenes.at(0, "Ripple", "classic", "progress=" + progress).frame().mesh().orElseThrow();
      assertThat(List.of(mesh.vertexCount(), mesh.triangleCount())).containsExactly(784, 1458);
      assertThat(mesh.bounds().maxZ() - mesh.bounds().minZ()).isCloseTo(0, within(1e-6f));
    }
    assertThat(Sheet.steps(5, 50, 0.5)).isEqualTo(27);
  }

  @Test
  void theMiddleIsHalfAUnitDownAfterAQuarter() {
    Mesh mesh = Scenes.at(0.75, "Ripple", "classic", "quality=1").frame().mesh().orElseThrow();
    int middle = mesh.vertexCount() / 2;
    assertThat(new float[] {mesh.x[middle], mesh.y[middle], mesh.z[middle], mesh.nz[middle]})
        .containsExactly(new float[] {0, 0, -0.5f, 1}, within(1e-6f));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.25, 0.8})
  void heightsAndNormalsMatchTheFormulaRightToTheEdges(double p) {
    Mesh mesh =
        Scenes.at(
                3 * p,
                "Ripple",
                "classic",
                "origin-x=0.3",
                "origin-y=-0.2",
                "wavelength=0.4",
                "waves=3",
                "amplitude=0.1")
            .frame()
            .mesh()
            .orElseThrow();
    for (int i = 0; i < mesh.vertexCount(); i++) {
      double x = mesh.x[i];
      double y = mesh.y[i];
      assertThat((double) mesh.z[i]).isCloseTo(z(x, y, p), within(1e-5));
      assertThat((double) -mesh.nx[i] / mesh.nz[i])
          .isCloseTo((z(x + 1e-6, y, p) - z(x - 1e-6, y, p)) / 2e-6, within(1e-4));
      assertThat((double) -mesh.ny[i] / mesh.nz[i])
          .isCloseTo((z(x, y + 1e-6, p) - z(x, y - 1e-6, p)) / 2e-6, within(1e-4));
    }
  }

  @Test
  void theSheetHasAreaFourAndTheImageUpright() {
    Mesh mesh =
        new RippleSheet(new Workers(1))
            .lay(new Picture(400, 100), 5, new Wave(1, 1, u -> 1, p -> 1))
            .mesh();
    assertThat(mesh.bounds()).isEqualTo(new Bounds(-2, -0.5f, 0, 2, 0.5f, 0));
    assertThat(mesh.area()).isCloseTo(4, within(1e-5));
    for (int i = 0; i < mesh.vertexCount(); i++) {
      assertThat(new float[] {mesh.u[i], mesh.v[i]})
          .containsExactly(new float[] {mesh.x[i] / 4 + 0.5f, 0.5f - mesh.y[i]}, within(1e-6f));
    }
    double[] normal = new double[3];
    mesh.faceNormal(0, normal);
    assertThat(normal[2]).isEqualTo(1);
  }

  @Test
  void stonesAddUpAndOnlyAMoveRebuildsTheTable() {
    int[] calls = {0};
    Wave wave = new Wave(0.5, 4, u -> 1 - u + 0 * calls[0]++, p -> 1);
    RippleSheet sheet = new RippleSheet(new Workers(1));
    float one = sheet.lay(new Picture(2, 2), 8, wave).ripple(0.1f, 0, 1, 0.3f).mesh().z[20];
    calls[0] = 0;
    assertThat(sheet.lay(new Picture(4, 4), 8, wave).ripple(0.1f, 0, 1, 0.6f).mesh().z[20])
        .isNotEqualTo(one);
    assertThat(calls[0]).isZero();
    float other = sheet.lay(new Picture(2, 2), 8, wave).ripple(-0.4f, 0, 1, 0.7f).mesh().z[20];
    assertThat(calls[0]).isPositive();
    assertThat(
            sheet
                .lay(new Picture(2, 2), 8, wave)
                .ripple(0.1f, 0, 1, 0.3f)
                .ripple(-0.4f, 0, 1, 0.7f)
                .mesh()
                .z[20])
        .isCloseTo(one + other, within(1e-6f));
  }
}
