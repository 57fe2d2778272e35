package fieldbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.internal.teaching.course.Figure;
import fieldbook.internal.teaching.course.HostedClassroom;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What was written against versions 1.0 and 1.1 keeps working. The files in resources/released are
 * frozen.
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
    Lesson lesson = LessonFile.read(FROZEN.resolve("lessons-1.0/Metaballs.md"));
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

  static Stream<Path> lessons() {
    return Stream.of("lessons-1.0", "lessons-1.1")
        .flatMap(version -> Folders.list(FROZEN.resolve(version)).stream())
        .filter(file -> file.toString().endsWith(".md"));
  }

  /** A teacher has kept the lesson, and has today's sketches beside it. */
  @ParameterizedTest
  @MethodSource("lessons")
  void everyStepOfAReleasedLessonStillPlays(Path frozen, @TempDir Path folder) throws IOException {
    FileTrees.copy(frozen.getParent(), folder.resolve("data/lessons"));
    FileTrees.copy(Path.of("sketches"), folder.resolve("sketches"));
    Lesson lesson = LessonFile.read(folder.resolve("data/lessons").resolve(frozen.getFileName()));
    assertThat(lesson.steps())
        .hasSize(
            (int) Files.readAllLines(frozen).stream().filter(l -> l.startsWith("## ")).count());
    Sketch own = Sketchbook.named(AtomicFile.stem(frozen).replace("teachers-own", "Metaballs"));
    assertThat(HostedClassroom.verify(lesson, own))
        .allMatch(warning -> warning.contains("teachers-own.md:"));
    Map<Sketch, Offscreen> hosts = new HashMap<>();
    for (Lesson.Step step : lesson.steps()) {
      if (step.first("exercise").isEmpty()) {
        Offscreen host =
            hosts.computeIfAbsent(
                Figure.sketch(lesson, step, own),
                sketch -> Scenes.open(Builder.of(sketch), "", RunOptions.Mode.BLIND, 2, null));
        LoadContext context = host.loaded().context().orElseThrow();
        List<String> warnings = StepSetup.verify(lesson, List.of(step), context);
        assertThat(warnings).allMatch(warning -> warning.contains("teachers-own.md:"));
        StepSetup.stage(lesson, step, context);
      }
    }
    hosts.values().forEach(Offscreen::close);
  }

  @Test
  void whatASketchLacksIsNamedAndTheRestOfTheLessonMeansWhatItDid() {
    Lesson lesson = LessonFile.read(FROZEN.resolve("lessons-1.0/teachers-own.md"));
    LoadContext context = Scenes.at(0, "Metaballs", "");
    assertThat(StepSetup.verify(lesson, lesson.steps(), context))
        .first(STRING)
        .endsWith("md:9: this step's sketch has no slice, cells, replay, wireframe, normals");
    assertThat(Check.parse("lift = 1 within 1").against(Readings.of(context)))
        .isEqualTo(new Check.Result(false, "lift cannot be measured"));
    assertThat(LessonFile.plain(lesson.steps().get(0).caption().get(0)))
        .isEqualTo("The kit costs $5, or $12.50 with a lens. Use cost$total.");
    Lesson.Step product = lesson.steps().get(2);
    StepSetup.stage(lesson, product, context);
    assertThat(Check.parse(product.values("check").get(0)).against(Readings.of(context)).met())
        .isTrue();
    assertThat(lesson.steps().get(3).directives())
        .extracting(Lesson.Directive::key)
        .containsExactly("time", "clock", "point", "camera");
  }
}
