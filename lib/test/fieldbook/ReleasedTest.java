package fieldbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.internal.teaching.lesson.Check;
import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.LessonFile;
import fieldbook.internal.teaching.lesson.Readings;
import fieldbook.internal.teaching.lesson.StepSetup;
import fieldbook.support.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What was written against version 1.0 keeps working. The files in resources/released are frozen.
 */
class ReleasedTest {
  private static final Path FROZEN = Path.of("lib/test/resources/released");

  private static Offscreen open(String sketch, RunOptions.Mode mode) {
    return Scenes.open(
        Builder.of(new Sketch(FROZEN.resolve(sketch + ".java").toAbsolutePath(), false)),
        new Scene(sketch),
        mode);
  }

  /** The figures are those that version 1.0 printed with --time 2 --stats. */
  @Test
  void releasedSketchesGiveWhatTheyGave() {
    Offscreen blobs = open("Blobs3D", RunOptions.Mode.BLIND);
    blobs.drawAt(2);
    assertThat(blobs.figures()).containsEntry("triangles", 31072L);
    assertThat(
            blobs
                .loaded()
                .context()
                .flatMap(context -> context.frame().mesh())
                .orElseThrow()
                .volume())
        .isCloseTo(0.3924614, within(1e-6));
    Offscreen particles = open("Particles", RunOptions.Mode.BLIND);
    particles.drawAt(2);
    assertThat(particles.figures()).containsEntry("particles", 32000L);
  }

  @Test
  void aReleasedLessonPlaysOnItsReleasedSketch() {
    Lesson lesson = LessonFile.read(FROZEN.resolve("Metaballs.md"));
    Offscreen host = open("Metaballs", RunOptions.Mode.OFFSCREEN);
    LoadContext context = host.loaded().context().orElseThrow();
    StepSetup.verify(lesson, lesson.steps(), context);
    assertThat(lesson.steps()).hasSize(9);
    for (Lesson.Step step : lesson.steps()) {
      StepSetup.stage(lesson, step, context);
      assertThat(
              Arrays.stream(host.pictureAt(context.sceneState().clock().time()).pixels())
                  .distinct()
                  .count())
          .isGreaterThan(1);
      step.all("check")
          .forEach(
              check ->
                  assertThat(Check.parse(check.value()).against(Readings.of(context)).reading())
                      .matches(".* is [\\d.]+"));
    }
  }

  @Test
  void aLessonMayNotNameWhatItsSketchLacks(@TempDir Path folder) throws IOException {
    Lesson lesson =
        LessonFile.read(
            Files.writeString(folder.resolve("a.md"), "## A\n<!--\nshow: normals\n-->"));
    LoadContext context = Scenes.at(0, "Metaballs", "");
    assertThatThrownBy(() -> StepSetup.verify(lesson, lesson.steps(), context))
        .hasMessageContaining("normals");
    assertThatThrownBy(() -> Check.parse("lift = 1 within 1").against(Readings.of(context)))
        .hasMessageContaining("lift");
  }
}
