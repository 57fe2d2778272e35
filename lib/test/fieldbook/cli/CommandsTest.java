package fieldbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fieldbook.base.Picture;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.output.files.Png;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("process")
class CommandsTest {
  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() {
    terminal = new Terminal(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      render Metabals -o a.png                          | did you mean 'Metaballs'
      rendr Metaballs                                   | did you mean 'render'
      render Metaballs --sead 1 -o a.png                | did you mean '--seed'
      render Metaballs --set treshold=1 -o a.png        | did you mean 'threshold'
      render Metaballs --set look=larva -o a.png        | did you mean 'lava'
      render Metaballs --preset klassic -o a.png        | did you mean 'classic'
      render Metaballs --set threshold=NaN -o a.png     | finite number
      render Metaballs --set threshold=1,5 -o a.png     | decimal comma
      render Metaballs --set threshold=0 -o a.png       | at least
      render Metaballs --set balls=100001 -o a.png      | limit of 100000
      render Metaballs --size 8193x10 -o a.png          | limit of 8192
      render Metaballs --time 3601 -o a.png             | limit of 3600
      render Metaballs --duration 1 --frames 30-31 -o a.gif | 0-29
      render Metaballs --threads 0 -o a.png             | at least 1
      render Metaballs -o a.jpeg                        | picture format
      render none.json -o a.png                         | no such file
      render Blobs3D --set samples=513 -o a.png         | limit of 512
      mesh Blobs3D --set samples=513 -o a.obj           | limit of 512
      mesh Ripple --set max-steps=2049 -o a.obj         | limit of 2048
      mesh Ripple --image none.jpg -o a.obj             | no such file
      mesh Metaballs -o a.obj                           | shows no mesh
      bench Particles --set rate=9e6                    | limit of 5000000
      run Metaballs --set treshold=1                    | did you mean 'threshold'
      new class                                         | cannot be a class
      new 3D                                            | cannot be a class
      new Stage                                         | cannot be this sketch's class
      new metaballs                                     | already
      """)
  void badInputGetsOneMessage(String line, String cause) throws Exception {
    Terminal.Result result = terminal.onScreen().fieldbook(line);
    result.refused(2, cause);
    assertThat(result.err().lines()).hasSize(1);
    assertThat(Folders.list(folder)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      int x = 1 / (frameCount - frameCount); | ArithmeticException
      nothing();                             | cannot find symbol
      while (frameCount > 0) {}              | endless
      int x = ;                              | Something is missing
      """)
  void aMistakeShowsItsTabAndLine(String line, String cause) throws Exception {
    terminal.write("Two/Two.pde", "void setup() {\n size(50, 50);\n}\nvoid draw() { work(); }");
    terminal.write("Two/work.pde", "\uFEFF// A tab.\r\nvoid work() {\r\n  " + line + "\r\n}\r\n");
    Terminal.Result result =
        terminal.with("FIELDBOOK_PATIENCE", "2").fieldbook("render Two -o a.png");
    result.refused(1, cause);
    assertThat(result.err()).contains("work.pde:3", line);
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D"})
  void aPlainSketchRendersWithItsDataAndTheClock(String renderer) throws Exception {
    Picture dot = new Picture(1, 1);
    dot.pixels()[0] = 0x123456;
    Png.write(dot, new Scene("A"), folder.resolve("A/data/dot.png"));
    terminal.write(
        "A/A.pde",
        "void setup() { size(20, 20, "
            + renderer
            + "); }\nvoid draw() { background(millis() / 10); set(0, 0, loadImage(\"dot.png\").get(0, 0)); }");
    terminal.onScreen().fieldbook("render A --time 0.5 -o a.png").ok();
    assertThat(terminal.pixels("a.png")).startsWith(0xff123456, 0xff323232);
  }

  @Test
  void aBrokenNeighbourStopsNothing() throws Exception {
    terminal.write("sketches/Broken.java", "class Broken {");
    terminal.fieldbook("new Mine").ok();
    assertThat(terminal.fieldbook("list").ok().out()).contains("Broken", "Mine", "Blobs3D");
    terminal.fieldbook("render mine -o a.png").ok();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Metaballs", "Metaballs --pde", "Blobs3D --pde", "Ripple", "Raymarch"})
  void aCopyDrawsAsItsOriginal(String from) throws Exception {
    terminal.onScreen().fieldbook("new Grüße --from " + from).ok();
    terminal.fieldbook("render grüße --size 200x120 -o a.png").ok();
    terminal.fieldbook("render " + from.replace(" --pde", "") + " --size 200x120 -o b.png").ok();
    assertThat(Arrays.mismatch(terminal.pixels("a.png"), terminal.pixels("b.png"))).isEqualTo(-1);
    terminal.fieldbook("new Grüße").refused(2, "already");
  }

  @Test
  void aSceneNeverRunsAFileThatItPointsTo() throws Exception {
    terminal.write("Other.pde", "rect(0, 0, 9, 9);");
    terminal.write("s.json", "{\"sketch\": \"./Other.pde\"}");
    terminal.fieldbook("render s.json -o a.png").refused(2, "unknown sketch");
  }

  @Test
  void setWinsOverTheSceneAndUnknownParametersWarn() throws Exception {
    terminal.write(
        "s.json",
        "{\"sketch\": \"blobs3d\", \"params\": {\"Samples\": \"50\", \"METHOD\": \"All\", \"treshold\": 2}}");
    Terminal.Result result = terminal.fieldbook("mesh s.json --set samples=11 --stats -o a.obj");
    assertThat(result.json().path("cellsVisited").asInt()).isEqualTo(1000);
    assertThat(result.err()).contains("warning", "did you mean 'threshold'");
  }

  @Test
  void listGivesParametersAndPresets() throws Exception {
    JsonNode sketch = terminal.fieldbook("list blobs3d --json").json();
    assertThat(sketch.at("/params/1").toString())
        .contains("\"name\":\"samples\"", "\"min\":8", "\"max\":256");
    assertThat(sketch.at("/presets/0").asText()).isEqualTo("classic");
  }

  @Test
  void aListedDefaultIsTheValueThatTheSketchOpensWith() throws Exception {
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + "Stage stage = new Stage(this); Param p = stage.param(\"p\", 1, 0, 9); void setup() { p.set(4); } void draw() {}");
    assertThat(terminal.fieldbook("list A.pde --json").json().at("/params/0/default").asInt())
        .isEqualTo(4);
  }

  @Test
  void aWindowLeavesNothingInTheTemporaryFolder() throws Exception {
    Path temporary = Files.createDirectory(folder.resolve("temporary"));
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + "Stage stage = new Stage(this); void draw() { stage.label(\"a\", 9, 9); if (frameCount > 2) exit(); }");
    terminal.onScreen().java("-Djava.io.tmpdir=" + temporary).fieldbook("run A.pde").ok();
    assertThat(temporary).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({"1, 1024", "3, 16384"})
  void benchReportsItsCountersAndAFrameAllocatesLittle(int threads, int most) throws Exception {
    JsonNode figures =
        terminal
            .asLaunched()
            .fieldbook("bench Blobs3D --json --set velocity=0 --threads " + threads)
            .json();
    assertThat(figures.path("triangles").asInt()).isPositive();
    assertThat(figures.path("threads").asInt()).isEqualTo(threads);
    assertThat(figures.path("bytesPerFrame").asInt(most)).isLessThan(most);
  }

  @Test
  void benchComparesEveryMethod() throws Exception {
    JsonNode rows = terminal.fieldbook("bench Blobs3D --set samples=24 --compare --json").json();
    assertThat(rows.findValuesAsText("method")).containsExactly("all", "boxes", "crawl", "fast");
    assertThat(rows.findValuesAsText("equal")).containsOnly("true");
  }

  @Test
  void withNoCompilerTheBundledSketchesStillRun() throws Exception {
    terminal
        .java("--limit-modules", "java.se,jdk.management,jdk.unsupported,jdk.zipfs")
        .fieldbook("render Metaballs -o a.png")
        .ok();
    terminal.write("A.pde", "rect(0, 0, 9, 9);");
    terminal.fieldbook("render A.pde -o a.png").refused(1, "need a JDK");
  }
}
