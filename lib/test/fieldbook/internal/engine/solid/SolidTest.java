package fieldbook.internal.engine.solid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import fieldbook.field.Balls;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.mesh.Mesh;
import fieldbook.solid.Solid;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SolidTest {
  private static final double PI = Math.PI;
  private static final Solid BALL = Solid.sphere(0.5f);
  private static final Solid BAR = Solid.box(0.3f, 1.2f, 0.4f);
  private static final Solid CUBE = Solid.box(1.2f, 1.2f, 1.2f);
  private static final double SPHERE = 4 * PI / 3 * 0.125;

  /** Of two such balls that are one radius apart. */
  private static final double LENS = 5 * PI / 12 * 0.125;

  static Mesh mesh(Field solid) {
    return mesh(solid, 112);
  }

  static Mesh mesh(Field solid, int samples) {
    SurfaceExtractor cubes = new SurfaceExtractor(new Workers(2));
    Mesh mesh = cubes.extract(solid, 0, samples);
    assertThat(cubes.remark()).matches("fast(, empty: .*)?");
    return mesh;
  }

  static Stream<Arguments> volumes() {
    Balls balls = new Balls();
    balls.add(0.5, 0, 0, 0.5);
    Solid beside = BALL.move(0.5f, 0, 0);
    return Stream.of(
        Arguments.of("sphere", BALL, SPHERE),
        Arguments.of("box", BAR, 0.144),
        Arguments.of(
            "rounded box",
            Solid.roundedBox(1.2f, 1.2f, 1.2f, 0.2f),
            0.512 + 6 * 0.64 * 0.2 + 3 * 0.8 * PI * 0.04 + 4 * PI / 3 * 0.008),
        Arguments.of("cylinder", Solid.cylinder(0.5f, 1.1f), PI * 0.25 * 1.1),
        Arguments.of("cone", Solid.cone(0.6f, 1.3f), PI * 0.36 * 1.3 / 3),
        Arguments.of("capsule", Solid.capsule(0.5f, 0.7f), SPHERE + PI * 0.25 * 0.7),
        Arguments.of("torus", Solid.torus(0.6f, 0.2f), 2 * PI * PI * 0.6 * 0.04),
        Arguments.of("plane", BALL.intersection(Solid.plane()), SPHERE / 2),
        // The gyroid has an area of 3.09 in a cell of side 1.
        Arguments.of("gyroid", Solid.gyroid(1, 0.06f), 8 * 3.09 * 0.06),
        Arguments.of("union", BALL.union(beside), 2 * SPHERE - LENS),
        Arguments.of("intersection", BALL.intersection(beside), LENS),
        Arguments.of("difference", BALL.difference(beside), SPHERE - LENS),
        Arguments.of("smooth union", BALL.union(BALL, 0.4f), SPHERE * Math.pow(1.2, 3)),
        Arguments.of(
            "smooth intersection", BALL.intersection(BALL, 0.4f), SPHERE * Math.pow(0.8, 3)),
        Arguments.of(
            "smooth difference", CUBE.difference(BALL.scale(0.5f), 0.1f), 1.728 - SPHERE / 8),
        Arguments.of("morph", BALL.morph(Solid.sphere(0.9f), 0.25f), SPHERE * Math.pow(1.2, 3)),
        Arguments.of("melt", BALL.melt(balls, 0), 2 * SPHERE - LENS),
        Arguments.of("turns", BAR.turnX(0.3f).turnY(1).turnZ(2), 0.144),
        Arguments.of("scale", BALL.scale(1.5f, 0.5f, -1), SPHERE * 0.75),
        Arguments.of("mirror", BAR.move(0.5f, 0, 0).mirror(), 0.288),
        Arguments.of("repeat", BALL.scale(0.5f).repeat(2 / 3f, 0, 2 / 3f), 9 * SPHERE / 8),
        Arguments.of("ring", BALL.scale(0.5f).move(0.7f, 0, 0).ring(5), 5 * SPHERE / 8),
        Arguments.of("twist", BAR.twist(2), 0.144),
        Arguments.of("bend", BAR.turnZ((float) PI / 2).bend(-2), 0.144),
        Arguments.of("shell", BALL.shell(0.1f), SPHERE * (1 - 0.512)),
        Arguments.of("grow", BALL.grow(-0.1f), SPHERE * 0.512),
        Arguments.of("extrude", BALL.extrude(0.7f), PI * 0.25 * 0.7),
        Arguments.of(
            "revolve", BALL.scale(0.4f).move(0.6f, 0, 0).revolve(), 2 * PI * PI * 0.6 * 0.04));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("volumes")
  void eachHasItsFormulasVolume(String name, Solid solid, double volume) {
    assertThat(mesh(solid).volume())
        .isCloseTo(volume, withinPercentage(name.equals("gyroid") ? 3 : 1));
  }

  @Test
  void turnsAndBendsGoTheWayThatTheySay() {
    float quarter = (float) PI / 2;
    Solid dot = Solid.sphere(0.1f);
    assertThat(
            List.of(
                dot.move(0, 0.5f, 0).turnX(quarter).at(0, 0, 0.5f),
                dot.move(0, 0, 0.5f).turnY(quarter).at(0.5f, 0, 0),
                dot.move(0.5f, 0, 0).turnZ(quarter).at(0, 0.5f, 0),
                dot.move(0, 1, 0.5f).twist(quarter).at(0.5f, 1, 0),
                dot.move(quarter, 0, 0).bend(1).at(1, 1, 0),
                dot.move(quarter, 0, 0).bend(-1).at(1, -1, 0)))
        .allSatisfy(depth -> assertThat(depth).isCloseTo(0.1f, within(1e-5f)));
  }

  @Test
  void partsKeepTheirColoursWhenJoinedAndMoved() {
    Mesh mesh =
        mesh(
            BALL.scale(0.5f)
                .colored(0xff0000)
                .move(0.5f, 0, 0)
                .union(BAR.colored(0x0000ff).move(-0.5f, 0, 0), 0.1f)
                .turnY((float) PI));
    assertThat(IntStream.range(0, mesh.vertexCount()))
        .isNotEmpty()
        .allMatch(i -> mesh.colors[i] == (mesh.x[i] < 0 ? 0xffff0000 : 0xff0000ff));
    assertThat(mesh(BALL.union(BAR)).colored).isFalse();
    assertThat(BALL.colored(0xff0000).difference(BAR).colorAt(0.15f, 0, 0)).isEqualTo(0xffff0000);
  }
}
