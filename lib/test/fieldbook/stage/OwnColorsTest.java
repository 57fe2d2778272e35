package fieldbook.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fieldbook.base.Colors;
import fieldbook.base.Palette;
import fieldbook.base.Picture;
import fieldbook.base.Swatches;
import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.internal.engine.paint.FieldPainter;
import fieldbook.internal.engine.particles.ParticleSystem;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.scene.settings.ChoiceSetting;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.mesh.Mesh;
import fieldbook.paint.Look;
import fieldbook.particles.Emitter;
import fieldbook.particles.Particle;
import fieldbook.solid.Solid;
import fieldbook.support.Scenes;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's palettes, paper, and particles from a mesh. */
class OwnColorsTest {
  private static int[] pixels(String sketch, String... settings) {
    Offscreen host =
        Scenes.open(
            Builder.of(Sketchbook.named(sketch)),
            "",
            RunOptions.Mode.OFFSCREEN,
            2,
            new Scene.Size(320, 180),
            settings);
    return host.pictureAt(host.start()).pixels();
  }

  @ParameterizedTest
  @CsvSource({
    "Metaballs, look=lava",
    "Metaballs, look=outline",
    "Metaballs, look=field",
    "LightBlobs, scale=1"
  })
  void aGreenPaletteGivesAGreenPicture(String sketch, String setting) {
    assertThat(
            Arrays.stream(pixels(sketch, setting, "palette=#00c000,#10a010"))
                .filter(pixel -> Colors.green(pixel) > 0.2)
                .toArray())
        .hasSizeGreaterThan(500)
        .matches(
            bright ->
                Arrays.stream(bright)
                    .allMatch(
                        pixel ->
                            Colors.green(pixel) > Math.max(Colors.red(pixel), Colors.blue(pixel))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"#00c000,#10a010", " #00C000, #10A010 ,", "00c000 10a010", "0x00c000;0x10a010"})
  void typedColoursAreKeptInASceneInOneSpelling(String typed) {
    LoadContext context = Scenes.at(0, "Blobs3D", "", "samples=8", "palette=" + typed);
    assertThat(context.sceneController().snapshot().params)
        .containsEntry("palette", "#00c000,#10a010");
    assertThat(List.of(0, 1, 2).stream().map(Scenes.balls(context)::color))
        .containsExactly(0xff00c000, 0xff10a010, 0xff00c000);
  }

  @Test
  void aWrongColourIsNamedAndAPlainChoiceSaysWhatToDeclare() {
    assertThatThrownBy(() -> ChoiceSetting.ofSwatches("ink", Palette.ASH).set("#00c000,#10a01"))
        .hasMessageContaining("'#10a01'");
    assertThatThrownBy(() -> new ChoiceSetting<>("ink", Palette.ASH).set("#00c000"))
        .hasMessageContaining("stage.palette(\"ink\"");
    ChoiceSetting<Swatches> own = ChoiceSetting.ofSwatches("ink", Palette.of(0, 0xffffff));
    assertThat(own.initial()).isEqualTo("#000000,#ffffff");
    assertThat(own.get().at(0.5f)).isEqualTo(0xff7f7f7f);
  }

  @ParameterizedTest
  @ValueSource(strings = {"lava", "classic", "outline", "contours"})
  void paperIsLight(String look) {
    int[] pixels = pixels("Metaballs", "paper=on", "look=" + look, "balls=4");
    assertThat(Arrays.stream(pixels).filter(pixel -> Colors.blue(pixel) > 0.8).count())
        .isBetween(pixels.length / 2L, pixels.length - 200L);
  }

  @Test
  void lavaIsSmoothOverEveryBallsCentre() {
    Balls balls = new Balls();
    List.of(100, 140, 171).forEach(x -> balls.add(x, 100, 0, 45));
    Picture picture =
        new FieldPainter(new Workers(1))
            .size(300, 200, 1)
            .paint(balls.field(Falloff.INVERSE_SQUARE), 1, Look.LAVA);
    for (int x = 90; x < 180; x++) {
      assertThat(Colors.red(picture.get(x, 100)) - Colors.red(picture.get(x + 1, 100)))
          .isCloseTo(0, within(0.02f));
    }
  }

  @Test
  void particlesAreBornEvenlyOverAMeshAndLeaveAlongItsNormal() {
    Mesh box = new SurfaceExtractor(new Workers(1)).extract(Solid.box(1.6f, 0.4f, 0.8f), 0, 64);
    ParticleSystem swarm =
        new ParticleSystem(new Workers(1)).emit(Emitter.on(box), 600_000, 1, 1e-4);
    swarm.step(1);
    List<Particle> all =
        IntStream.range(0, swarm.size()).mapToObj(i -> swarm.get(i, new Particle())).toList();
    assertThat(all)
        .hasSize(5000)
        .allMatch(p -> Math.abs(Solid.box(1.6f, 0.4f, 0.8f).at(p.x, p.y, p.z)) < 0.02)
        .allMatch(p -> p.x * p.vx + p.y * p.vy + p.z * p.vz > 0);
    double top = 1.6 * 0.8 / (2 * (1.6 * 0.8 + 1.6 * 0.4 + 0.4 * 0.8));
    assertThat(all.stream().filter(p -> p.vy > 0.7e-4).count() / 5000.0)
        .isCloseTo(top, within(0.03));
  }
}
