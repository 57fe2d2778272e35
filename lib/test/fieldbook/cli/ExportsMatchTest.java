package fieldbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.support.Needs;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An export shows what the window shows. */
@Tag("process")
class ExportsMatchTest {
  /** Each is drawn over two discs, in a frame of its own. */
  private static final List<String> EFFECTS =
      List.of(
          "blendMode(MULTIPLY); bar();",
          "blendMode(ADD); bar();",
          "blendMode(SUBTRACT); bar();",
          "blendMode(SCREEN); bar();",
          "blendMode(DARKEST); bar();",
          "blendMode(LIGHTEST); bar();",
          "blendMode(EXCLUSION); bar();",
          "filter(BLUR, 3); bar();",
          "filter(BLUR);",
          "filter(ERODE);",
          "fill(get(2, 2)); circle(30, 30, 12);",
          "image(get(10, 10, 30, 30), 40, 25);",
          "copy(0, 0, 25, 25, 30, 20, 25, 25);",
          "loadPixels(); for (int i = 2400; i < 3200; i++) pixels[i] = lerpColor(pixels[i], -1, 0.5);"
              + " updatePixels();",
          "set(5, 5, color(255, 0, 0));",
          "blend(10, 10, 30, 30, 30, 20, 30, 30, MULTIPLY);",
          "filter(GRAY);",
          "filter(INVERT);");

  /** The last two change the background itself, which then is no longer clear. */
  private static final int KEEPING_THE_BACKGROUND = EFFECTS.size() - 2;

  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() {
    terminal = new Terminal(folder).onScreen();
  }

  private void sketch(String size, String draw) throws Exception {
    terminal.write(
        "A.pde", "void setup() { size(" + size + "); noStroke(); } void draw() { " + draw + " }");
  }

  private static int channel(int pixel, int n) {
    return pixel >> 8 * n & 255;
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D", "P3D"})
  void aClearPictureOnTheSketchsBackgroundIsItsOrdinaryPicture(String renderer) throws Exception {
    int background = 0xc8a050;
    StringBuilder cases = new StringBuilder();
    for (int n = 0; n < EFFECTS.size(); n++) {
      cases.append("if (frameCount == " + (n + 1) + ") { " + EFFECTS.get(n) + " }\n");
    }
    terminal.write(
        "A.pde",
        """
        void setup() { size(80, 60, %s); frameRate(30); noStroke(); }
        void bar() { fill(40, 120, 200, 180); rect(8.5, 24.5, 60, 14); }
        void draw() {
          blendMode(BLEND); background(200, 160, 80);
          fill(255, 0, 90); circle(30, 30, 30); fill(0, 90, 255, 100); circle(50, 30, 30);
          %s
        }"""
            .formatted(renderer, cases));
    String frames = "render A.pde --frames 0-" + (EFFECTS.size() - 1);
    terminal.fieldbook(frames + " -o plain#.png").ok();
    terminal.fieldbook(frames + " --alpha -o clear#.png").ok();
    for (int frame = 0; frame < EFFECTS.size(); frame++) {
      int[] plain = terminal.pixels("plain" + frame + ".png");
      int[] clear = terminal.pixels("clear" + frame + ".png");
      double worst = 0;
      for (int n = 0; n < 3 * plain.length; n++) {
        double alpha = (clear[n / 3] >>> 24) / 255.0;
        double laid =
            alpha * channel(clear[n / 3], n % 3) + (1 - alpha) * channel(background, n % 3);
        worst = Math.max(worst, Math.abs(laid - channel(plain[n / 3], n % 3)));
      }
      assertThat(worst).as(EFFECTS.get(frame)).isLessThan(3.5);
      if (frame < KEEPING_THE_BACKGROUND) {
        assertThat(Arrays.stream(clear).filter(pixel -> pixel >>> 24 == 0).count())
            .as(EFFECTS.get(frame))
            .isGreaterThan(1800);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D"})
  void inksKeepTheirColoursAndABlurHasNoHalo(String renderer) throws Exception {
    sketch(
        "240, 160, " + renderer,
        "background(255); blendMode(MULTIPLY); fill(0, 255, 255); circle(95, 80, 110);"
            + " fill(255, 255, 0); circle(145, 80, 110);");
    terminal.fieldbook("render A.pde --alpha -o ink.png").ok();
    int[] ink = terminal.pixels("ink.png");
    assertThat(IntStream.of(5, 60, 120, 180).map(x -> ink[80 * 240 + x]))
        .containsExactly(0, 0xff00ffff, 0xff00ff00, 0xffffff00);
    sketch(
        "240, 160, " + renderer,
        "background(255); fill(255, 200, 0); circle(120, 80, 90); filter(BLUR, 6);");
    terminal.fieldbook("render A.pde --alpha -o soft.png").ok();
    int[] soft = terminal.pixels("soft.png");
    assertThat(List.of(soft[0], soft[80 * 240 + 120])).containsExactly(0, 0xffffc800);
    assertThat(Arrays.stream(soft).filter(pixel -> pixel >>> 24 > 40 && pixel >>> 24 < 220))
        .hasSizeGreaterThan(2000)
        .allMatch(pixel -> channel(pixel, 2) > 240 && Math.abs(channel(pixel, 1) - 200) < 14)
        .allMatch(pixel -> channel(pixel, 0) < 14);
  }

  @ParameterizedTest
  @ValueSource(strings = {"P2D", "P3D"})
  void aNewLayerLeavesTheCanvasAlone(String renderer) throws Exception {
    sketch(
        "240, 160, " + renderer,
        "background(30, 60, 120); PGraphics pg = createGraphics(120, 120, "
            + renderer
            + "); pg.beginDraw(); if (frameCount == 1) pg.clear(); pg.fill(255, 0, 0);"
            + " pg.circle(60, 60, 80); pg.endDraw(); image(pg, 10, 20);");
    terminal.fieldbook("render A.pde --frames 0-1 -o #.png").ok();
    for (String frame : List.of("0.png", "1.png")) {
      int[] pixels = terminal.pixels(frame);
      assertThat(List.of(pixels[0], pixels[22 * 240 + 12], pixels[80 * 240 + 70]))
          .containsExactly(0xff1e3c78, 0xff1e3c78, 0xffff0000);
    }
  }

  @Test
  void beginRecordWritesAnSvgAndAPdfGetsAdvice() throws Exception {
    String sketch =
        """
        import processing.svg.*;
        void setup() { size(200, 200); }
        void draw() { beginRecord(SVG, "mine.svg"); background(255); circle(100, 100, 80); endRecord(); }
        """;
    terminal.write("A.pde", sketch);
    terminal.fieldbook("render A.pde --supersample 2 -o a.png").ok();
    assertThat(Files.readString(folder.resolve("mine.svg")))
        .containsOnlyOnce("<circle")
        .containsPattern("<circle fill=\"#ffffff\" [^>]*r=\"40\" stroke=\"#000000\"")
        .doesNotContain("transform");
    terminal.write("A.pde", sketch.replace("svg", "pdf").replace("SVG", "PDF"));
    terminal.fieldbook("render A.pde -o a.png").refused(1, "beginRecord(SVG");
    terminal.write("A.pde", sketch.replace("SVG", "PDF"));
    assertThat(terminal.fieldbook("render A.pde -o a.png").err()).contains("beginRecord(SVG");
  }

  @Test
  void anSvgLinksItsImagesAsVersionOneDoes() throws Exception {
    sketch("20, 20", "image(createImage(2, 2, RGB), 0, 0);");
    terminal.fieldbook("render A.pde -o a.svg").ok();
    org.w3c.dom.Document svg =
        javax.xml.parsers.DocumentBuilderFactory.newDefaultNSInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("a.svg").toFile());
    for (String tag : List.of("image", "use")) {
      org.w3c.dom.Element element = (org.w3c.dom.Element) svg.getElementsByTagName(tag).item(0);
      assertThat(element.getAttributeNS("http://www.w3.org/1999/xlink", "href")).isNotEmpty();
    }
  }

  /** Reading its pixels keeps the sketch from being drawn in tiles. */
  @Test
  void aLargeStillKeepsItsSmoothEdges() throws Exception {
    sketch("4200, 4100, P2D", "background(0); triangle(0, 0, 300, 0, 0, 170); loadPixels();");
    assertThat(terminal.alone().fieldbook("render A.pde -o a.png").ok().err()).isEmpty();
    assertThat(
            Arrays.stream(terminal.pixels("a.png"))
                .filter(pixel -> pixel != 0xff000000 && pixel != 0xffffffff)
                .count())
        .isGreaterThan(100);
  }

  @Test
  void aPartOfTheWindowIsClearedInRealPixelsAtDensityTwo() throws Exception {
    sketch(
        "40, 40, P2D",
        "background(0); new fieldbook.internal.output.gl.ScreenPass(new fieldbook.internal.output.gl.Gpu("
            + "(PGraphicsOpenGL) g, new fieldbook.internal.output.gl.ShaderFiles(java.util.List::of)))"
            + ".clear(new java.awt.Rectangle(10, 20, 30, 8), 0xffffff);");
    terminal.fieldbook("render A.pde --supersample 2 -o a.png").ok();
    int[] pixels = terminal.pixels("a.png");
    assertThat(IntStream.range(0, pixels.length))
        .allMatch(
            i -> (pixels[i] == -1) == (i % 40 >= 5 && i % 40 < 20 && i / 40 >= 10 && i / 40 < 14));
  }

  @ParameterizedTest
  @ValueSource(strings = {"150", "330"})
  void aShadersMistakeIsOnItsOwnLine(String version) throws Exception {
    terminal.write(
        "data/a.frag",
        "#version "
            + version
            + "\n// VARIANT\nout vec4 pixel;\nvoid main() {\n  pixel = oops;\n}\n");
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + "Stage stage = new Stage(this); void setup() { size(64, 64, P3D); }"
            + " void draw() { stage.show(new Mesh().fromHeights(new float[2][2]), \"a.frag\"); }");
    terminal.fieldbook("render A.pde -o a.png").refused(1, "a.frag:5: ");
  }

  /** ffmpeg reads the GIF. Blocks of 4 by 4 pixels stand for the eye, which blends the dither. */
  @Test
  void aGifIsSmoothAndWhatIsStillStaysStill() throws Exception {
    Needs.programs("ffmpeg");
    sketch(
        "320, 180",
        """
        for (int y = 0; y < height; y++) for (int x = 0; x < width; x += 2) {
          fill(20 + y * 0.9, 40 + x * 0.3, 200 - y * 0.5); rect(x, y, 2, 1); }
        float t = millis() / 1000.0;
        colorMode(HSB);
        if (t > 0.3) for (int r = 50; r > 0; r--) { fill((t * 200 + r * 3) % 255, 255, 255); circle(40 + t * 200, 30, r); }
        colorMode(RGB);""");
    terminal.fieldbook("render A.pde --duration 1 --fps 10 -o a.gif").ok();
    terminal.fieldbook("render A.pde --duration 1 --fps 10 -o true#.png").ok();
    terminal.run("ffmpeg", "-i", "a.gif", "-start_number", "0", "gif%d.png").ok();
    int[] first = terminal.pixels("gif0.png");
    for (int frame = 0; frame < 10; frame++) {
      int[] gif = terminal.pixels("gif" + frame + ".png");
      int[] truth = terminal.pixels("true" + frame + ".png");
      assertThat(Arrays.equals(gif, 60 * 320, gif.length, first, 60 * 320, gif.length)).isTrue();
      double[] blocks = new double[3 * 80 * 45];
      for (int n = 0; n < 3 * gif.length; n++) {
        int block = n / 3 / 320 / 4 * 80 + n / 3 % 320 / 4;
        blocks[3 * block + n % 3] += channel(gif[n / 3], n % 3) - channel(truth[n / 3], n % 3);
      }
      assertThat(Arrays.stream(blocks).map(sum -> Math.abs(sum) / 16).average().orElseThrow())
          .isLessThan(0.5);
      assertThat(Arrays.stream(blocks).map(sum -> Math.abs(sum) / 16).max().orElseThrow())
          .isLessThan(8);
    }
  }
}
