package fieldbook.internal.teaching.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.fasterxml.jackson.databind.JsonNode;
import fieldbook.field.Ball;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.internal.teaching.course.Figure;
import fieldbook.internal.teaching.course.HostedClassroom;
import fieldbook.support.Live;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Sets up every step of every lesson, and answers each question that needs no code as its file
 * says.
 */
class LessonsTest {
  static final List<String> SKETCHES =
      List.of(
          "Metaballs", "LightBlobs", "Particles", "Ripple", "Blobs3D", "Trails", "Pond", "Sculpt");
  @TempDir Path folder;

  private static Lesson lesson(String sketch) {
    return LessonFile.read(Path.of("data/lessons", sketch + ".md"));
  }

  @ParameterizedTest
  @FieldSource("SKETCHES")
  void eachStepFitsItsSketchAndOnlyItsAnswerMeetsItsCheck(String name) {
    Lesson lesson = lesson(name);
    assertThat(HostedClassroom.verify(lesson, Sketchbook.named(name))).isEmpty();
    List<Lesson.Step> steps =
        lesson.steps().stream().filter(step -> step.first("exercise").isEmpty()).toList();
    for (Lesson.Step step : steps) {
      Build build = Builder.of(Figure.sketch(lesson, step, Sketchbook.named(name)));
      try (Offscreen host = Scenes.open(build, "", RunOptions.Mode.BLIND, 1, null)) {
        assertThat(StepSetup.verify(lesson, List.of(step), host.loaded().context().orElseThrow()))
            .isEmpty();
      }
    }
    assertThat(steps.stream().filter(step -> step.first("check").isPresent()))
        .isNotEmpty()
        .noneMatch(step -> isMet(name, lesson, step, ""))
        .allMatch(step -> isMet(name, lesson, step, first(step, "answer")));
  }

  /** With the thinnest of gaps, and well merged. */
  @ParameterizedTest
  @CsvSource({
    "Metaballs, move 2 to 771 360 0",
    "Metaballs, move 2 to 750 360 0",
    "Blobs3D, move 2 to 0.19 0 0"
  })
  void ballsThatDoNotJustTouchAreNotRight(String name, String answer) {
    Lesson lesson = lesson(name);
    Lesson.Step step =
        lesson.steps().stream()
            .filter(one -> one.title().contains("touch"))
            .findFirst()
            .orElseThrow();
    assertThat(isMet(name, lesson, step, answer)).isFalse();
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
            answer.startsWith("edit ")
                ? Builder.compile(
                    sketch, List.of(new Source(sketch.main(), source.getBytes(UTF_8))))
                : Builder.of(sketch),
            "",
            RunOptions.Mode.BLIND,
            2,
            null)) {
      LoadContext context = host.loaded().context().orElseThrow();
      StepSetup.stage(lesson, step, context);
      String[] words = answer.split(" ", -1);
      switch (words[0]) {
        case "set" ->
            context
                .settings()
                .find(words[1].replaceAll("=.*", ""))
                .orElseThrow()
                .assign(words[1].replaceAll(".*=", ""));
        case "point" ->
            context
                .sceneState()
                .setPointer(
                    new Scene.Spot(
                        Float.parseFloat(words[1]) / 1280, Float.parseFloat(words[2]) / 720));
        case "move" -> {
          Ball ball = Scenes.balls(context).get(Integer.parseInt(words[1]) - 1);
          ball.x = Double.parseDouble(words[3]);
          ball.y = Double.parseDouble(words[4]);
        }
        default -> {}
      }
      SceneClock clock = context.sceneState().clock();
      host.drawAt(clock.time() + (clock.isPaused() ? 0 : 4));
      return Check.parse(first(step, "check")).against(Readings.of(context)).met();
    }
  }

  @Tag("process")
  @ParameterizedTest
  @ValueSource(strings = {"Metaballs", "Particles", "Blobs3D"})
  void aClickerPlaysEveryStepInAWindow(String sketch) throws Exception {
    Lesson lesson = lesson(sketch);
    try (Live live =
        new Live(new Terminal(folder), "lesson " + sketch + " --projector --size 640x480")) {
      for (int n = 0; n < lesson.steps().size(); n++) {
        Lesson.Step step = lesson.steps().get(n);
        String saved = "\"index\" : " + n + ",";
        Path progress = folder.resolve("data/progress/" + sketch + ".json");
        if (n > 0) {
          live.until(
              step.title(),
              () ->
                  Files.exists(progress)
                      && assertDoesNotThrow(() -> Files.readString(progress)).contains(saved));
        }
        live.awaitFocus(
            step.first("exercise").isPresent()
                ? "\\w+"
                : Figure.sketch(lesson, step, Sketchbook.named(sketch)).name());
        if (step.first("exercise").isEmpty()) {
          JsonNode state = live.settled();
          StepSetup.scene(lesson, step, sketch)
              .params
              .forEach(
                  (name, value) ->
                      assertThat(shown(state, name)).as(step.title()).isEqualTo(value));
          assertThat(step.live())
              .allMatch(
                  dial -> state.path("rows").has(dial.name()) == step.first("predict").isEmpty(),
                  step.title());
          assertThat(state.path("problem").asText()).isEmpty();
        }
        live.key("Next");
      }
      assertThat(live.quit()).isZero();
      assertThat(live.log().lines().skip(1)).allMatch(line -> line.matches("\\w+\\.java: .*"));
    }
  }

  private static String shown(JsonNode state, String name) {
    assertThat(state.path("sliders").has(name)).as(name).isTrue();
    return state.path("sliders").path(name).asText();
  }

  @Tag("process")
  @Test
  void eachStepStartsAfreshAndQuickTurnsLeaveNothingBehind() throws Exception {
    Terminal terminal = new Terminal(folder);
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + """
            Stage stage = new Stage(this); Param a = stage.param("a", 0), b = stage.param("b", 0); int ticks;
            class Fan implements Effect {
              public java.util.Map<String, String> overlays() { return java.util.Map.of("wind", ""); }
              public void inspect(Inspection look) { if (look.shows("wind")) println("wind at", a.getInt()); }
            }
            void setup() { size(600, 300); stage.add(new Fan()); stage.every(0.1, () -> ticks++).measure("ticks", () -> ticks); }
            void draw() { background(0); }
            """);
    String step = "## Step\n<!--\nclock: paused\ntime: %d\nset: a=%d\nlive: %s\nshow: %s\n-->\n\n";
    terminal.write(
        "a.md",
        step.formatted(1, 1, "a", "wind")
            + step.formatted(2, 2, "a", "wind")
            + step.formatted(3, 3, "b", "fan"));
    try (Live live = new Live(terminal, "lesson A.pde --file a.md --step 2")) {
      live.shows("/figures/ticks", "20");
      live.says("wind at 2");
      live.key("Left");
      live.shows("/figures/ticks", "10");
      live.key("--delay 0 Right Right");
      live.shows("/figures/ticks", "30");
      live.settled();
      assertThat(live.log()).doesNotContain("wind at 3");
      assertThat(live.states())
          .allMatch(state -> state.path("rows").has("b") == (state.at("/params/a").asInt() == 3));
    }
  }

  @Tag("process")
  @Test
  void bothOfFountainsComputationsCanBeInspected() throws Exception {
    try (Live live =
        new Live(new Terminal(folder), "run Fountain --size 700x700 --time 0.3 --set samples=16")) {
      live.key("space i");
      assertThat(live.settled().path("rows").has("slice")).isTrue();
      live.key("shift+i");
      assertThat(live.settled().path("rows").has("slice")).isFalse();
      assertThat(live.state().path("rows").has("inspect")).isTrue();
      assertThat(live.state().path("problem").asText()).isEmpty();
    }
  }

  @Tag("process")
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
          check: distance / r        | a check is written like
          check: (r > 1) + 1         | a check is written like
          check: picture matches     | name it with 'exercise: FILE'
          exercise: A.pde            | an exercise needs a check
          live: cell 9..2            | from low to high
      """)
  void aMistakeIsReportedWithItsLine(String line, String cause) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("mine.md"),
            "\uFEFF# Mine\r\n\r\n## One\r\nText.\r\n\r\n<!--\r\n" + line + "\r\n-->\r\n");
    assertThatThrownBy(
            () -> {
              Lesson lesson = LessonFile.read(file);
              StepSetup.verify(lesson, lesson.steps(), Scenes.at(0, "Metaballs", ""));
            })
        .hasMessageContainingAll("mine.md:7: ", cause);
  }
}
