package fieldbook.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fieldbook.base.Colors;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The studio's light on a user's meshes. The camera looks straight at the origin of a picture 200
 * pixels wide.
 */
@Tag("process")
class StudioTest {
  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() {
    terminal = new Terminal(folder).onScreen();
  }

  private List<int[]> frames(String options, String... cases) throws Exception {
    String all =
        IntStream.range(0, cases.length)
            .mapToObj(i -> "if (round(stage.time()) == " + i + ") { " + cases[i] + " }\n")
            .collect(Collectors.joining());
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + """
        Stage stage = new Stage(this);
        Mesh of(Solid solid) { return new MarchingCubes().extract(solid, 0, 48); }
        Solid sphere = Solid.sphere(0.3), slab = Solid.box(1.9, 1.9, 0.1).move(0, 0, -0.4);
        Mesh ball = of(sphere), wall = of(slab);
        void setup() { size(200, 200, P3D); noSmooth(); }
        void draw() { background(40); noStroke(); fill(200);
        """
            + all
            + "}");
    terminal
        .fieldbook(
            "render A.pde --fps 1 --duration " + cases.length + " -o #.png --set bloom=0" + options)
        .ok();
    List<int[]> frames = new ArrayList<>();
    for (int i = 0; i < cases.length; i++) {
      frames.add(terminal.pixels(i + ".png"));
    }
    return frames;
  }

  private static float green(int[] frame, int x, int y) {
    return Colors.green(frame[200 * y + x]);
  }

  /** The lamp is up and to the left, so the shadow lies down and to the right. */
  @Test
  void aBallShadowsAWallWhicheverIsDrawnFirstAndAsOneMeshToo() throws Exception {
    for (int[] frame :
        frames(
            "",
            "stage.show(ball); stage.show(wall);",
            "stage.show(wall); stage.show(ball);",
            "stage.show(of(sphere.union(slab)));")) {
      assertThat(green(frame, 124, 138)).isLessThan(0.75f * green(frame, 60, 60));
      assertThat(green(frame, 140, 60)).isCloseTo(green(frame, 60, 60), within(0.04f));
    }
  }

  @Test
  void aHollowIsDarkerThanTheFaceRoundIt() throws Exception {
    String pit =
        "stage.show(of(Solid.box(1.5, 1.5, 1).difference(Solid.box(0.3, 0.3, 1).move(0, 0, 0.5))));";
    int[] frame = frames(" --set shadows=0", pit).get(0);
    assertThat(green(frame, 100, 100)).isLessThan(0.8f * green(frame, 140, 100));
    frame = frames(" --set shadows=0 --set occlusion=0", pit).get(0);
    assertThat(green(frame, 100, 100)).isCloseTo(green(frame, 140, 100), within(0.03f));
  }

  @Test
  void glassShowsWhatIsBehindItBentAndIsDeeperWhereThick() throws Exception {
    String halves =
        "translate(0, 0, -200); fill(255, 0, 0); rect(-900, -900, 900, 1800); fill(0, 0, 255); rect(0, -900, 900, 1800); translate(0, 0, 200); fill(255);";
    String tinted =
        "background(255); fill(255, 120, 255); stage.show(of(Solid.box(1.2, 1.2, %s)), Material.GLASS);";
    List<int[]> frames =
        frames(
            "",
            halves + "translate(40, 0); stage.show(ball, Material.GLASS);",
            tinted.formatted(0.1),
            tinted.formatted(1.4));
    // Just right of the halves' border, a lens shows the right half, where the bare view has the
    // left.
    assertThat(Colors.blue(frames.get(0)[200 * 100 + 98]))
        .isGreaterThan(Colors.red(frames.get(0)[200 * 100 + 98]) + 0.2f);
    assertThat(frames.get(0)[200 * 10 + 98]).isEqualTo(0xffff0000);
    assertThat(green(frames.get(2), 100, 100)).isLessThan(green(frames.get(1), 100, 100) - 0.15f);
  }

  @Test
  void aMeshCanBeSeeThroughOrOfTheUsersMaterial() throws Exception {
    terminal.write(
        "data/mine.frag",
        "#version 150\nuniform float time;\nout vec4 pixel;\nvoid main() { pixel = vec4(0.0, time / 5.0, 0.0, 1.0); }");
    List<int[]> frames =
        frames(
            "",
            "fill(240); stage.show(ball, Material.FLAT, 0.5);",
            "stage.show(ball, \"mine.frag\");",
            "stage.show(ball, \"stripes.frag\");");
    // Both walls of the ball lie over the background.
    assertThat(255 * green(frames.get(0), 100, 100))
        .isCloseTo(0.75f * 240 + 0.25f * 40, within(2f));
    assertThat(frames.get(1)[20100]).isEqualTo(0xff003300);
    assertThat(IntStream.range(85, 115).map(y -> frames.get(2)[200 * y + 100]).distinct().count())
        .isGreaterThan(10);
    terminal.write(
        "data/mine.frag", "#version 150\nout vec4 pixel;\nvoid main() { pixel = nothing; }");
    terminal.fieldbook("render A.pde --time 1 -o a.png").refused(1, "mine.frag:3");
  }

  /**
   * Version 1.0 wrote these, each with its scene inside. It left 3D edges jagged, so squares of 4 ×
   * 4 pixels are compared.
   */
  @ParameterizedTest
  @ValueSource(strings = {"Blobs3D", "Fountain", "Trails", "Ripple", "Metaballs", "Particles"})
  void aSceneOfFormatOneLooksAsItDid(String sketch) throws Exception {
    Path frozen = Terminal.HOME.resolve("lib/test/resources/format-1-looks/" + sketch + ".png");
    terminal.fieldbook("render -o again.png", frozen.toString()).ok();
    terminal.fieldbook("render again.png -o twice.png").ok();
    int[] then = terminal.pixels(frozen.toString());
    int[] now = terminal.pixels("again.png");
    int width = ImageIO.read(frozen.toFile()).getWidth();
    double[] apart = new double[then.length];
    for (int i = 0; i < then.length; i++) {
      apart[i / width / 4 * width + i % width / 4] += Colors.green(then[i]) - Colors.green(now[i]);
    }
    assertThat(255 * Arrays.stream(apart).map(Math::abs).sum() / then.length).isLessThan(0.6);
    assertThat(terminal.pixels("twice.png")).isEqualTo(now);
  }
}
