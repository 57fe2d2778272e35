package fieldbook.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import fieldbook.base.Picture;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.internal.engine.paint.FieldPainter;
import fieldbook.internal.engine.particles.ParticleSystem;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.param.Param;
import fieldbook.particles.Emitter;
import fieldbook.particles.Forces;
import fieldbook.particles.Particle;
import fieldbook.support.Scenes;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PImage;

/** Each short form gives what its long one does. */
class ShortFormsTest {
  @Test
  void constantsEmitAndPushAsLambdasDo() {
    ParticleSystem brief = new ParticleSystem(new Workers(1)).emit(Emitter.CONE, 500, 2, 1.5);
    ParticleSystem full =
        new ParticleSystem(new Workers(1)).emit(() -> Emitter.CONE, () -> 500, () -> 2, () -> 1.5);
    Stream.of(
            Forces.gravity(9),
            Forces.wind(1),
            Forces.drag(0.5),
            Forces.vortex(2),
            Forces.curl(3),
            Forces.attractor(0, 1, 0, 0.2),
            Forces.floor(0.4))
        .forEach(force -> brief.force("", force));
    Stream.of(
            Forces.gravity(() -> 9),
            Forces.wind(() -> 1),
            Forces.drag(() -> 0.5),
            Forces.vortex(() -> 2),
            Forces.curl(() -> 3),
            Forces.attractor(0, 1, 0, () -> 0.2),
            Forces.floor(() -> true, () -> 0.4))
        .forEach(force -> full.force("", force));
    IntStream.rangeClosed(1, 120)
        .forEach(step -> Stream.of(brief, full).forEach(swarm -> swarm.step(step)));
    assertThat(brief.size()).isEqualTo(500);
    assertThat(brief.get(7, new Particle()))
        .usingRecursiveComparison()
        .isEqualTo(full.get(7, new Particle()));
  }

  @Test
  void theShortestExtractGivesABallOfTheRightSize() {
    Field ball = (x, y, z) -> 0.36f - x * x - y * y - z * z;
    Mesh mesh = new MarchingCubes().extract(ball, 0, 48);
    assertThat(mesh.volume()).isCloseTo(4 * Math.PI * 0.216 / 3, withinPercentage(1));
    assertThat(mesh.area()).isCloseTo(4 * Math.PI * 0.36, withinPercentage(1));
  }

  @Test
  void aPictureGoesToAnImageAndBack() {
    PApplet sketch = new PApplet();
    Stage stage = new Stage(sketch);
    Picture picture = new Picture(3, 2);
    picture.set(2, 1, 0x123456);
    picture.set(3, 0, 0xffffff);
    PImage image = stage.toImage(picture);
    assertThat(List.of(image.get(2, 1), image.get(0, 1))).containsExactly(0xff123456, 0xff000000);
    assertThat(stage.toPicture(image).get(2, 1)).isEqualTo(0xff123456);
    assertThat(stage.toPicture(sketch.createImage(1, 1, PConstants.ARGB)).get(0, 0))
        .isEqualTo(0xffffffff);
    Param size = stage.param("size", 2, 1, 9);
    assertThat(List.of(size.low(), size.getAsDouble(), size.high())).containsExactly(1.0, 2.0, 9.0);
  }

  @Test
  void aSlopeOfHeightsHasThePlanesAreaAndNormal() {
    float[][] heights = new float[9][5];
    IntStream.range(0, 9).forEach(x -> Arrays.fill(heights[x], 0.75f * (x * 0.25f - 1)));
    Mesh mesh = new Mesh().fromHeights(heights);
    assertThat(mesh.area()).isCloseTo(2 * 1.25, within(1e-5));
    double[] face = new double[3];
    mesh.faceNormal(3, face);
    assertThat(face).containsExactly(new double[] {-0.6, 0, 0.8}, within(1e-6));
    assertThat(new float[] {mesh.nx[0], mesh.ny[0], mesh.nz[0]})
        .containsExactly(new float[] {-0.6f, 0, 0.8f}, within(1e-6f));
    assertThatThrownBy(() -> mesh.fromHeights(new float[1][1])).hasMessageContaining("at least 2");
  }

  @Test
  void aLabelIn2DFollowsTheTransform() {
    Function<String, int[]> drawn =
        call ->
            Scenes.own(
                    "Stage stage = new Stage(this); void setup() { size(120, 80); } void draw() { background(255); "
                        + call
                        + " }",
                    RunOptions.Mode.OFFSCREEN)
                .pictureAt(0)
                .pixels();
    int[] plain = drawn.apply("stage.label(\"a\", 70, 40);");
    assertThat(plain[33 * 120 + 70]).isNotEqualTo(plain[0]);
    assertThat(drawn.apply("translate(50, 20); scale(2); stage.label(\"a\", new PVector(10, 10));"))
        .isEqualTo(plain);
  }

  @Test
  void aComputationThatNeverRanSaysNothing() {
    assertThat(
            new FieldPainter(new Workers(1)).remark()
                + new SurfaceExtractor(new Workers(1)).remark())
        .isEmpty();
  }
}
