package fieldbook.internal.teaching.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import fieldbook.internal.stage.run.Notices;
import fieldbook.support.Live;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A lesson in front of a class: its question, its answer, its pause and its framed picture. */
class ProjectorTest {
  private static final String LESSON =
      """
      ## Guess
      <!--
      predict: How large?
      reveal: Seven.
      live: size
      check: size = 7 within 0.1
      -->
      ## Look
      <!--
      set: size=2
      clock: paused
      code: void draw
      -->
      """;

  /** It moves by counting its frames. Its top left quarter is red. */
  private static final String SKETCH =
      Scenes.IMPORTS
          + """
          Stage stage = new Stage(this); Param size = stage.param("size", 1, 0, 10);
          int frames; float across, down;
          void setup() {
            size(400, 200, %s);
            stage.measure("frames", () -> frames).measure("across", () -> across).measure("down", () -> down);
          }
          void draw() {
            // answer
            frames += 1; // %s
            // end
            background(0, 0, 255); if (g.is3D()) { camera(); perspective(); }
            noStroke(); fill(255, 0, 0); rect(0, 0, width / 2, height / 2);
          }
          void mousePressed() { across = (float) mouseX / width; down = (float) mouseY / height; }
          void keyPressed() { if (key == 'b') println("the sketch got b"); }
          """;

  @TempDir Path folder;

  private LessonRun run() throws IOException {
    Lesson lesson = LessonFile.read(Files.writeString(folder.resolve("a.md"), LESSON));
    return new LessonRun(lesson, new LessonProgress(lesson, folder, new Notices()), 0);
  }

  private static List<String> shown(LessonRun run, CaptionLine.Tone check) {
    List<CaptionLine> checks = List.of(new CaptionLine("check", check));
    run.judge(checks);
    return run.lines(checks, true).stream().map(CaptionLine::text).toList();
  }

  @Test
  void theAnswerWaitsUntilTheClassHasTriedAndIsHiddenFromTheNextClass() throws IOException {
    LessonRun run = run();
    assertThat(run.reveal()).isFalse();
    assertThat(shown(run, CaptionLine.Tone.RIGHT)).containsExactly("How large?", "");
    "\nabout 4\b3\n".chars().forEach(key -> run.type((char) key));
    assertThat(shown(run, CaptionLine.Tone.NOT_YET))
        .contains("You said: about 3")
        .doesNotContain("Seven.");
    assertThat(shown(run, CaptionLine.Tone.RIGHT)).contains("Seven.");
    assertThat(shown(run, CaptionLine.Tone.NOT_YET)).contains("Seven.");

    LessonRun next = run();
    assertThat(shown(next, CaptionLine.Tone.NOT_YET)).doesNotContain("Seven.");
    assertThat(next.reveal()).isTrue();
    assertThat(shown(next, CaptionLine.Tone.NOT_YET)).contains("Seven.");
    next.askAgain();
    assertThat(run().question()).contains("How large?");
  }

  /** A place in one of the window's rooms, given as shares of that. */
  private static int[] in(JsonNode state, String name, double across, double down) {
    JsonNode room = state.path("rooms").path(name);
    return new int[] {
      (int) (room.get(0).asDouble() * (1 - across) + room.get(2).asDouble() * across),
      (int) (room.get(1).asDouble() * (1 - down) + room.get(3).asDouble() * down)
    };
  }

  private static int[] code(Live live) throws Exception {
    int[] from = in(live.settled(), "code", 0, 0);
    int[] to = in(live.state(), "code", 1, 1);
    return live.grab(from[0], from[1], to[0] - from[0], to[1] - from[1]);
  }

  @Tag("process")
  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D", "P3D"})
  void aWindowKeepsTheKeysForTheAnswerAndThePictureClear(String renderer) throws Exception {
    Terminal terminal = new Terminal(folder);
    terminal.write("A.pde", SKETCH.formatted(renderer, "one secret"));
    terminal.write("a.md", LESSON);
    try (Live live = new Live(terminal, "lesson A.pde --file a.md --size 800x600 --projector")) {
      int frames = live.settled().at("/figures/frames").asInt();
      live.type("about 3, sir?");
      JsonNode asking = live.settled();
      assertThat(asking.path("paused").asBoolean()).isTrue();
      assertThat(asking.at("/figures/frames").asInt()).as("frames while paused").isEqualTo(frames);
      assertThat(asking.path("rooms").has("help")).isFalse();
      live.key("Return");
      live.shows("/paused", "false");
      assertThat(folder.resolve("data/progress/a.json")).content().contains("about 3, sir?");
      assertThat(live.log()).doesNotContain("the sketch got b");

      for (double share : new double[] {0.02, 0.48, 0.52, 0.98}) {
        int[] at = in(live.settled(), "picture", share, share);
        live.showsColor(at[0], at[1], share < 0.5 ? 0xffff0000 : 0xff0000ff);
      }
      int[] at = in(live.state(), "picture", 0.25, 0.75);
      live.x("@ " + at[0] + " " + at[1] + " click 1");
      assertThat(live.settled().at("/figures/across").asDouble()).isCloseTo(0.25, within(0.01));
      assertThat(live.state().at("/figures/down").asDouble()).isCloseTo(0.75, within(0.01));
      live.x("@ " + live.row("size") + " click 1");
      assertThat(live.settled().at("/params/size").asDouble()).isCloseTo(5, within(0.2));

      live.key("Next");
      assertThat(live.settled().path("paused").asBoolean()).as("it shows the answer").isFalse();
      live.key("Next");
      live.shows("/params/size", "2.0");
      int[] before = code(live);
      assertThat(Arrays.stream(before).distinct().count()).as("there is text").isGreaterThan(50);
      int loads = live.state().path("loads").asInt();
      terminal.write("A.pde", SKETCH.formatted(renderer, "quite another secret"));
      live.until("the save", () -> live.state().path("loads").asInt() > loads);
      assertThat(code(live)).as("the code, whatever its answer").isEqualTo(before);

      live.key("Return sleep 0.3 key Prior"); // A clicker works in the middle of a scrub too.
      live.shows("/params/size", "1.0");
    }
  }
}
