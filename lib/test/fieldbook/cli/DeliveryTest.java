package fieldbook.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fieldbook.base.Colors;
import fieldbook.support.Needs;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Clear backgrounds, supersampling, the shutter, tiles and SVG. */
@Tag("process")
class DeliveryTest {
  private static final String SOFT =
      "background(G); noStroke(); fill(255, 200, 0, 128); circle(40, 40, 50); circle(60, 50, 50);";

  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() {
    terminal = new Terminal(folder).onScreen();
  }

  /** The mean difference of the colours' parts, of 255. */
  private static double difference(int[] a, int[] b) {
    assertThat(a.length).isEqualTo(b.length);
    return IntStream.range(0, 3 * a.length)
        .map(n -> Math.abs((a[n / 3] >> n % 3 * 8 & 255) - (b[n / 3] >> n % 3 * 8 & 255)))
        .average()
        .orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D", "P3D"})
  void aClearPictureLaidOnWhiteIsThePictureDrawnOnWhite(String renderer) throws Exception {
    Needs.programs("convert");
    terminal.write(
        "A.pde",
        "void setup() { size(100, 80, "
            + renderer
            + "); } void draw() { "
            + SOFT.replace("G", "0")
            + " }");
    terminal.write(
        "B.pde",
        "void setup() { size(100, 80, "
            + renderer
            + "); } void draw() { "
            + SOFT.replace("G", "255")
            + " }");
    terminal.fieldbook("render A.pde --alpha -o a.png").ok();
    terminal.fieldbook("render B.pde -o b.png").ok();
    terminal.run("convert", "a.png", "-background", "white", "-flatten", "PNG24:laid.png").ok();
    assertThat(terminal.pixels("a.png")[0]).isZero();
    assertThat(difference(terminal.pixels("laid.png"), terminal.pixels("b.png"))).isLessThan(0.5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Metaballs --set palette=#ffffff",
        "Metaballs --set look=outline --set palette=#ffffff",
        "Blobs3D --set floor=off --set material=flat --set palette=#ffffff --supersample 2"
      })
  void softEdgesHaveNoDarkFringe(String scene) throws Exception {
    terminal.fieldbook("render " + scene + " --size 320x180 --alpha -o a.png").ok();
    int[] pixels = terminal.pixels("a.png");
    assertThat(Arrays.stream(pixels).filter(pixel -> pixel == 0).count()).isGreaterThan(10_000);
    assertThat(Arrays.stream(pixels).filter(pixel -> pixel >>> 24 > 30 && pixel >>> 24 < 225))
        .hasSizeGreaterThan(100)
        .allMatch(pixel -> Colors.green(pixel) > 0.6);
  }

  @ParameterizedTest
  @CsvSource({"webm, libvpx-vp9", "mov, prores"})
  void aVideoKeepsItsAlpha(String format, String decoder) throws Exception {
    Needs.programs("ffmpeg");
    terminal.write(
        "A.pde", "void setup() { size(101, 81); } void draw() { " + SOFT.replace("G", "0") + " }");
    terminal.fieldbook("render A.pde --alpha --frames 0-2 -o a." + format).ok();
    terminal
        .run(
            "ffmpeg",
            "-c:v",
            decoder,
            "-i",
            "a." + format,
            "-frames:v",
            "1",
            "-pix_fmt",
            "rgba",
            "a.png")
        .ok();
    int[] pixels = terminal.pixels("a.png");
    assertThat(pixels[0] >>> 24).isLessThan(3);
    assertThat(pixels[102 * 35 + 25] >>> 24).isBetween(122, 134);
    assertThat(Arrays.stream(pixels).filter(pixel -> pixel >>> 24 > 60))
        .allMatch(pixel -> Colors.red(pixel) > 0.85);
  }

  @ParameterizedTest
  @CsvSource({
    "--alpha -o a.gif, GIF",
    "--alpha -o a.mp4, MP4",
    "--supersample 9 -o a.png, limit of 8",
    "--supersample 1.5 -o a.png, whole",
    "--supersample 4 --size 8000x10 -o a.png, 16384",
    "--shutter 400 -o a.png, limit of 360",
    "--supersample 2 -o a.svg, lines"
  })
  void whatCannotBeDeliveredIsRefused(String options, String cause) throws Exception {
    terminal.fieldbook("render Metaballs " + options).refused(2, cause);
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P3D"})
  void supersamplingAndTheShutterGiveTheShareOfLight(String renderer) throws Exception {
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + "Stage stage = new Stage(this); void setup() { size(64, 8, "
            + renderer
            + "); noSmooth(); }"
            + " void draw() { if (g.is3D()) { camera(); perspective(); } background(0); noStroke(); fill(255); rect(0, 0, 8.5 + 32 * stage.time(), 8); }");
    terminal.fieldbook("render A.pde --supersample 4 -o a.png").ok();
    terminal.fieldbook("render A.pde --shutter 360 --fps 1 -o b.png").ok();
    int half = (int) Math.round(255 * Math.pow(0.5, 1 / 2.2));
    assertThat(Arrays.stream(terminal.pixels("a.png"), 256 + 7, 256 + 10).map(pixel -> pixel & 255))
        .containsExactly(255, half, 0);
    assertThat(terminal.pixels("b.png")[256 + 23] & 255).isCloseTo(half, within(12));
    assertThat(terminal.pixels("b.png")[256 + 42] & 255).isZero();
  }

  /** A film's frame is never drawn in tiles. */
  @Test
  void tilesJoinIntoTheWholePicture() throws Exception {
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + """
        Stage stage = new Stage(this);
        Mesh ring = new MarchingCubes().extract(Solid.torus(0.1, 0.05), 0, 64);
        int count;
        void setup() { size(4200, 2200, P3D); noSmooth(); }
        void draw() {
          stage.backdrop(0x304060);
          stroke(255); strokeWeight(9); line(-400, -200, -50, 400, 200 + 50 * count++, -50);
          translate(-10, -205); rotateX(1); stage.show(ring, Material.GLASS);
        }""");
    assertThat(terminal.fieldbook("render A.pde -o tiled.png").ok().err())
        .doesNotContain("warning");
    terminal.fieldbook("render A.pde --frames 0-1 -o whole#.png").ok();
    int[] tiled = terminal.pixels("tiled.png");
    int[] whole = terminal.pixels("whole0.png");
    assertThat(
            IntStream.range(0, whole.length)
                .filter(i -> Math.abs(Colors.green(tiled[i]) - Colors.green(whole[i])) > 0.05)
                .count())
        .isLessThan(3000);
  }

  private double svgAgainstPng(String scene) throws Exception {
    Needs.programs("rsvg-convert");
    terminal.fieldbook("render " + scene + " -o a.svg").ok();
    terminal.fieldbook("render " + scene + " -o a.png").ok();
    terminal.run("rsvg-convert", "a.svg", "-o", "drawn.png").ok();
    return difference(terminal.pixels("a.png"), terminal.pixels("drawn.png"));
  }

  @Test
  void anySketchsShapesAreDrawnAlikeByAnotherProgram() throws Exception {
    terminal.write(
        "A.pde",
        """
        PImage tile = createImage(4, 4, ARGB);
        void setup() { size(300, 200); java.util.Arrays.fill(tile.pixels, 0xffffff00); background(20, 40, 90); }
        void draw() {
          hint(ENABLE_STROKE_PURE); // Or Java2D moves strokes by up to half a pixel.
          fill(255, 0, 0, 120); strokeWeight(3); circle(50 + frameCount * 9, 50, 60); rect(100, 20, 80, 50, 12);
          noFill(); stroke(255); bezier(0, 200, 50, 0, 250, 300, 300, 100); arc(230, 60, 70, 40, 0, 4, PIE); point(9, 9);
          fill(0, 255, 200); textSize(30); text("<a & b>", 20, 150);
          tint(255, 0, 255); image(tile, 240, 140, 40, 40);
          clip(150, 100, 60, 60); translate(170, 130); rotate(0.4); scale(2); triangle(-30, 20, 0, -30, 30, 20); noClip();
        }""");
    assertThat(svgAgainstPng("A.pde --time 0.04")).isLessThan(1.5);
    assertThat(Files.readString(folder.resolve("a.svg")))
        .contains("<circle", "<path", "clip-path")
        .containsOnlyOnce("<image");
    assertThat(svgAgainstPng("LightBlobs --size 160x90")).isLessThan(0.1);
  }

  @Test
  void contoursAreJoinedClippedAndGroupedByLevel() throws Exception {
    assertThat(svgAgainstPng("Metaballs --preset map")).isLessThan(1);
    org.w3c.dom.Document svg =
        javax.xml.parsers.DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("a.svg").toFile());
    org.w3c.dom.NodeList paths = svg.getElementsByTagName("path");
    Set<String> levels = new HashSet<>();
    for (int i = 0; i < paths.getLength(); i++) {
      org.w3c.dom.Element path = (org.w3c.dom.Element) paths.item(i);
      levels.add(((org.w3c.dom.Element) path.getParentNode()).getAttribute("inkscape:label"));
      String data = path.getAttribute("d");
      double[] numbers =
          Pattern.compile("-?[\\d.]+")
              .matcher(data)
              .results()
              .mapToDouble(found -> Double.parseDouble(found.group()))
              .toArray();
      IntStream.range(0, numbers.length)
          .forEach(n -> assertThat(numbers[n]).isBetween(0.0, n % 2 == 0 ? 1280.0 : 720));
      for (int end : data.endsWith("Z") ? new int[0] : new int[] {0, numbers.length - 2}) {
        assertThat(
                Math.min(
                    Math.min(numbers[end], 1280 - numbers[end]),
                    Math.min(numbers[end + 1], 720 - numbers[end + 1])))
            .isLessThan(0.6);
      }
    }
    assertThat(levels).hasSize(9).allMatch(label -> label.contains("level"));
    assertThat(paths.getLength()).isBetween(20, 150);
  }
}
