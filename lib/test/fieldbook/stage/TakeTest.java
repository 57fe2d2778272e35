package fieldbook.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import fieldbook.internal.output.files.SceneFile;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.support.Live;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A picture that is saved in a window reopens as it was, whatever was changed on the way. */
@Tag("process")
class TakeTest {
  /** Each step lays down a dot for each ball, in a colour that adds up the slider's past. */
  private static final String TRACKS =
      Scenes.IMPORTS
          + """
          Stage stage = new Stage(this);
          Param rate = stage.param("rate", 1, 0, 4);
          Balls balls = stage.balls(1, 900, 60);
          Stones stones = stage.stones();
          ArrayList<PVector> dots = new ArrayList<>();
          float sum;
          void setup() {
            size(640, 360);
            noStroke();
            stage.measure("sum", () -> sum);
            stage.every(0.05, () -> {
              sum += rate.get() + random(0.1) + 9 * stones.dropped().stream().filter(s -> s.time() < stage.time() - 0.1).count();
              for (Ball ball : balls) dots.add(new PVector((float) ball.x, (float) ball.y, sum));
              if (dots.size() > 400) dots.subList(0, 9).clear();
            });
          }
          void draw() {
            background(0);
            for (PVector dot : dots) { fill(dot.z * 7 % 255, 200, 99); circle(dot.x, dot.y, 9); }
          }
          """;

  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() {
    terminal = new Terminal(folder);
  }

  private Scene scene(String file) {
    return SceneFile.read(folder.resolve(file), Assertions::fail);
  }

  private void assertRendersAs(String scene, String picture) throws Exception {
    terminal.fieldbook("render " + scene + " -o again.png").ok();
    assertThat(Arrays.mismatch(terminal.pixels("again.png"), terminal.pixels(picture)))
        .as("the first pixel of %s that is not as in %s", scene, picture)
        .isEqualTo(-1);
  }

  @Test
  void theTakeAloneGivesThePictureAndEveryEarlierOne() throws Exception {
    terminal.write("sketches/A/A.pde", TRACKS);
    try (Live live = new Live(terminal, "run A --ui builtin")) {
      live.x("sleep 0.3 key Down Right Right sleep 0.2");
      live.x("@ 400 200 mousedown 1 @ 440 230 sleep 0.1 @ 500 100 sleep 0.1 mouseup 1 sleep 0.2");
      live.key("s");
      live.says("saved out/A-001.png");
      live.x("key Down Right Down Left Left Down Right sleep 0.2 @ 600 300 click 1 sleep 0.2");
      live.x("key ctrl+z sleep 0.1 click 3 sleep 0.3 key s");
      live.says("saved out/A-002.png");
    }
    Scene saved = scene("out/A-002.png");
    assertThat(saved.take).hasSizeGreaterThan(6);
    assertRendersAs("out/A-002.png", "out/A-002.png");
    assertRendersAs("out/A-002.png --time " + scene("out/A-001.png").time, "out/A-001.png");

    saved.take = saved.take.subList(0, saved.take.size() - 1);
    saved.checkpoint = null;
    SceneFile.write(saved, folder.resolve("replay.json"));
    assertRendersAs("replay.json", "out/A-002.png");

    // The film runs to the take's end, and a value that is given holds throughout.
    terminal
        .fieldbook("render replay.json --time 0 --fps 5 --size 64x36 -o film/#.png --frames 0-1")
        .ok();
    assertThat(sum("replay.json --set rate=1001") - sum("replay.json --set rate=1"))
        .isCloseTo(1000 * Math.floor(saved.time * 20), within(1.0));
  }

  private double sum(String scene) throws Exception {
    String stats = terminal.fieldbook("render " + scene + " --stats -o sum.png").ok().out();
    return new ObjectMapper().readTree(stats).path("sum").asDouble();
  }

  @Test
  void afterAnHourAndASaveItReopensWithNoReplay() throws Exception {
    String counting = TRACKS.replace("sum +=", "println(\"tick\"); sum +=");
    terminal.write("sketches/A/A.pde", TRACKS.replace("rate.get()", "2 * rate.get()"));
    try (Live live = new Live(terminal, "run A --time 3599.9")) {
      live.until("the hour", () -> live.state().path("time").asDouble() > 3600.1);
      terminal.write("sketches/A/A.pde", counting);
      live.says("reloaded");
      live.key("s");
      live.says("saved out/A-001.png");
    }
    assertThat(scene("out/A-001.png").time).isGreaterThan(3600.1);
    assertRendersAs("out/A-001.png", "out/A-001.png");
    assertThat(terminal.fieldbook("render out/A-001.png -o b.png").ok().out())
        .doesNotContain("tick");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Particles --set rate=200 --time 31",
        "Trails --set samples=16 --set finish=plain --time 0.5",
        "Pond --set finish=plain --time 0.5",
        "LightBlobs"
      })
  void aBundledSketchReopensAsItWas(String sketch) throws Exception {
    String name = sketch.replaceFirst(" .*", "");
    try (Live live = new Live(terminal, "run " + sketch + " --size 560x240 --ui builtin")) {
      live.x("key Down Right Down Right @ 400 120 click 1 @ 420 90 sleep 0.3 key s");
      live.says("saved out/" + name + "-001.png");
    }
    String picture = "out/" + name + "-001.png";
    Scene saved = scene(picture);
    assertThat(saved.checkpoint).isNotNull();
    terminal.fieldbook("render " + picture + " -o resumed.png").ok();
    assertThat(scene("resumed.png").checkpoint).as("the checkpoint was used").isNotNull();
    saved.checkpoint = null;
    SceneFile.write(saved, folder.resolve("replay.json"));
    assertRendersAs("replay.json", "resumed.png");
    assertRendersAs(picture, picture);
  }

  @Test
  void whatDrawCountsAndWhatAKeyChangedComeBack() throws Exception {
    terminal.write(
        "sketches/A/A.pde",
        Scenes.IMPORTS
            + """
            Stage stage = new Stage(this);
            int frames; boolean pressed;
            void setup() { size(200, 100); }
            void keyPressed() { pressed |= key == 'q'; }
            void draw() {
              background(frames++ % 255, pressed ? 255 : 0, random(255));
              rect(frameCount % 100, 9, 9, 9);
              fill(99);
            }
            """);
    try (Live live = new Live(terminal, "run A")) {
      live.x("sleep 0.3 key q s");
      live.says("saved out/A-001.png");
    }
    assertRendersAs("out/A-001.png", "out/A-001.png");
  }

  /** With a field that cannot be stored, only a new load takes the others back. */
  @ParameterizedTest
  @ValueSource(strings = {"", "Object odd = new java.util.TreeMap<String, String>();"})
  void aRewindResetsWhatEverySteps(String field) throws Exception {
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + field
            + """
            Stage stage = new Stage(this);
            int ticks;
            void setup() { size(600, 400); stage.every(0.1, () -> ticks++); }
            void keyPressed() { stage.clock().pause(true); stage.clock().seek(0.55); }
            void draw() { background(ticks, 0, 0); }
            """);
    try (Live live = new Live(terminal, "run A.pde --time 9")) {
      live.key("q");
      live.showsColor(500, 150, 0xff050000);
    }
  }
}
