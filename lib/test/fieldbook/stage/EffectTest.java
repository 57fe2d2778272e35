package fieldbook.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.output.files.SceneFile;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.internal.teaching.lesson.Check;
import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.LessonFile;
import fieldbook.internal.teaching.lesson.MethodComparison;
import fieldbook.internal.teaching.lesson.Readings;
import fieldbook.internal.teaching.lesson.StepSetup;
import fieldbook.support.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import processing.core.PConstants;
import processing.event.MouseEvent;

/** A user's effect, on the seam that the bundled ones use. */
class EffectTest {
  private static final Build CUP =
      Scenes.compile(
          """
          Stage stage = new Stage(this);
          Param rate = stage.param("rate", 0.5f);
          Cup cup = stage.add(new Cup());
          class Cup implements Effect {
            float heat, luck, clock; int resets, steps;
            ArrayList<PVector> ice;
            public void reset() { heat = 1; luck = random(1); steps = 0; resets++; }
            public void step(float seconds) {
              heat -= rate.get() * heat * seconds; luck += random(1) + PVector.random2D().x; clock = stage.time(); steps++;
            }
            public void store(SceneData data) { data.put("ice", ice); if (rate.get() > 1) data.put("heat", heat); }
            public void restore(SceneData data) {
              ice = data.getPoints("ice");
              if (data.has("heat")) { heat = data.getFloat("heat", 0); data.resume(); }
            }
            public boolean click(Mouse mouse) { return ice.add(mouse.point()); }
            public Map<String, String> overlays() { return Map.of("steam", "what rises"); }
            public void inspect(Inspection look) { look.row("heat", heat); }
            float[] shared = new float[1];
            public void compare(Methods methods) {
              methods.add("product", () -> { methods.count("sums", 1); shared[0] = 2 * heat; return shared; });
              methods.add("sum", () -> { shared[0] = heat + heat; return shared; });
              methods.add("wrong", () -> { shared[0] = 3 * heat; return shared; });
            }
          }
          void setup() {
            stage.measure("heat", () -> cup.heat).measure("luck", () -> cup.luck).measure("clock", () -> cup.clock);
            stage.measure("resets", () -> cup.resets).measure("steps", () -> cup.steps).measure("ice", () -> cup.ice.size());
          }
          void draw() { background(random(255)); }
          """
              .replace("Map", "java.util.Map"));

  @TempDir Path folder;

  private static Offscreen open(Scene scene) {
    return Scenes.open(CUP, scene, RunOptions.Mode.BLIND);
  }

  private static LoadContext context(Offscreen host) {
    return host.loaded().context().orElseThrow();
  }

  private static double read(Offscreen host, String measure) {
    return ((Number) host.figures().get(measure)).doubleValue();
  }

  @Test
  void itTakes120StepsASecondAndCoolsAsTheFormulaSays() {
    Offscreen host = open(new Scene("Mine"));
    host.drawAt(2.004);
    assertThat(read(host, "heat")).isCloseTo(Math.pow(1 - 0.5 / 120, 240), within(1e-5));
    assertThat(List.of(read(host, "steps"), read(host, "resets"), read(host, "clock")))
        .containsExactly(240.0, 1.0, 2.0);
  }

  @Test
  void chanceDependsOnTheSeedAndNotOnTheFrames() {
    Offscreen jumping = open(new Scene("Mine"));
    jumping.drawAt(1);
    double luck = read(jumping, "luck");
    Offscreen stepping = open(new Scene("Mine"));
    DoubleStream.of(0, 0.13, 0.5, 3, 0.2, 1).forEach(stepping::drawAt);
    assertThat(read(stepping, "luck")).isEqualTo(luck);
    assertThat(read(stepping, "resets")).isEqualTo(2);
    Scene other = new Scene("Mine");
    other.seed = 2L;
    context(stepping).sceneController().load(other);
    stepping.drawAt(1);
    assertThat(read(stepping, "luck")).isNotEqualTo(luck);
    context(stepping).sceneController().restart();
    assertThat(List.of(read(stepping, "resets"), read(stepping, "heat"))).containsExactly(4.0, 1.0);
  }

  @ParameterizedTest
  @CsvSource({"0.5, 120", "2, 0"})
  void itsDataOpensAgainFromAScene(double rate, int stepsReplayed) {
    Scene scene = new Scene("Mine");
    scene.set("rate", rate);
    Offscreen host = open(scene);
    host.drawAt(1);
    MouseEvent click = new MouseEvent(null, 0, MouseEvent.RELEASE, 0, 12, 34, PConstants.LEFT, 1);
    context(host).effects().named().get("cup").click(context(host).viewport().mouse(click));
    SceneFile.write(host.scene(), folder.resolve("s.json"));
    assertThat(folder.resolve("s.json"))
        .content()
        .contains("\"effects\": {\"cup\":{\"ice\":[[12.0,34.0,0.0]]");
    Offscreen again = open(SceneFile.read(folder.resolve("s.json"), Assertions::fail));
    again.drawAt(again.start());
    assertThat(List.of(read(again, "ice"), read(again, "heat"), read(again, "steps")))
        .containsExactly(1.0, read(host, "heat"), (double) stepsReplayed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"cup": {"ice": 3}}          | effects.cup.ice has the wrong type
          {"cup": {"ice": [[1]]}}      | a list of points
          {"cup": {"heat": "1,5"}}     | decimal comma
          {"cup": []}                  | an object in braces
          {"cup": {}, "CUP": {}}       | given twice
          """)
  void wrongDataIsNamed(String effects, String cause) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("s.json"), "{\"sketch\": \"Mine\", \"effects\": " + effects + "}");
    assertThatThrownBy(() -> open(SceneFile.read(file, Assertions::fail)))
        .hasMessageContaining(cause);
  }

  @Test
  void itsMethodsAreComparedEvenIfTheyFillOneArray() {
    List<MethodComparison.Result> results =
        MethodComparison.of(
            context(open(new Scene("Mine"))).effects().all(Effect.class), 0, () -> {});
    assertThat(results)
        .extracting(MethodComparison.Result::verdict)
        .containsExactly("equal", "equal", "DIFFERENT");
    assertThat(results.get(0).counter("sums")).isEqualTo(1);
  }

  @Test
  void aLessonNamesItsMeasuresAndOverlays() throws IOException {
    String text =
        "## One\n<!--\ntime: 2\nshow: cup, steam, measures\ncheck: heat * 100 = 36.7 within 0.1\n-->\n";
    Lesson lesson = LessonFile.read(Files.writeString(folder.resolve("a.md"), text));
    LoadContext context = context(open(new Scene("Mine")));
    StepSetup.verify(lesson, lesson.steps(), context);
    Check check = Check.parse("heat * 100 = 36.7 within 0.1");
    assertThat(check.against(Readings.of(context)).met()).isFalse();
    StepSetup.stage(lesson, lesson.steps().get(0), context);
    assertThat(check.against(Readings.of(context)).met()).isTrue();
    Lesson misspelt =
        LessonFile.read(Files.writeString(folder.resolve("a.md"), text.replace("steam", "steem")));
    assertThatThrownBy(() -> StepSetup.verify(misspelt, misspelt.steps(), context))
        .hasMessageContaining("did you mean 'steam'");
  }

  @Test
  void aStepSeesTheBallsWhereTheyAreAtThatStep() {
    String sketch =
        """
        Stage stage = new Stage(this); Balls balls = stage.balls(1); double sum;
        void setup() { stage.add(new Effect() { public void step(float dt) { sum += balls.get(0).x; } }); stage.measure("sum", () -> sum); }
        """;
    Offscreen jumping = Scenes.own(sketch, RunOptions.Mode.BLIND);
    jumping.drawAt(1);
    Balls balls = Scenes.balls(context(jumping));
    double wanted =
        IntStream.rangeClosed(1, 120)
            .mapToDouble(step -> balls.at(0, step / 120.0, new Ball(0, 0, 0, 1)).x)
            .sum();
    assertThat(read(jumping, "sum")).isCloseTo(wanted, withinPercentage(1e-3));
  }
}
