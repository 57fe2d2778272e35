package fieldbook.internal.scene.drive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fieldbook.internal.controls.camera.OrbitCamera;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.output.files.SceneFile;
import fieldbook.internal.scene.formula.Formula;
import fieldbook.internal.scene.settings.ColorSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.param.View;
import fieldbook.support.Scenes;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrivesTest {
  private static final String OWN =
      "Stage stage = new Stage(this); Param a = stage.param(\"a\", 1).limit(0, 2); float sum;"
          + " Switch on = stage.toggle(\"on\", false); ColorParam ink = stage.color(\"ink\", 0);"
          + " void setup() { stage.every(1 / 120.0, () -> sum += a.get()).measure(\"sum\", () -> sum); } void draw() {}";

  @TempDir Path folder;

  static Offscreen open(Build build, double loop, String... drives) {
    Scene scene = new Scene(build.sketch().name());
    scene.loop = loop;
    List.of(drives).forEach(scene::drive);
    return Scenes.open(build, scene, RunOptions.Mode.BLIND);
  }

  private static Build blobs() {
    return Builder.of(Sketchbook.named("Blobs3D"));
  }

  private static LoadContext context(Offscreen host) {
    return host.loaded().context().orElseThrow();
  }

  private static double value(Offscreen host, String name) {
    return (Double) context(host).settings().named(name).value();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      keys(t, 0,1, 2,5)            | 0.5  | 2
      keys(t, 2,5, 0,1)            | 0.5  | 2
      keys(t, 1,3, 2,5)            | 0.5  | 3
      keys(t, 0,3, 0.25,5)         | 0.5  | 5
      easekeys(t, 0,0, 1,32)       | 0.25 | 5
      easein(t) + easeout(t)       | 0.25 | 0.5
      smoothstep(1, 3, t)          | 2    | 0.5
      map(t, 0, 2, 10, 20)         | 0.5  | 12.5
      clamp(lerp(0, 8, t), 1, 3)   | 0.5  | 3
      sin(TAU * fract(t))          | 7.25 | 1
      """)
  void shapesAreThoseOnPaper(String text, double time, double wanted) {
    assertThat(new Formula(text, List.of("t")).value(name -> time))
        .isCloseTo(wanted, within(1e-12));
  }

  @Test
  void noiseIsSmoothAndFillsItsRange() {
    Formula noise = new Formula("noise(t, -t / 3)", List.of("t"));
    double[] values =
        IntStream.range(0, 20_000).mapToDouble(i -> noise.value(name -> i / 100.0)).toArray();
    assertThat(Arrays.stream(values).min().orElseThrow()).isBetween(0.0, 0.15);
    assertThat(Arrays.stream(values).max().orElseThrow()).isBetween(0.85, 1.0);
    assertThat(
            IntStream.range(1, values.length)
                .mapToDouble(i -> Math.abs(values[i] - values[i - 1]))
                .max()
                .orElseThrow())
        .isLessThan(0.021);
  }

  @Test
  void aWrongFormulaNamesItsPlace() {
    NumberSetting param = new NumberSetting("a", 1);
    assertThatThrownBy(() -> param.drive("1 + bas"))
        .hasMessageContainingAll("drive of a", "character 5", "'bass'");
    assertThatThrownBy(() -> param.drive("keys(0,1, 2,3)"))
        .hasMessageContaining("pairs of time and value");
    assertThatThrownBy(() -> param.drive("0<(".repeat(101) + "t" + ")<1".repeat(101)))
        .hasMessageContaining("nested more than 100 deep");
    assertThatThrownBy(() -> new ColorSetting("ink", 0).drive("t"))
        .hasMessageContaining("cannot be driven");
  }

  @Test
  void eachStepSeesItsOwnValueWhateverTheFrames() {
    for (int frames : new int[] {1, 7, 50}) {
      Offscreen host = open(Scenes.compile(OWN), 0, "a=t", "on=t>0.5");
      IntStream.rangeClosed(1, frames).forEach(frame -> host.drawAt((double) frame / frames));
      assertThat(((Number) host.figures().get("sum")).doubleValue())
          .isCloseTo(121 / 2.0, within(1e-4));
      assertThat(context(host).settings().named("on").value()).isEqualTo(true);
    }
  }

  @Test
  void aValuePastALimitIsHeldWithOneWarning() {
    String said =
        Scenes.said(
            () -> {
              Offscreen host = open(Scenes.compile(OWN), 0, "a=3*t");
              host.drawAt(2);
              assertThat(value(host, "a")).isEqualTo(2);
            });
    assertThat(said).containsOnlyOnce("past the limit of 2");
  }

  @Test
  void noNumberLeavesTheParametersOwnValue() {
    String said =
        Scenes.said(
            () -> {
              Offscreen host = open(Scenes.compile(OWN), 0, "a=sqrt(1-t)");
              host.drawAt(2);
              assertThat(value(host, "a")).isEqualTo(1);
            });
    assertThat(said).containsOnlyOnce("gives no number");
  }

  @Test
  void aValueWinsOverTheDriveUnderIt() {
    Build build = Scenes.compile(OWN.replace(".limit(0, 2)", ".drive(\"2 * t\")"));
    Offscreen driven = open(build, 0);
    driven.drawAt(3);
    assertThat(value(driven, "a")).isEqualTo(6);
    Offscreen held = Scenes.open(build, "", RunOptions.Mode.BLIND, 1, null, "a=0.5");
    held.drawAt(3);
    assertThat(value(held, "a")).isEqualTo(0.5);
    assertThat(held.scene().drives).containsEntry("a", "");
  }

  @Test
  void theCameraGoesWhereStageViewWould() {
    Offscreen host = open(blobs(), 0, "yaw=t", "distance=300+t");
    host.drawAt(2);
    View wanted = OrbitCamera.turned(new View(0, 0, 0, 0, 0, 0, 302), 2, 0.3f);
    assertThat(OrbitCamera.toEye(host.scene().camera).dist(OrbitCamera.toEye(wanted)))
        .isLessThan(1e-5f);
    assertThat(host.scene().camera.distance()).isEqualTo(302);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "radius=0.12+0.04*sin(5*t)",
        "velocity=0.5+0.4*sin(3*t)",
        "balls=8+4*sin(t)",
        "threshold=1+phase"
      })
  void aSavedSceneAndAStillGoOnAsTheFilmDoes(String drive) {
    Offscreen film = open(blobs(), 0, drive, "samples=24");
    IntStream.rangeClosed(0, 37).forEach(frame -> film.drawAt(frame / 25.0));
    SceneFile.write(film.scene(), folder.resolve("saved.json"));
    film.drawAt(3);
    Offscreen still = open(blobs(), 0, drive, "samples=24");
    Offscreen saved =
        Scenes.open(
            blobs(),
            SceneFile.read(folder.resolve("saved.json"), Assertions::fail),
            RunOptions.Mode.BLIND);
    for (Offscreen other : List.of(still, saved)) {
      other.drawAt(3);
      assertThat(context(other).frame().mesh().orElseThrow().volume())
          .isCloseTo(context(film).frame().mesh().orElseThrow().volume(), within(1e-6));
    }
  }

  @Test
  void aGlideEasesNumbersAndColoursAndYieldsToTheHand() {
    Offscreen host = open(blobs(), 0);
    host.drawAt(1);
    Scene goal = new Scene("Blobs3D");
    List.of("threshold=3", "samples=16", "backdrop=#2c24f0").forEach(goal::assign);
    context(host).sceneController().glideTo(goal, 2);
    assertThat(value(host, "threshold")).isEqualTo(1);
    context(host).drives().glide().pass(1);
    assertThat(value(host, "threshold")).isEqualTo(2);
    assertThat(context(host).settings().named("backdrop").value()).isEqualTo("#2c24a0");
    context(host).settings().named("samples").assign(30.0);
    context(host).drives().glide().pass(5);
    assertThat(
            List.of(
                value(host, "threshold"),
                value(host, "samples"),
                host.session().sceneState().clock().time()))
        .containsExactly(3.0, 30.0, 1.0);
  }
}
