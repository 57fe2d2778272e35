package fieldbook.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import fieldbook.base.Workers;
import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.mesh.Cube;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.mesh.Search;
import fieldbook.paint.Lights;
import fieldbook.paint.Painter;
import fieldbook.particles.Swarm;
import fieldbook.stage.Act;
import fieldbook.support.Scenes;
import fieldbook.wave.Sheet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import processing.core.PVector;

/** The inspector's numbers, against the formulas. */
class ProbesTest {
  @Test
  void aBallsShareIsItsRadiusOverItsDistance() {
    Act act = Scenes.at(1, "Metaballs", "", "falloff=inverse");
    double[] shares =
        new PixelProbe(act, act.computation(Painter.class).orElseThrow())
            .shares(new PVector(300, 200));
    assertThat(shares).hasSize(22);
    for (int i = 0; i < shares.length; i++) {
      Ball ball = act.balls().orElseThrow().get(i);
      assertThat(shares[i])
          .isCloseTo(ball.r / Math.hypot(ball.x - 300, ball.y - 200), withinPercentage(0.01));
    }
  }

  @Test
  void theSumOfLightsGivesThePixelItsColour() {
    Act act = Scenes.at(1, "LightBlobs", "", "palette=classic");
    Lights lights = act.computation(Lights.class).orElseThrow();
    for (int x = 0; x < 1280; x += 37) {
      assertThat(lights.ramp().color((int) new LightProbe(act, lights).sum(x, 333)))
          .isEqualTo(lights.picture().get(x, 333));
    }
  }

  @Test
  void aPickedCellHoldsTheFormulasValuesAndTheMeshsVertices() {
    Act act = Scenes.at(0, "Blobs3D", "", "samples=24");
    MarchingCubes cubes = act.computation(MarchingCubes.class).orElseThrow();
    Mesh mesh = cubes.mesh();
    Ball aim = act.balls().orElseThrow().get(0);
    Cell cell =
        Cell.at(
            cubes,
            Cell.hit(mesh, new PVector((float) aim.x, (float) aim.y, 3), new PVector(0, 0, -1))
                .orElseThrow());
    for (int corner = 0; corner < 8; corner++) {
      double sum = 0;
      for (Ball ball : act.balls().orElseThrow()) {
        sum +=
            Math.pow(
                ball.r
                    / cell.corner(corner)
                        .dist(new PVector((float) ball.x, (float) ball.y, (float) ball.z)),
                2);
      }
      assertThat((double) cell.value(corner)).isCloseTo(sum, withinPercentage(0.01));
      assertThat(Cube.isBelow(cell.cubeCase(), corner)).isEqualTo(sum < 1);
    }
    assertThat(Cube.triangles(cell.cubeCase())).isNotEmpty();
    for (int edge : Cube.triangles(cell.cubeCase())) {
      assertThat(
              IntStream.range(0, mesh.vertexCount())
                  .mapToDouble(
                      i -> cell.cut(edge).dist(new PVector(mesh.x[i], mesh.y[i], mesh.z[i])))
                  .min()
                  .orElseThrow())
          .isLessThan(1e-3);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"all", "boxes", "crawl", "fast"})
  void theReplayHoldsEachVisitThatWasCounted(String method) {
    Act act = Scenes.at(0, "Blobs3D", "", "samples=24", "method=" + method);
    assertThat(
            (long) new Visits(act, act.computation(MarchingCubes.class).orElseThrow()).trace().size)
        .isEqualTo(act.counters().get("cellsVisited"));
  }

  @Test
  void aParticlesArrowsAreItsForces() {
    Swarm swarm =
        Scenes.at(1, "Particles", "", "gravity=2", "wind=0.5")
            .computation(Swarm.class)
            .orElseThrow();
    assertThat(swarm.accelerations(0).get("gravity"))
        .containsExactly(new float[] {0, -2, 0}, within(1e-3f));
    assertThat(swarm.accelerations(0).get("wind"))
        .containsExactly(new float[] {0.5f, 0, 0}, within(1e-3f));
  }

  @Test
  void theRipplesProfileIsTheSheetsHeight() {
    Act act = Scenes.at(1.3, "Ripple", "", "quality=0", "min-steps=100", "amplitude=0.3");
    Sheet sheet = act.computation(Sheet.class).orElseThrow();
    Mesh mesh = sheet.shaped();
    for (int i = 0; i < mesh.vertexCount(); i += 97) {
      assertThat(new RippleProbe(act, sheet).height(Math.hypot(mesh.x[i], mesh.y[i])))
          .isCloseTo(mesh.z[i], within(1e-3));
    }
  }

  @Test
  void theComparisonNoticesAFalloffThatLiesAboutDecreasing() {
    MarchingCubes cubes = new MarchingCubes(new Workers(1));
    Balls balls = new Balls();
    balls.add(0, 0, 0, 0.2);
    cubes.extract(
        balls.field(Falloff.decreasing((d, r) -> 1 + (float) Math.cos(30 * d))),
        1,
        48,
        Search.FAST,
        new Mesh());
    assertThat(Comparison.of(List.of(cubes), 0, () -> {}))
        .extracting(Comparison.Result::verdict)
        .startsWith("equal")
        .endsWith("DIFFERENT");
  }
}
