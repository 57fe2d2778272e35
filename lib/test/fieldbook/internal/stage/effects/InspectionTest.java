package fieldbook.internal.stage.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.internal.engine.paint.LightsPainter;
import fieldbook.internal.engine.particles.ParticleSystem;
import fieldbook.internal.engine.wave.RippleSheet;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.teaching.lesson.MethodComparison;
import fieldbook.mesh.Cube;
import fieldbook.mesh.Mesh;
import fieldbook.mesh.Search;
import fieldbook.paint.Ramp;
import fieldbook.support.Scenes;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import processing.core.PVector;

/** The inspector's numbers, against the formulas. */
class InspectionTest {
  @Test
  void aBallsShareIsItsRadiusOverItsDistance() {
    LoadContext context = Scenes.at(1, "Metaballs", "", "falloff=inverse");
    double[] shares = Scenes.effect(context, PainterEffect.class).shares(new PVector(300, 200));
    assertThat(shares).hasSize(22);
    for (int i = 0; i < shares.length; i++) {
      Ball ball = Scenes.balls(context).get(i);
      assertThat(shares[i])
          .isCloseTo(ball.r / Math.hypot(ball.x - 300, ball.y - 200), withinPercentage(0.01));
    }
  }

  @Test
  void theSumOfLightsGivesThePixelItsColour() {
    LoadContext context = Scenes.at(1, "LightBlobs", "", "palette=classic");
    LightsPainter lights = Scenes.effect(context, LightsEffect.class).lights;
    for (int x = 0; x < 1280; x += 37) {
      assertThat(
              ((Ramp) lights.swatches())
                  .color((int) Scenes.effect(context, LightsEffect.class).sum(x, 333)))
          .isEqualTo(lights.picture().get(x, 333));
    }
  }

  @Test
  void aPickedCellHoldsTheFormulasValuesAndTheMeshsVertices() {
    LoadContext context = Scenes.at(0, "Blobs3D", "", "samples=24");
    SurfaceExtractor cubes = Scenes.effect(context, CubesEffect.class).cubes;
    Mesh mesh = cubes.mesh();
    Ball aim = Scenes.balls(context).get(0);
    CubeCell cell =
        CubeCell.at(
            cubes,
            CubeCell.hit(mesh, new PVector((float) aim.x, (float) aim.y, 3), new PVector(0, 0, -1))
                .orElseThrow());
    for (int corner = 0; corner < 8; corner++) {
      double sum = 0;
      for (Ball ball : Scenes.balls(context)) {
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
    LoadContext context = Scenes.at(0, "Blobs3D", "", "samples=24", "method=" + method);
    assertThat(
            (long)
                new VisitedCells(
                        context.session(),
                        context.settings(),
                        Scenes.effect(context, CubesEffect.class).cubes)
                    .trace()
                    .size)
        .isEqualTo(context.statistics().counters().get("cellsVisited"));
  }

  @Test
  void aParticlesArrowsAreItsForces() {
    ParticleSystem swarm =
        Scenes.effect(Scenes.at(1, "Particles", "", "gravity=2", "wind=0.5"), SwarmEffect.class)
            .swarm;
    assertThat(swarm.accelerations(0).get("gravity"))
        .containsExactly(new float[] {0, -2, 0}, within(1e-3f));
    assertThat(swarm.accelerations(0).get("wind"))
        .containsExactly(new float[] {0.5f, 0, 0}, within(1e-3f));
  }

  @Test
  void theRipplesProfileIsTheSheetsHeight() {
    LoadContext context =
        Scenes.at(1.3, "Ripple", "", "quality=0", "min-steps=100", "amplitude=0.3");
    RippleSheet sheet = Scenes.effect(context, SheetEffect.class).sheet;
    Mesh mesh = sheet.shaped();
    for (int i = 0; i < mesh.vertexCount(); i += 97) {
      assertThat(Scenes.effect(context, SheetEffect.class).height(Math.hypot(mesh.x[i], mesh.y[i])))
          .isCloseTo(mesh.z[i], within(1e-3));
    }
  }

  @Test
  void theComparisonNoticesAFalloffThatLiesAboutDecreasing() {
    CubesEffect effect = Scenes.effect(Scenes.at(0, "Blobs3D", "", "samples=8"), CubesEffect.class);
    SurfaceExtractor cubes = effect.cubes;
    Balls balls = new Balls();
    balls.add(0, 0, 0, 0.2);
    float[] bands = {2, 0}; // So that it cannot be read, and the promise is all that there is.
    cubes.extract(
        balls.field(Falloff.decreasing((d, r) -> bands[Math.cos(30 * d) > 0 ? 0 : 1])),
        1,
        48,
        Search.FAST,
        new Mesh());
    assertThat(MethodComparison.of(List.of(effect), 0, () -> {}))
        .extracting(MethodComparison.Result::verdict)
        .startsWith("equal")
        .endsWith("DIFFERENT");
  }
}
