package fieldbook.internal.host.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import fieldbook.base.Colors;
import fieldbook.support.Live;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a P3D window shows while it moves and at rest, held against what render gives. */
@Tag("process")
class DraftsTest {
  private static final int WIDTH = 480;

  /** The rows above the status line. A window this narrow has no panel. */
  private static final int HEIGHT = 380;

  private Terminal terminal;

  @BeforeEach
  void open(@TempDir Path folder) {
    terminal = new Terminal(folder).onScreen();
  }

  private int[] rendered(String options) throws Exception {
    terminal.fieldbook("render A.pde -o a.png" + options).ok();
    return Arrays.copyOf(terminal.pixels("a.png"), WIDTH * HEIGHT);
  }

  private static int[] shown(Live live) {
    return assertDoesNotThrow(() -> live.grab(0, 0, WIDTH, HEIGHT));
  }

  @Test
  void aStillSketchBecomesWhatRenderGivesAndRestsUntilItIsChanged() throws Exception {
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + """
            Stage stage = new Stage(this).view(0.4, 0, 500);
            MarchingCubes cubes = stage.cubes();
            int color1 = 200;
            void setup() { size(480, 440, P3D); stage.studio().floor(); }
            void draw() {
              stage.backdrop(0x304050);
              fill(color1, 100, 50);
              stage.show(cubes.extract(Solid.torus(0.5, 0.2), 0, 40));
              text("sharp", 0, -120);
            }
            void mousePressed() { color1 = 20; }
            """);
    int[] atRest;
    try (Live live = new Live(terminal, "run A.pde")) {
      live.shows("/pace", "RESTING");
      atRest = shown(live);
      live.x("@ 20 20 click 1");
      live.until("the new colour", () -> !Arrays.equals(shown(live), atRest));
    }
    assertThat(atRest).isEqualTo(rendered(""));
  }

  /** The bar at the bottom keeps it moving. It is drawn last, so all else can be drawn small. */
  @Test
  void aDraftLooksLikeThePlainFinishAndKeepsTheSketchsOwnLinesSharp() throws Exception {
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + """
            Stage stage = new Stage(this).view(-0.3, 0, 560).startAt(1);
            Mesh sheet = new Mesh().fromHeights((x, y, z) -> 0.05 * sin(5 * x), 60);
            Mesh ball = new MarchingCubes().extract(Solid.sphere(0.4).move(0.4, 0, 0.2), 0, 64);
            Swarm swarm = stage.swarm();
            void setup() {
              size(480, 440, P3D); stage.clock().pause(true);
              swarm.emit((p, dice) -> { p.x = dice.between(-1, 1); p.y = dice.between(0, 1); p.z = 0.3; }, () -> 6000, () -> 9, () -> 0);
            }
            void draw() {
              stage.backdrop(0x304050);
              sheet.texture = stage.image().get();
              stage.show(sheet.fromHeights((x, y, z) -> 0.05 * sin(5 * x), 60), Material.WATER);
              fill(200, 40, 40);
              stage.show(ball, Material.JELLY);
              stage.show(swarm, Sprite.GLOW, 0.04);
              camera(); perspective(); hint(DISABLE_DEPTH_TEST); noStroke();
              fill(255); rect(10, 0, 1, 20);
              fill(frameCount % 256); rect(400, 420, 80, 20);
              hint(ENABLE_DEPTH_TEST);
            }
            """);
    int[] draft;
    try (Live live = new Live(terminal, "run A.pde --set finish=plain")) {
      live.shows("/caughtUp", "true");
      live.settled();
      draft = shown(live);
    }
    int[] plain = rendered(" --set finish=plain");
    double apart =
        IntStream.range(0, draft.length)
            .mapToDouble(i -> Math.abs(Colors.green(draft[i]) - Colors.green(plain[i])))
            .average()
            .orElseThrow();
    assertThat(255 * apart).isLessThan(6);
    assertThat(draft[5 * WIDTH + 10]).isEqualTo(0xffffffff);
    assertThat(Colors.green(draft[5 * WIDTH + 11])).isLessThan(0.3f);
  }
}
