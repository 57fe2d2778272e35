package fieldbook.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import fieldbook.support.Live;
import fieldbook.support.Needs;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

@Tag("process")
class FormulaCommandsTest {
  @TempDir Path folder;

  @Test
  void aPrintNeedsNoRepairAndAnUnscaledStlGetsAHint() throws Exception {
    Needs.programs("admesh");
    Terminal terminal = new Terminal(folder);
    JsonNode stats =
        terminal
            .fieldbook(
                "mesh Sculpt --set piece=cage --set tolerance=0.02 --print 80 --stats -o a.stl")
            .json();
    assertThat(stats.path("size").path(2).asDouble()).isEqualTo(80);
    String read = terminal.run("admesh", "a.stl").ok().out().replaceAll(" +", " ");
    assertThat(read)
        .contains(
            "Min Z = 0.000000, Max Z = 80.000000",
            "Number of parts : 1 ",
            "Edges fixed : 0",
            "Facets reversed : 0");
    assertThat(Double.parseDouble(read.replaceFirst("(?s).*Volume : (\\S+).*", "$1")))
        .isCloseTo(stats.path("volume").asDouble(), withinPercentage(0.1));
    assertThat(terminal.fieldbook("mesh Sculpt --set piece=block -o b.stl").ok().err())
        .contains("--print");
    terminal.fieldbook("mesh Sculpt --print 80 --scale 80 -o c.stl").refused(2, "--scale");
  }

  /** Assimp reads the file, and writes what it found as OBJ. It passes over the colours. */
  @Test
  void a3mfHasItsActualSizeAndItsColours() throws Exception {
    Needs.programs("assimp");
    Terminal terminal = new Terminal(folder);
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + """
            Stage stage = new Stage(this);
            void setup() { size(160, 120, P3D); }
            void draw() {
              Solid red = Solid.box(40, 10, 20).colored(0xff0000);
              stage.show(red.union(Solid.box(4, 4, 4).colored(0x0000ff).move(30, -3, 0)).mesh(0.02));
            }
            """);
    assertThat(terminal.fieldbook("mesh A.pde --print actual -o a.3mf").ok().err())
        .contains("52 × 20 × 10 mm", "816 mm² touches the bed.");
    terminal.run("assimp", "export", "a.3mf", "back.obj").ok();
    List<String> lines = Files.readAllLines(folder.resolve("back.obj"));
    assertThat(lines).filteredOn(line -> line.startsWith("f ")).hasSize(24);
    assertThat(
            lines.stream().filter(line -> line.startsWith("v ")).map(FormulaCommandsTest::rounded))
        .hasSize(16)
        .contains("0 0 0", "40 20 10", "48 8 0", "52 12 4");
    try (ZipFile zip = new ZipFile(folder.resolve("a.3mf").toFile())) {
      Document model =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(zip.getInputStream(zip.getEntry("3D/3dmodel.model")));
      XPath path = XPathFactory.newInstance().newXPath();
      assertThat(path.evaluate("/model/@unit", model)).isEqualTo("millimeter");
      String blue = "count(//color[@color = '#0000FF']/preceding-sibling::*)";
      String vertex = path.evaluate("//triangle[@p1 = " + blue + "]/@v1", model);
      assertThat(path.evaluate("count(//triangle[@p3 = " + blue + "])", model)).isEqualTo("12");
      assertThat(path.evaluate("//vertex[" + vertex + " + 1]/@x > 20", model)).isEqualTo("true");
    }
    terminal.fieldbook("mesh A.pde --print real -o b.3mf").refused(2, "the word actual");
  }

  private static String rounded(String line) {
    return Arrays.stream(line.strip().split(" +"))
        .skip(1)
        .map(word -> Long.toString(Math.round(Double.parseDouble(word))))
        .collect(Collectors.joining(" "));
  }

  /** Version 1.1 saved this picture, and gave these figures for its mesh. */
  @Test
  void aSculptSceneOfFormatTwoStillUsesMarchingCubes() throws Exception {
    String frozen = Terminal.HOME.resolve("lib/test/resources/format-2-sculpt.png").toString();
    JsonNode stats = new Terminal(folder).fieldbook("mesh --stats -o a.stl", frozen).json();
    assertThat(stats.path("triangles").asInt()).isEqualTo(26044);
    assertThat(stats.path("volume").asDouble()).isCloseTo(0.4264791, withinPercentage(0.001));
  }

  private Terminal withSolid(String solid) throws Exception {
    Terminal terminal = new Terminal(folder);
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + "Stage stage = new Stage(this); MarchingCubes cubes = stage.cubes();"
            + " void setup() { size(160, 120, P3D); }"
            + " void draw() { background(0); stage.show(cubes.extract("
            + solid
            + ", 0, 128)); }");
    return terminal;
  }

  @Test
  void aFinThatIsThinnerThanACellIsPrinted() throws Exception {
    Terminal.Result result =
        withSolid("Solid.box(1.6, 0.2, 1.6).move(0, -0.7, 0).union(Solid.box(0.012, 1.4, 1.2))")
            .fieldbook("mesh A.pde --print 100 -o a.stl")
            .ok();
    assertThat(result.err()).contains("0.012 thick", "finer grid", "100 × 100 × 93.75 mm");
  }

  @Test
  void theCameraOpensOnALargeSolidFromAnySide() throws Exception {
    Terminal terminal = withSolid("Solid.sphere(9000).move(30000, 5000, 0)").onScreen();
    terminal.fieldbook("render A.pde -o a.png").ok();
    int[] pixels = terminal.pixels("a.png");
    assertThat(pixels[60 * 160 + 80]).isNotEqualTo(0xff000000);
    assertThat(Arrays.stream(pixels).filter(pixel -> pixel != 0xff000000).count())
        .isBetween(2000L, 9000L);
    terminal.fieldbook("render A.pde --set yaw=2 -o b.png").ok();
    assertThat(Arrays.stream(terminal.pixels("b.png")).filter(pixel -> pixel != 0xff000000).count())
        .isBetween(2000L, 9000L);
  }

  /** The formula has a branch, noise, a map of text and a power of a negative number in it. */
  @Test
  void aShadersOutlineIsTheMeshs() throws Exception {
    Terminal terminal = new Terminal(folder).onScreen();
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + """
            Stage stage = new Stage(this).view(0.3, 0.4, 600); MarchingCubes cubes = stage.cubes();
            void setup() { size(320, 240, P3D); noSmooth(); stage.studio().bloom(0); }
            void draw() {
              Solid word = Solid.text("Ab").extrude(0.2).scale(0.6).move(0, 0.5, 0).union(Solid.sphere(0.1).move(0.8, 0, 0).ring(5));
              Field all = (x, y, z) -> y > 0.1 ? word.at(x, y, z) : max(word.at(x, y, z), 0.1 + 0.5 * noise(3 * x, 3 * y, 3 * z) + pow(x, 3) - mag(x, y + 0.5, z));
              background(0); fill(255);
              if (stage.time() < 0.5) stage.show(cubes.extract(all, 0, 160)); else stage.show("formula.frag", all, 0);
            }
            """);
    terminal.fieldbook("render A.pde --fps 1 --duration 2 -o #.png").ok();
    int[] mesh = terminal.pixels("0.png");
    int[] shader = terminal.pixels("1.png");
    long covered = Arrays.stream(mesh).filter(pixel -> pixel != 0xff000000).count();
    assertThat(covered).isBetween(5000L, 40_000L);
    assertThat(
            IntStream.range(0, mesh.length)
                .filter(i -> (mesh[i] == 0xff000000) != (shader[i] == 0xff000000))
                .count())
        .isLessThan(covered / 50);
  }

  /** The field is flat right up to the wall, so it gives a ray no warning. */
  @Test
  void aShaderShowsAWallThatIsAThousandthThick() throws Exception {
    Terminal terminal = new Terminal(folder).onScreen();
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + """
            Stage stage = new Stage(this).view(0.2, 0.3, 600);
            void setup() { size(160, 120, P3D); noSmooth(); }
            void draw() {
              background(0); fill(255);
              stage.show("formula.frag", (x, y, z) -> abs(z + 0.1 * sin(3 * x)) < 0.0005 ? 1 : -1, 0);
            }
            """);
    terminal.fieldbook("render A.pde -o a.png").ok();
    int[] pixels = terminal.pixels("a.png");
    assertThat(IntStream.range(0, 40 * 40).map(n -> pixels[(40 + n / 40) * 160 + 60 + n % 40]))
        .doesNotContain(0xff000000);
  }

  @Test
  void typingChangesTheWordAndShiftEPrintsIt() throws Exception {
    try (Live live = new Live(new Terminal(folder), "run Melt --size 320x240 --set samples=32")) {
      live.key("BackSpace d S");
      live.shows("/effects/word/text", "meldS");
      live.key("ctrl+shift+e 5 0 Return");
      live.says(".stl: 50 × ");
    }
  }
}
