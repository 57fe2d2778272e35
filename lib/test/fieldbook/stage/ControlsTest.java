package fieldbook.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import fieldbook.base.Colors;
import fieldbook.support.Live;
import fieldbook.support.Needs;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * One suite of real mouse and key events, for the built-in pair and for PeasyCam with ControlP5.
 */
@ParameterizedClass
@ValueSource(booleans = {false, true})
@Tag("process")
class ControlsTest {
  private static final String ONE_BALL =
      """
      {"sketch": "Blobs3D", "size": [800, 600], "params": {"samples": 16, "material": "flat"},
       "camera": {"distance": 600}, "balls": [{"x": 0, "y": 0, "r": 0.2}]}""";
  private static final String SKY = "700 100";
  @Parameter boolean real;
  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void choosePair() throws IOException {
    terminal = new Terminal(folder).with("FIELDBOOK_LIBS", real ? Needs.libraries() : null);
    terminal.write("s.json", ONE_BALL);
  }

  private Live open(String scene) throws Exception {
    return new Live(terminal, "run " + scene + " --ui " + (real ? "auto" : "builtin"));
  }

  private static double threshold(Live live) throws Exception {
    return live.settled().at("/params/threshold").asDouble();
  }

  @Test
  void thePanelNeverMovesTheCamera() throws Exception {
    try (Live live = open("s.json")) {
      assertThat(live.settled().path("engine").asText())
          .isEqualTo(real ? "PeasyCam" : "OrbitCamera");
      live.drag(1, SKY, "680 120", "640 140");
      JsonNode turned = live.still("/camera");
      String slider = live.row("threshold");
      live.drag(1, slider, "300 200", "600 400", "790 590");
      assertThat(threshold(live)).isEqualTo(4);
      live.x("@ " + slider + " click 4 click 4 click 5 click --repeat 2 --delay 60 1");
      assertThat(live.still("/camera")).isEqualTo(turned);
      live.x("sleep 0.5 @ " + SKY + " click --repeat 2 --delay 60 1");
      assertThat(live.still("/camera").path("yaw").asDouble())
          .isNotEqualTo(turned.path("yaw").asDouble())
          .isZero();
    }
  }

  @Test
  void anOrbitGoesOnAcrossThePanelWhichLooksTheSame() throws Exception {
    try (Live live = open("s.json")) {
      JsonNode params = live.settled().path("params");
      int[] panel = live.grab(20, 20, 196, 300);
      live.x("@ 300 100 mousedown 1 sleep 0.1 @ 260 100 sleep 0.1 @ 200 100");
      JsonNode atEdge = live.still("/camera");
      live.x("@ 120 100 sleep 0.1 @ 40 100 mouseup 1 @ " + SKY);
      assertThat(live.still("/camera")).isNotEqualTo(atEdge);
      assertThat(live.state().path("params")).isEqualTo(params);
      assertThat(Arrays.mismatch(live.grab(20, 20, 196, 300), panel)).isEqualTo(-1);
    }
  }

  @Test
  void theWheelZoomsAndTheMiddleButtonPans() throws Exception {
    try (Live live = open("s.json")) {
      live.x("@ " + SKY + " click 5");
      assertThat(live.still("/camera").path("distance").asDouble()).isGreaterThan(600);
      live.drag(2, SKY, "680 100", "600 100");
      assertThat(live.still("/camera").path("x").asDouble()).isPositive();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "s.json, 1",
    "Metaballs --size 800x500 --set balls=2, 1",
    "Metaballs --size 800x500 --set balls=2, 2",
    "Blobs3D --size 600x400 --set samples=16, 2"
  })
  void aSlidersMiddleIsItsMiddleValueAtAnySize(String scene, int density) throws Exception {
    terminal.dense(density);
    try (Live live = open(scene)) {
      live.x("@ " + live.row("threshold") + " click 1");
      assertThat(threshold(live)).isCloseTo(2.1, within(0.03));
      live.x("windowsize " + live.id() + " " + 900 * density + " " + 560 * density);
      live.shows("/width", "900");
      live.key("ctrl+z");
      assertThat(threshold(live)).isEqualTo(1);
      live.x("@ 600 100 sleep 0.5 @ " + live.row("threshold") + " click 1");
      assertThat(threshold(live)).isCloseTo(2.1, within(0.03));
    }
  }

  @Test
  void oddKeysHarmNothingAndTheKeyboardDrivesThePanel() throws Exception {
    try (Live live = open("s.json")) {
      live.key("EuroSign Cyrillic_zhe Down Right m");
      assertThat(threshold(live)).isCloseTo(1.1, within(0.02));
      assertThat(live.state().at("/params/method").asText()).isEqualTo("all");
      assertThat(live.quit()).isZero();
      assertThat(live.log().lines()).hasSize(1);
    }
  }

  @Test
  void draggingABallDoesNotOrbit() throws Exception {
    try (Live live = open("s.json")) {
      JsonNode camera = live.settled().path("camera");
      live.drag(1, "400 300", "450 300", "520 200");
      assertThat(live.still("/camera")).isEqualTo(camera);
      // The picture is 2 * 3 * tan(22.5 degrees) units high there.
      assertThat(live.state().at("/balls/0/1").asDouble())
          .isCloseTo(6 * Math.tan(Math.PI / 8) * 100 / 600, within(0.01));
    }
  }

  @Test
  void droppingAStoneDoesNotOrbit() throws Exception {
    try (Live live = open("Ripple --size 800x600 --set quality=0")) {
      JsonNode camera = live.settled().path("camera");
      live.drag(1, "400 300", "402 301");
      assertThat(live.still("/camera")).isEqualTo(camera);
      assertThat(live.state().path("stones"))
          .singleElement()
          .satisfies(stone -> assertThat(stone.path("x").asDouble(9)).isCloseTo(0, within(0.02)));
    }
  }

  /** A render always uses the built-in camera, so this holds each camera's view against that. */
  @Test
  void aSavedPictureOpensAsTheSameView() throws Exception {
    try (Live live = open("s.json")) {
      live.drag(2, SKY, "680 120", "600 180");
      live.drag(1, SKY, "680 120", "620 150");
      live.still("/camera");
      live.key("s");
      live.says("saved out/Blobs3D-001.png");
    }
    terminal.fieldbook("render out/Blobs3D-001.png -o again.png").ok();
    int[] saved = terminal.pixels("out/Blobs3D-001.png");
    int[] again = terminal.pixels("again.png");
    assertThat(
            IntStream.range(0, saved.length)
                .filter(i -> Math.abs(Colors.red(saved[i]) - Colors.red(again[i])) > 0.5)
                .count())
        .isLessThan(20);
  }

  @Test
  void aSketchCanReachTheRealObjects() throws Exception {
    assumeTrue(real, "only the real libraries have objects to reach");
    terminal.write(
        "Own.pde",
        """
      import fieldbook.stage.*;
      import controlP5.*;
      import peasy.*;
      Stage stage = new Stage(this);
      void setup() {
        size(800, 600, P3D);
        stage.camera().as(PeasyCam.class).setDistance(321, 0);
        stage.panel().as(ControlP5.class).addButton("mine").setPosition(400, 20);
      }
      void draw() { background(0); }
      void mine() { println("pressed mine"); }
      """);
    try (Live live = open("Own.pde")) {
      live.shows("/camera/distance", "321.0");
      live.x("@ 420 28 click 1");
      live.says("pressed mine");
    }
  }

  @Test
  void aShortWindowScrollsToEveryKindOfControl() throws Exception {
    try (Live live = open("Particles --size 640x240 --time 0 --set rate=10")) {
      live.x("@ " + live.row("emitter") + " click 1");
      live.x("@ " + live.row("ring") + " click 1");
      live.shows("/params/emitter", "ring");
      for (int turn = 0; turn < 30 && !live.settled().path("rows").has("floor"); turn++) {
        live.x("click 5");
      }
      live.x("@ " + live.row("floor") + " click 1");
      live.shows("/params/floor", "true");
    }
  }
}
