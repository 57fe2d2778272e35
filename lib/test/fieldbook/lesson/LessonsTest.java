package fieldbook.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import fieldbook.field.Ball;
import fieldbook.host.Build;
import fieldbook.host.Offscreen;
import fieldbook.host.Sketch;
import fieldbook.host.Sketchbook;
import fieldbook.host.Source;
import fieldbook.param.Clock;
import fieldbook.param.Scene;
import fieldbook.stage.Act;
import fieldbook.stage.Venue;
import fieldbook.support.Live;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** Plays every step of every lesson, and answers each exercise as its file says. */
class LessonsTest {
  static final List<String> SKETCHES =
      List.of("Metaballs", "LightBlobs", "Particles", "Ripple", "Blobs3D", "Trails");
  @TempDir Path folder;

  private static Lesson lesson(String sketch) {
    return LessonFile.read(Path.of("data/lessons", sketch + ".md"));
  }

  @ParameterizedTest
  @FieldSource("SKETCHES")
  void eachExerciseRejectsItsStartAndAcceptsItsAnswer(String sketch) throws IOException {
    Lesson lesson = lesson(sketch);
    assertThat(lesson.steps()).hasSizeBetween(6, 10);
    List<Lesson.Step> exercises =
        lesson.steps().stream().filter(step -> step.all("check").count() > 0).toList();
    assertThat(exercises).hasSizeBetween(2, 3);
    assertThat(exercises.stream().map(step -> first(step, "answer").startsWith("edit ")))
        .contains(true, false);
    for (Lesson.Step step : exercises) {
      assertThat(isMet(sketch, lesson, step, "")).as(step.title()).isFalse();
      assertThat(isMet(sketch, lesson, step, first(step, "answer"))).as(step.title()).isTrue();
    }
  }

  private static String first(Lesson.Step step, String key) {
    return step.all(key).findFirst().orElseThrow().value();
  }

  private boolean isMet(String name, Lesson lesson, Lesson.Step step, String answer) {
    Sketch sketch = Sketchbook.named(name);
    String source = Source.read(sketch.main()).text();
    if (answer.startsWith("edit ")) {
      String[] edit = answer.substring(5).split(" => ", 2);
      assertThat(source).containsOnlyOnce(edit[0]);
      source = source.replace(edit[0], edit[1]);
    }
    try (Offscreen host =
        Scenes.open(
            Build.compile(sketch, List.of(new Source(sketch.main(), source.getBytes(UTF_8)))),
            "",
            Venue.Mode.BLIND,
            2,
            null)) {
      Act act = host.performer().act().orElseThrow();
      Staging.stage(lesson, step, act);
      String[] words = answer.split(" ", -1);
      switch (words[0]) {
        case "set" ->
            act.settings
                .find(words[1].replaceAll("=.*", ""))
                .orElseThrow()
                .assign(words[1].replaceAll(".*=", ""));
        case "point" ->
            act.backstage().pointer =
                new Scene.Spot(Float.parseFloat(words[1]) / 1280, Float.parseFloat(words[2]) / 720);
        case "move" -> {
          Ball ball = act.balls().orElseThrow().get(Integer.parseInt(words[1]) - 1);
          ball.x = Double.parseDouble(words[3]);
          ball.y = Double.parseDouble(words[4]);
        }
        default -> {}
      }
      Clock clock = act.backstage().clock;
      host.drawAt(clock.time() + (clock.isPaused() ? 0 : 4));
      return Check.parse(first(step, "check")).isMet(act);
    }
  }

  @ParameterizedTest
  @FieldSource("SKETCHES")
  void aClickerPlaysEveryStepInAWindow(String sketch) throws Exception {
    Lesson lesson = lesson(sketch);
    try (Live live =
        new Live(new Terminal(folder), "lesson " + sketch + " --projector --size 800x600")) {
      for (Lesson.Step step : lesson.steps()) {
        JsonNode state = live.settled();
        Staging.scene(lesson, step, sketch)
            .params
            .forEach(
                (name, value) ->
                    assertThat(
                            state
                                .path("params")
                                .path(name)
                                .asText((String) value)
                                .replaceAll("\\.0$", ""))
                        .as(step.title())
                        .isEqualTo(value));
        assertThat(step.names("live")).allMatch(state.path("rows")::has, step.title());
        assertThat(state.path("problem").asText()).isEmpty();
        live.key("Next");
      }
      assertThat(live.quit()).isZero();
      assertThat(live.log().lines()).hasSize(1);
    }
  }

  @Test
  void aClickOnACubesCornerFlipsItsBit() throws Exception {
    try (Live live = new Live(new Terminal(folder), "run CubeCases")) {
      live.x("@ 573 613 click 1");
      live.shows("/params/case", "233.0");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      sett: look=lava            | did you mean 'set'
      set: lok=lava              | did you mean 'look'
      set: threshold=x           | finite number
      ball: 1 2                  | x y z r
      show: inspektor            | did you mean 'inspector'
      preset: klassic            | did you mean 'classic'
      check: distanse = 1 within 1 | did you mean 'distance'
      """)
  void aMistakeIsReportedWithItsLine(String line, String cause) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("mine.md"),
            "\uFEFF# Mine\r\n\r\n## One\r\nText.\r\n\r\n<!--\r\n" + line + "\r\n-->\r\n");
    assertThatThrownBy(() -> Staging.verify(LessonFile.read(file), Scenes.at(0, "Metaballs", "")))
        .hasMessageContainingAll("mine.md:7: ", cause);
  }
}
