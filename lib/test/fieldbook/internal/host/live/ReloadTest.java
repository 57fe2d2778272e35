package fieldbook.internal.host.live;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.engine.base.ColorText;
import fieldbook.support.Live;
import fieldbook.support.Needs;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Edits a sketch under a real window, as a user's editor would. */
@Tag("process")
class ReloadTest {
  private static final String SKETCH =
      """
      import fieldbook.field.*;
      import fieldbook.param.*;
      import fieldbook.stage.*;
      Stage stage = new Stage(this);
      Param level = stage.param("level", 1).range(0, 40);
      Balls balls = stage.balls(3);
      int presses = 0;
      void setup() {
        size(800, 500, RENDERER);
        // SETUP
      }
      void draw() {
        background(#ff0000);
        // DRAW
      }
      void keyPressed() {
        if (key == 'x') println("presses " + ++presses);
      }
      """;
  @TempDir Path folder;
  private Terminal terminal;
  private String source;

  @BeforeEach
  void open() {
    terminal = new Terminal(folder);
  }

  private Live start(String renderer, String text) throws Exception {
    source = text.replace("RENDERER", renderer);
    save(source);
    return new Live(terminal, "run A");
  }

  private Path save(String text) throws IOException {
    return terminal.write("A/A.pde", text);
  }

  private String colored(String color) {
    return source.replace("ff0000", color);
  }

  private static void showsColor(Live live, String color) throws Exception {
    live.showsColor(700, 400, ColorText.parse("color", color));
  }

  private static List<JsonNode> scene(Live live) throws Exception {
    live.still("/camera");
    return Stream.of("params", "camera", "balls", "time", "paused")
        .map(live.state()::path)
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"JAVA2D, false", "P2D, false", "P3D, false", "JAVA2D, true", "P3D, true"})
  void everyMistakeIsSurvivedInOneWindowWithTheSceneIntact(String renderer, boolean real)
      throws Exception {
    terminal
        .with("FIELDBOOK_LIBS", real ? Needs.libraries() : null)
        .with("FIELDBOOK_PATIENCE", "2");
    try (Live live = start(renderer, SKETCH)) {
      String window = live.id();
      live.key("space shift+Left Down Right x");
      List<JsonNode> before = scene(live);
      save(colored("00ff00"));
      showsColor(live, "00ff00");
      assertThat(scene(live)).isEqualTo(before);
      for (List<String> mistake :
          List.of(
              List.of("// DRAW", "nothing();", "A.pde:14: There is no method called nothing"),
              List.of("// SETUP", "presses /= 0;", "A.pde:10: This line divides"),
              List.of(
                  "// DRAW",
                  "pushMatrix(); scale(9); presses /= 0;",
                  "A.pde:14: This line divides"),
              List.of("// DRAW", "while (presses > 0) {}", "A.pde:14: this loop was stopped"))) {
        save(colored("0000ff").replace(mistake.get(0), mistake.get(1)));
        live.says(mistake.get(2));
        assertThat(live.settled().path("problem").asText()).contains(mistake.subList(1, 3));
        showsColor(live, "00ff00");
        live.showsColor(238, 30, CardPainter.AMBER);
        save(colored("00ff00"));
        live.shows("/problem", "");
        assertThat(scene(live)).isEqualTo(before);
      }
      live.key("x");
      live.says("presses 2");
      assertThat(live.id()).isEqualTo(window);
    }
  }

  @Test
  void editedDefaultsAndInitialisersTakeEffectAndRStartsClean() throws Exception {
    try (Live live = start("JAVA2D", SKETCH)) {
      live.key("Down Right x");
      live.shows("/params/level", "2.0");
      save(
          source
              .replace("presses = 0;", "presses = 50; Param extra = stage.param(\"extra\", 3);")
              .replace("\"level\", 1", "\"level\", 7"));
      live.shows("/params/extra", "3.0");
      live.key("x");
      live.says("presses 51");
      live.shows("/params/level", "7.0");
      live.key("r");
      live.shows("/loads", "3");
      live.key("x Right");
      live.says("presses 51");
      live.key("k");
      live.shows("/loads", "4");
      assertThat(folder.resolve("A/A.pde")).content().contains("\"level\", 8)");
      save(source);
      live.until("the parameter go", () -> !live.state().path("rows").has("extra"));
    }
  }

  @Test
  void everyWayOfSavingWorks() throws Exception {
    try (Live live = start("JAVA2D", SKETCH)) {
      Path file = save("\uFEFF" + colored("000001").replace("\n", "\r\n"));
      showsColor(live, "000001");
      Files.move(
          terminal.write("A/.draft", colored("000002")), file, StandardCopyOption.ATOMIC_MOVE);
      showsColor(live, "000002");
      save(colored("000003"));
      save(colored("000004"));
      showsColor(live, "000004");
      Files.delete(file);
      live.says("cannot be read");
      save(source.substring(0, source.length() / 2));
      live.says("A.pde:");
      showsColor(live, "000004");
      save(colored("000005"));
      showsColor(live, "000005");
      live.shows("/problem", "");
    }
  }

  @Test
  void anotherRendererReopensTheWindow() throws Exception {
    try (Live live = start("JAVA2D", SKETCH)) {
      live.key("Down Right");
      live.shows("/params/level", "2.0");
      live.x("getactivewindow windowmove --sync 150 120");
      String place = live.x("getactivewindow getwindowgeometry").lines().toList().get(1);
      for (String size : List.of("810, 500, P3D", "820, 500, P3D", "830, 500, JAVA2D")) {
        save(source.replace("800, 500, JAVA2D", size));
        live.shows("/width", size.substring(0, 3));
        live.shows("/params/level", "2.0");
        live.awaitFocus();
        assertThat(live.x("getactivewindow getwindowgeometry")).contains(place);
      }
      assertThat(live.quit()).isZero();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P3D"})
  void plainSketchesBehaveAsInProcessing(String renderer) throws Exception {
    try (Live live = start(renderer, "size(800, 500, RENDERER);\nbackground(#ff0000);")) {
      showsColor(live, "ff0000");
      save(colored("00ff00"));
      showsColor(live, "00ff00");
      save(
          """
          void setup() { size(800, 500, RENDERER); noLoop(); registerMethod("post", this); }
          void draw() { loadPixels(); java.util.Arrays.fill(pixels, color(0, 0, mouseX / 4)); updatePixels(); }
          void post() { println("drawn at " + mouseX); }
          void mousePressed() { redraw(); }
          """
              .replace("RENDERER", renderer));
      live.says("drawn at 0");
      live.x("@ 400 100 click 1");
      live.says("drawn at 400");
      showsColor(live, "000064");
      assertThat(live.quit()).isZero();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "stage.show(\"a.frag\", balls);",
        "shader(own); noStroke(); camera(); rect(0, 0, width, height);"
      })
  void aBrokenShaderKeepsTheLastGoodOne(String use) throws Exception {
    boolean ours = use.startsWith("stage");
    String shader =
        ours
            ? "#version 150\nout vec4 c;\nvoid main() { c = vec4(%s, 1.0); }\n"
            : "// Plain.\n\nvoid main() { gl_FragColor = vec4(%s, 1.0); }\n";
    terminal.write("A/data/a.frag", shader.replace("%s", "0.0, 1.0, 0.0"));
    try (Live live =
        start(
            "P3D",
            SKETCH
                    .replace("// DRAW", use)
                    .replace("// SETUP", ours ? "" : "own = loadShader(\"a.frag\");")
                + "PShader own;")) {
      showsColor(live, "00ff00");
      terminal.write("A/data/a.frag", shader.replace("%s", "nothing"));
      live.says("a.frag:3: ");
      showsColor(live, "00ff00");
      terminal.write("A/data/a.frag", shader.replace("%s", "0.0, 0.0, 1.0"));
      showsColor(live, "0000ff");
      live.shows("/problem", "");
      assertThat(live.state().path("loads").asInt()).as("only the shader is reloaded").isOne();
    }
  }

  @Test
  void aRenamedParameterKeepsItsValueAndHHidesTheCard() throws Exception {
    try (Live live = start("JAVA2D", SKETCH)) {
      live.key("Down Right");
      live.shows("/params/level", "2.0");
      save(source.replace("level", "depth"));
      live.shows("/params/depth", "2.0");
      save(source.replace("// DRAW", "nothing();"));
      live.showsColor(238, 30, CardPainter.AMBER);
      live.key("h");
      live.showsColor(238, 30, 0xffff0000);
    }
  }

  @Test
  void theOpenSceneReloads() throws Exception {
    terminal.write("s.json", "{\"sketch\": \"Metaballs\"}");
    try (Live live = new Live(terminal, "run s.json")) {
      terminal.write("s.json", "{\"sketch\": ");
      live.says("line 1, column");
      terminal.write("s.json", "{\"sketch\": \"Metaballs\", \"params\": {\"threshold\": 3}}");
      live.shows("/params/threshold", "3.0");
    }
  }

  @Test
  void particlesCarryOverAndMeetTheEditedForce() throws Exception {
    terminal.fieldbook("new A --from Particles --pde").ok();
    Path file = folder.resolve("sketches/A/A.pde");
    try (Live live = new Live(terminal, "run A --size 320x200 --set rate=100 --time 2")) {
      live.key("space");
      JsonNode alive = live.still("/counters/particles");
      Files.writeString(
          file,
          Files.readString(file)
              .replace("Forces.wind(wind)", "(p, dt) -> println(\"pushed\", p.id)"));
      live.shows("/loads", "2");
      assertThat(live.settled().at("/counters/particles")).isEqualTo(alive);
      live.key("period");
      live.says("pushed 17\n");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aHundredReloadsLeakNothing(boolean real) throws Exception {
    terminal
        .with("FIELDBOOK_LIBS", real ? Needs.libraries() : null)
        .fieldbook("new A --from Blobs3D")
        .ok();
    Path file = folder.resolve("sketches/A.java");
    String text =
        Files.readString(file)
            .replace(
                "public void draw() {",
                "class Link { Link next = head; byte[] load = new byte[200_000]; Runnable work = () -> load[0]++; }"
                    + "Link head; int links; public void draw() { if (links++ < 5) head = new Link(); head.work.run();");
    List<JsonNode> counts = new ArrayList<>();
    try (Live live = new Live(terminal, "run A --size 560x120 --set samples=8")) {
      for (int load = 2; load <= 110; load++) {
        Files.writeString(file, text + "// " + load);
        live.says("reloaded");
        if (load == 10 || load == 110) {
          counts.add(live.census());
        }
      }
    }
    assertThat(counts.get(1).path("loaders").asInt()).isBetween(1, 3);
    // Each load holds a megabyte, and three classes or more.
    assertThat(counts.get(1).path("heap").asLong() - counts.get(0).path("heap").asLong())
        .isLessThan(10_000_000);
    assertThat(counts.get(1).path("classes").asInt() - counts.get(0).path("classes").asInt())
        .isLessThan(150);
    // A few are made only at their first use. A leak would add one with every reload.
    for (String kind : List.of("threads", "callbacks", "gl")) {
      assertThat(counts.get(1).path(kind).asInt())
          .as(kind)
          .isBetween(1, counts.get(0).path(kind).asInt() + 3);
    }
  }
}
