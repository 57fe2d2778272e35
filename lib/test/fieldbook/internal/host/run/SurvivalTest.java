package fieldbook.internal.host.run;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.support.Live;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No mistake ends the show: each gets a card in a real window, and the next save runs. */
@Tag("process")
class SurvivalTest {
  private static final String SKETCH =
      """
      ArrayList<PVector> dots = new ArrayList<>();
      long fib(int k) { return k < 2 ? k : fib(k - 1) + fib(k - 2); }
      void fail() { throw new IllegalStateException("on a thread"); }
      void setup() { size(400, 300);
        // SETUP
      }
      void draw() { background(#00ff00);
        // DRAW
      }
      """;

  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() {
    terminal = new Terminal(folder);
  }

  private Live start(String source) throws Exception {
    terminal.write("A.pde", source);
    return new Live(terminal, "run A.pde");
  }

  @Test
  void theLastGoodVersionGoesOnUnderACard() throws Exception {
    terminal.with("FIELDBOOK_PATIENCE", "2");
    try (Live live = start(SKETCH)) {
      for (List<String> mistake :
          List.of(
              List.of("// DRAW", "fib(70);", "A.pde:2: this recursion was stopped"),
              List.of("// DRAW", "System.exit(0);", "A.pde:8: System.exit(0)"),
              List.of(
                  "// SETUP", "thread(\"fail\");", "A.pde:3: IllegalStateException: on a thread"),
              List.of(
                  "// SETUP",
                  "new Thread(new java.util.ArrayDeque<String>()::pop).start();",
                  "NoSuchElementException"))) {
        terminal.write(
            "A.pde", SKETCH.replace("00ff00", "0000ff").replace(mistake.get(0), mistake.get(1)));
        live.says(mistake.get(2));
        live.showsColor(12, 30, CardPainter.AMBER);
        live.showsColor(390, 290, 0xff00ff00);
        terminal.write("A.pde", SKETCH + "// mended");
        live.showsColor(12, 30, 0xff00ff00);
      }
      assertThat(live.quit()).isZero();
      assertThat(live.log()).doesNotContain("\tat ");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"for (int i = 0; i < 50000; i++)", "while (frameCount > 1)"})
  void aLeakGetsACardAndTheNextSaveRuns(String loop) throws Exception {
    terminal.asLaunched().java("-Xmx120m");
    try (Live live = start(SKETCH.replace("// DRAW", loop + " dots.add(new PVector());"))) {
      live.says("out of memory");
      live.showsColor(12, 30, CardPainter.AMBER);
      terminal.write("A.pde", SKETCH.replace("00ff00", "0000ff"));
      live.showsColor(12, 30, 0xff0000ff);
      assertThat(live.quit()).isZero();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D"})
  void aResizableSketchThatDoesNotLoopShowsAtEverySize(String renderer) throws Exception {
    try (Live live =
        start(
            "void setup() { size(240, 160, "
                + renderer
                + "); surface.setResizable(true); noLoop(); }\nvoid draw() { background(0, 0, width / 2); }")) {
      live.showsColor(230, 150, 0xff000078);
      live.x("windowsize " + live.id() + " 400 300");
      live.showsColor(390, 290, 0xff0000c8);
    }
  }

  @Test
  void ballsGoFromPixelsIntoTheCubeAndBack() throws Exception {
    String source =
        Scenes.IMPORTS
            + "Stage stage = new Stage(this); Balls balls = stage.balls(4); void setup() { size(300, 200, JAVA2D); } void draw() { background(0); }";
    try (Live live = start(source)) {
      terminal.write("A.pde", source.replace("JAVA2D", "P3D"));
      live.shows("/loads", "2");
      assertThat(live.state().path("balls"))
          .hasSize(4)
          .allSatisfy(ball -> assertThat(ball).allMatch(number -> Math.abs(number.asDouble()) < 1));
      terminal.write("A.pde", source);
      live.shows("/loads", "3");
      assertThat(live.state().path("balls"))
          .hasSize(4)
          .allMatch(ball -> ball.get(3).asDouble() >= 30);
    }
  }

  /** The screen is 1920 by 1200 real pixels. */
  @ParameterizedTest
  @ValueSource(strings = {"Metaballs", "Blobs3D --set samples=8", "A.pde"})
  void aDenseWindowFitsTheScreen(String sketch) throws Exception {
    terminal.write(
        "A.pde",
        "void setup() { size(1280, 720); } void draw() { background(0); } void mousePressed() { println(\"at\", mouseX / 20); }");
    try (Live live = new Live(terminal.dense(2), "run " + sketch)) {
      live.lies("Position: (\\d\\d?|1\\d\\d|2[0-3]\\d),\\d\\d\\d? .*1680x94[56]");
      if (sketch.equals("A.pde")) {
        live.x("@ 850 400 click 1");
        live.says("at 32");
      }
    }
  }
}
