package fieldbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import fieldbook.internal.engine.files.Folders;
import fieldbook.support.Needs;
import fieldbook.support.Terminal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("process")
class RenderCommandTest {
  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() {
    terminal = new Terminal(folder);
  }

  @ParameterizedTest
  @MethodSource("fieldbook.support.Scenes#bundled")
  void aPngRendersAgainToTheSamePixelsOnOtherThreads(String sketch) throws Exception {
    terminal
        .onScreen()
        .fieldbook("render " + sketch + " --size 160x100 --time 1.37 --seed 5 --threads 1 -o a.png")
        .ok();
    terminal.fieldbook("render a.png --threads 3 -o b.png").ok();
    assertThat(Arrays.stream(terminal.pixels("a.png")).distinct().count()).isGreaterThan(100);
    assertThat(Arrays.mismatch(terminal.pixels("a.png"), terminal.pixels("b.png"))).isEqualTo(-1);
  }

  /** OpenGL 3.2, forward-compatible, is all that macOS promises; Mesa's usual one forgives more. */
  @ParameterizedTest
  @ValueSource(strings = {"Blobs3D", "Blobs3D --preset lattice", "Particles", "Ripple", "Raymarch"})
  void aCoreProfileDrawsTheSame(String sketch) throws Exception {
    terminal.onScreen().fieldbook("render " + sketch + " --size 160x100 --time 1 -o a.png").ok();
    assertThat(
            terminal
                .with("MESA_GL_VERSION_OVERRIDE", "3.2FC")
                .with("MESA_GLSL_VERSION_OVERRIDE", "150")
                .fieldbook("render a.png -o b.png")
                .ok()
                .err())
        .isEmpty();
    assertThat(Arrays.mismatch(terminal.pixels("a.png"), terminal.pixels("b.png"))).isEqualTo(-1);
  }

  /** Lines of one pixel would cover a third as much of a picture that is three times as tall. */
  @Test
  void wireframeLinesKeepTheirShareOfThePicture() throws Exception {
    String render =
        "render Blobs3D --set material=wireframe --set samples=12 --set backdrop=#000000";
    terminal.onScreen().fieldbook(render + " --size 240x720 -o a.png").ok();
    terminal.fieldbook(render + " --size 720x2160 -o b.png").ok();
    assertThat(meanRed("a.png")).isGreaterThan(3).isCloseTo(meanRed("b.png"), withinPercentage(5));
  }

  private double meanRed(String picture) throws Exception {
    return Arrays.stream(terminal.pixels(picture)).map(c -> c >> 16 & 255).average().orElseThrow();
  }

  @Test
  void aPictureMayBeLargerThanTheScreen() throws Exception {
    terminal.onScreen().fieldbook("render Blobs3D --size 8192x64 -o a.png").ok();
    assertThat(terminal.pixels("a.png")).hasSize(8192 * 64).doesNotContain(0xff000000);
  }

  @ParameterizedTest
  @CsvSource({"a.mp4, 102, 76", "a.gif, 101, 75", "'-it''s \"é\" a:b $x.mp4', 102, 76"})
  void ffprobeCountsSixtyFramesInTwoSeconds(String name, int width, int height) throws Exception {
    Needs.programs("ffmpeg", "ffprobe");
    terminal.fieldbook("render Metaballs --size 101x75 --duration 2 --fps 30 -o", name).ok();
    JsonNode film =
        terminal
            .run(
                "ffprobe",
                "-count_frames",
                "-show_streams",
                "-show_format",
                "-of",
                "json",
                "file:" + name)
            .json();
    assertThat(
            Stream.of("nb_read_frames", "width", "height")
                .map(key -> film.at("/streams/0/" + key).asInt()))
        .containsExactly(60, width, height);
    assertThat(film.at("/format/duration").asDouble()).isCloseTo(2, within(0.001));
    assertThat(Folders.list(folder)).containsExactly(folder.resolve(name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"LightBlobs", "Particles", "Trails", "Smear.pde"})
  void someFramesAreThoseOfTheWholeRun(String sketch) throws Exception {
    terminal.write(
        "Smear.pde",
        "void setup() { size(99, 99); }\nvoid draw() { circle(random(99), 99 * noise(millis()), 9); }");
    String film = "render " + sketch + " --size 160x100 --time 0.5 --duration 0.4 --fps 20";
    terminal.onScreen().fieldbook(film + " -o all/###.png").ok();
    terminal.fieldbook(film + " --frames 5-6 -o part/###.png").ok();
    assertThat(Folders.list(folder.resolve("all"))).hasSize(8);
    assertThat(Folders.list(folder.resolve("part")))
        .hasSize(2)
        .allSatisfy(
            file ->
                assertThat(file)
                    .hasSameBinaryContentAs(folder.resolve("all").resolve(file.getFileName())));
    assertThat(Arrays.mismatch(terminal.pixels("part/005.png"), terminal.pixels("part/006.png")))
        .isNotNegative();
  }

  @ParameterizedTest
  @ValueSource(strings = {"gif", "mp4"})
  void anInterruptedFilmLeavesTheOldFileAndNothingElse(String format) throws Exception {
    Needs.programs("ffmpeg");
    Path old = terminal.write("out/a." + format, "old");
    Process process =
        terminal
            .builder(
                terminal.command("render", "Metaballs", "--duration", "3000", "-o", old.toString()))
            .start();
    assertThat(process.errorReader(UTF_8).readLine()).startsWith("rendering: ");
    process.destroy();
    process.waitFor();
    assertThat(old.getParent().toFile().list()).containsExactly("a." + format);
    assertThat(old).hasContent("old");
  }

  /** A limit on a file's size fails a write part of the way through, as a full disk does. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "render Metaballs -o a.png",
        "render Metaballs -o a.gif",
        "render Metaballs --size 160x90 --duration 1 -o a.mp4",
        "mesh Ripple -o a.obj"
      })
  void aFullDiskLeavesNothing(String line) throws Exception {
    Needs.programs("ffmpeg", "sh");
    List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 8; exec \"$@\"", "sh"));
    command.addAll(terminal.java("-XX:-UsePerfData").command(line.split(" ")));
    terminal.run(command).refused(1, "write");
    assertThat(folder.toFile().list((in, name) -> !name.equals(".java") && !name.equals(".cache")))
        .isEmpty();
  }

  @Test
  void aLongFilmNeedsNoMoreMemory() throws Exception {
    Needs.programs("ffmpeg");
    // Its frames come to 83 MB.
    terminal
        .asLaunched()
        .java("-Xmx48m")
        .fieldbook("render Metaballs --size 640x360 --duration 3 -o a.mp4")
        .ok();
    assertThat(folder.resolve("a.mp4")).isNotEmptyFile();
  }

  @Test
  void withNoDisplayXvfbRunIsUsed() throws Exception {
    Needs.programs("xvfb-run");
    assertThat(
            terminal
                .alone()
                .fieldbook("render Blobs3D --size 64x64 --stats -o a.png")
                .json()
                .path("triangles")
                .asInt())
        .isPositive();
  }

  @Test
  void aMissingProgramIsNamedWithItsCure() throws Exception {
    terminal.with("PATH", "").fieldbook("render Blobs3D -o a.png").refused(1, "apt install xvfb");
    terminal.fieldbook("render Metaballs -o a.mp4").refused(1, "GIF and PNG work");
  }

  @Test
  void withNoDisplayTheGalleryRendersWhatItCan() throws Exception {
    Terminal.Result result = terminal.with("PATH", "").run(terminal.command()).ok();
    assertThat(result.err()).contains("no display", folder.toRealPath().resolve("out").toString());
    assertThat(result.out().lines())
        .containsExactly("out/Metaballs-preview.png", "out/LightBlobs-preview.png")
        .allSatisfy(name -> assertThat(folder.resolve(name)).isNotEmptyFile());
  }
}
