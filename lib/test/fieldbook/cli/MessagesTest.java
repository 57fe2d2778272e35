package fieldbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.engine.files.Folders;
import fieldbook.support.Needs;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each failure names its cause and its cure, with no trace, and leaves no file. */
@Tag("process")
class MessagesTest {
  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() {
    terminal = new Terminal(folder).with("FIELDBOOK_PATIENCE", "1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          stage.every(0.1, () -> { while (frameCount >= 0) {} });                             | A.pde:4: this loop was stopped
          stage.every(0.1, () -> { try { while (frameCount >= 0) {} } catch (Error e) {} }); | A.pde:4: this loop was stopped
          fib(70);                                                                            | A.pde:2: this recursion was stopped
          thread("fail");                                                                     | A.pde:2: This line divides
          new Thread(new java.util.ArrayDeque<String>()::pop).start();                        | NoSuchElementException
          """)
  void aFaultOffTheDrawingPathWritesNothing(String setup, String cause) throws Exception {
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + "Stage stage = new Stage(this);\nlong fib(int k) { return k < 2 ? k : fib(k - 1) + fib(k - 2); } void fail() { println(1 / (width - width)); }\nvoid setup() {\n"
            + setup
            + "\n}");
    terminal.fieldbook("render A.pde --time 0.1 -o a.png").refused(1, cause);
    assertThat(folder.resolve("a.png")).doesNotExist();
  }

  @Test
  void aDamagedJarInTheCodeFolderIsNamed() throws Exception {
    terminal.write("A/A.pde", "void draw() {}");
    terminal.write("A/code/half.jar", "PK");
    terminal.fieldbook("render A -o a.png").refused(1, "half.jar: it is damaged");
  }

  @Test
  void runningOutOfMemoryInAStepWritesNothing() throws Exception {
    terminal
        .with("FIELDBOOK_PATIENCE", null)
        .java("-Xmx100m")
        .fieldbook("mesh Trails --set samples=400 -o a.stl")
        .refused(1, "out of memory");
    assertThat(folder.resolve("a.stl")).doesNotExist();
  }

  @Test
  void exitEndsTheFilmAndSaysSo() throws Exception {
    terminal.write(
        "A.pde",
        "void setup() { frameRate(30); } void draw() { background(frameCount); if (frameCount == 5) exit(); }");
    assertThat(terminal.fieldbook("render A.pde --duration 1 -o f/##.png").ok().err())
        .contains("exit() at 0.133 s", "5 of 30 frames");
    assertThat(Folders.list(folder.resolve("f"))).hasSize(5);
    assertThat(terminal.pixels("f/04.png")[0]).isEqualTo(0xff050505);
  }

  @Test
  void aHashInATitleIsNotTakenForASequence() throws Exception {
    terminal.fieldbook("render Metaballs -o", "take #2.png").refused(2, "would write 120 files");
    assertThat(Folders.list(folder)).isEmpty();
    assertThat(terminal.fieldbook("render Metaballs --size 16x9 --fps 1 -o a-##.png").ok().err())
        .contains("Writing 4 files");
  }

  @ParameterizedTest
  @ValueSource(strings = {"run Blobs3D", "render Blobs3D -o a.png"})
  void noOpenGlIsOneLine(String line) throws Exception {
    Terminal.Result result =
        terminal
            .onScreen()
            .with("PATH", "")
            .with("LIBGL_DRIVERS_PATH", folder.toString())
            .with("GALLIUM_DRIVER", "none")
            .fieldbook(line);
    result.refused(1, "needs OpenGL");
    assertThat(
            result
                .err()
                .lines()
                .filter(said -> !said.matches("|(libGL|libEGL|MESA|glx|failed to).*")))
        .singleElement()
        .asString()
        .contains("Mesa");
  }

  @ParameterizedTest
  @CsvSource({"kill -9 $$, signal 9", "exit 255, a signal"})
  void anFfmpegThatIsKilledIsNamed(String end, String cause) throws Exception {
    Needs.programs("sh");
    assertThat(
            terminal.write("bin/ffmpeg", "#!/bin/sh\n" + end + "\n").toFile().setExecutable(true))
        .isTrue();
    terminal
        .with("PATH", folder.resolve("bin").toString())
        .fieldbook("render Metaballs --size 320x200 -o a.mp4")
        .refused(1, "stopped by " + cause);
    assertThat(folder.resolve("a.mp4")).doesNotExist();
  }

  @Test
  void aFailedWriteOfTheResultsFails() throws Exception {
    Needs.programs("sh");
    List<String> command = new ArrayList<>(List.of("sh", "-c", "exec \"$@\" >/dev/full", "sh"));
    command.addAll(terminal.command("list"));
    terminal.run(command).refused(1, "standard output");
  }

  @Test
  void aLoneSketchSharesTheDataFolderAndKeepsWhatLiesBesideIt() throws Exception {
    terminal.write("data/new.txt", "new");
    terminal.write("data/both.txt", "far");
    terminal.write("sketches/data/both.txt", "near");
    terminal.write(
        "data/shaders/green.frag", "void main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }");
    terminal.write(
        "sketches/A.java",
        """
        public class A extends processing.core.PApplet {
          public void settings() { size(9, 9, P2D); }
          public void setup() {
            saveStrings("data/out.txt", new String[] {loadStrings("new.txt")[0], loadStrings("both.txt")[0]});
            println(loadStrings("out.txt").length);
            filter(loadShader("green.frag"));
          }
        }
        """);
    assertThat(
            terminal
                .onScreen()
                .with("FIELDBOOK_PATIENCE", null)
                .fieldbook("render A -o a.png")
                .ok()
                .out()
                .strip())
        .isEqualTo("2");
    assertThat(Files.readAllLines(folder.resolve("data/out.txt"))).containsExactly("new", "near");
    assertThat(terminal.pixels("a.png")).containsOnly(0xff00ff00);
  }
}
