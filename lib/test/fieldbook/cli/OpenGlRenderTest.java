package fieldbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.base.Colors;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a render in P2D and P3D holds. Each film's frames are the cases, to save starting Java. */
@Tag("process")
class OpenGlRenderTest {
  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() {
    terminal = new Terminal(folder).onScreen();
  }

  /** Draws each of some cases as one frame, on black. */
  private List<int[]> frames(String size, String fields, String... cases) throws Exception {
    String all =
        IntStream.range(0, cases.length)
            .mapToObj(i -> "if (round(stage.time()) == " + i + ") { " + cases[i] + " }\n")
            .collect(Collectors.joining());
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + "Stage stage = new Stage(this);"
            + fields
            + "\nvoid setup() { size(200, 200, "
            + size
            + "; }\nvoid draw() { background(0); noStroke(); fill(255);\n"
            + all
            + "}");
    assertThat(
            terminal
                .fieldbook("render A.pde --fps 1 --duration " + cases.length + " -o #.png")
                .ok()
                .err())
        .doesNotContain("rror");
    List<int[]> frames = new ArrayList<>();
    for (int i = 0; i < cases.length; i++) {
      frames.add(terminal.pixels(i + ".png"));
    }
    return frames;
  }

  private static long differing(int[] a, int[] b) {
    return IntStream.range(0, a.length)
        .filter(i -> Math.abs(Colors.green(a[i]) - Colors.green(b[i])) > 0.1)
        .count();
  }

  private static long lit(int[] frame) {
    return Arrays.stream(frame).filter(pixel -> pixel != 0xff000000).count();
  }

  @ParameterizedTest
  @CsvSource({"P3D); smooth(4), 3, 99", "P2D), 3, 99", "P3D); noSmooth(), 2, 2"})
  void edgesAreAsSmoothAsAsked(String size, long least, long most) throws Exception {
    int[] frame = frames(size, "", "rotate(0.2); rect(40, 10, 90, 50);").get(0);
    assertThat(Arrays.stream(frame).distinct().count()).isBetween(least, most);
  }

  @Test
  void theCameraTransformsAndShapesActInTheFrameThatSetsThem() throws Exception {
    List<int[]> frames =
        frames(
            "P3D)",
            "Mesh box = new MarchingCubes().extract((x, y, z) -> .3 - max(abs(x), abs(y - .3), abs(z)), 0, 24);"
                + " void look(float distance) { stage.camera().view(new View(0, 0, 0, 0, 0, 0, distance)); } void show() { stage.show(box, Material.FLAT); }",
            "look(400); show();",
            "look(900); show();",
            "look(400); show();",
            "look(400); translate(50, 0); show();",
            "translate(50, 0); look(400); show();",
            "stage.view(0, 0, 900); show();",
            "look(400); shape(stage.toShape(box));",
            "stage.label(\"a\", new PVector(0.25, 0, 0));",
            "translate(50, 0); stage.label(\"a\", new PVector(0, 0, 0));");
    assertThat(lit(frames.get(0))).isGreaterThan(4 * lit(frames.get(1)));
    assertThat(differing(frames.get(0), frames.get(3))).isGreaterThan(1000);
    assertThat(lit(frames.get(7))).isPositive();
    Map.of(0, 2, 3, 4, 1, 5, 2, 6, 7, 8)
        .forEach(
            (a, b) ->
                assertThat(differing(frames.get(a), frames.get(b)))
                    .as("%d and %d", a, b)
                    .isLessThan(10));
  }

  @ParameterizedTest
  @ValueSource(strings = {"P2D)", "P3D)"})
  void aPictureFillsTheWindowAndFollowsItsRepainting(String size) throws Exception {
    String sheet =
        "Mesh m = new Mesh().fromHeights(new float[2][2]); m.texture = p; stage.show(m, Material.FLAT);";
    String textured = size.equals("P3D)") ? sheet : "stage.show(p);";
    List<int[]> frames =
        frames(
            size,
            "Picture p = new Picture(2, 2); void paint(int c) { java.util.Arrays.fill(p.pixels(), c); }",
            "paint(0x0000ff); p.set(0, 0, 0xff0000); rotate(1); stage.show(p);",
            "paint(0xff00ff00); " + textured,
            "paint(0xffff0000); " + textured);
    assertThat(IntStream.of(0, 199, 200 * 200 - 1).map(i -> frames.get(0)[i]))
        .containsExactly(0xffff0000, 0xff0000ff, 0xff0000ff);
    assertThat(List.of(frames.get(1)[20100], frames.get(2)[20100]))
        .containsExactly(0xff00ff00, 0xffff0000);
  }

  /** Clamping the point's size in the shader does what Apple silicon does. */
  @Test
  void aLargeSpriteIsWholeWherePointsAreSmall() throws Exception {
    String shader = Files.readString(Path.of("data/shaders/sprite.vert"));
    assertThat(shader).contains("gl_PointSize = along;");
    terminal.write(
        "data/shaders/sprite.vert",
        shader.replace("gl_PointSize = along;", "gl_PointSize = min(along, 64.0);"));
    List<int[]> frames =
        frames(
            "P3D)",
            "Swarm swarm = stage.swarm().emit((p, dice) -> {}, 2, 4, 0);",
            "",
            "stage.show(swarm, p -> Form.PUFF, 0.5);",
            "stage.show(swarm, p -> Form.PUFF, 2);");
    assertThat(lit(frames.get(1))).isBetween(100L, 64L * 64);
    assertThat(lit(frames.get(2))).isGreaterThan(Math.max(64 * 64, 12 * lit(frames.get(1))));
  }
}
