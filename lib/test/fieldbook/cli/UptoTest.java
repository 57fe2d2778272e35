package fieldbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.support.Terminal;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("process")
class UptoTest {
  private Terminal terminal;

  @BeforeEach
  void open(@TempDir Path folder) {
    terminal = new Terminal(folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D"})
  void halfFilledPixelsAreShownWithTheLoopsVariables(String renderer) throws Exception {
    if (!renderer.equals("JAVA2D")) {
      terminal.onScreen();
    }
    terminal.write(
        "A/A.pde",
        "void setup() { size(40, 30, "
            + renderer
            + "); }\nvoid draw() {\n  background(0);\n  fill();\n}\n");
    terminal.write(
        "A/Fill.pde",
        "void fill() {\n  loadPixels();\n  for (int y = 0; y < height; y++)\n    for (int x = 0; x < width; x++)\n      pixels[y * width + x] = #ff0000;\n  updatePixels();\n}\n");
    assertThat(
            terminal
                .fieldbook("render A --upto Fill:5:1031 --stats -o a.png")
                .json()
                .path("variables")
                .toString())
        .isEqualTo("{\"y\":25,\"x\":30}");
    assertThat(terminal.pixels("a.png"))
        .isEqualTo(IntStream.range(0, 1200).map(i -> i < 1030 ? 0xffff0000 : 0xff000000).toArray());
    terminal.fieldbook("render A --upto Fill.pde:5:1201 -o b.png").refused(2, "reached 1200 times");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (int i = 0; i < 5; i++) set(i, 0, #ff0000);",
        "for (int i : new int[] {0, 1, 2, 3, 4}) set(i, 0, #ff0000);",
        "while (n < 5) set(n++, 0, #ff0000);"
      })
  void aLoopWithinOneLineStopsAtEachTurn(String loop) throws Exception {
    terminal.write(
        "A.pde",
        "void setup() { size(9, 9); }\nvoid draw() { background(0); int n = 0;\n" + loop + "\n}");
    terminal.fieldbook("render A.pde --upto 3:4 -o a.png").ok();
    assertThat(terminal.pixels("a.png")).startsWith(0xffff0000, 0xffff0000, 0xffff0000, 0xff000000);
  }

  @Test
  void anUnfinishedShapeIsShownInTheFrameThatIsAskedFor() throws Exception {
    terminal.write(
        "A.pde",
        "void setup() { size(40, 40); }\nvoid draw() {\n  background(frameCount);\n  beginShape();\n  vertex(0, 0); vertex(40, 0); vertex(0, 40);\n  vertex(40, 40);\n  endShape();\n}\n");
    terminal.fieldbook("render A.pde --time 1 --upto 6:1 -o a.png").ok();
    int[] pixels = terminal.pixels("a.png");
    assertThat(List.of(pixels[40 * 15 + 10], pixels[40 * 36 + 30]))
        .containsExactly(0xffffffff, 0xff3d3d3d);
    terminal.fieldbook("render A.pde --upto 6 -o a.png").refused(2, "LINE:COUNT");
    terminal.fieldbook("render A.pde --upto B:6:1 -o a.png").refused(2, "tab");
    terminal.fieldbook("render A.pde --upto 6:1 -o a.gif").refused(2, "one picture");
  }
}
