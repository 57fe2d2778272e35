package fieldbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.support.Needs;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each example as the Processing IDE would: with core, the library's folder, and no host. */
class ContributedLibraryIT {

  /** A tab that takes a picture, with the panel in it, once the sketch is under way. */
  private static final String WITNESS =
      """
      { registerMethod("draw", this.new Witness()); }
      public class Witness {
        public void draw() {
          if (frameCount == 1) {
            postEvent(new processing.event.KeyEvent(null, 0, processing.event.KeyEvent.PRESS, 0, 't', 84));
          } else if (frameCount == 3) {
            postEvent(new processing.event.KeyEvent(null, 0, processing.event.KeyEvent.PRESS, 0, (char) CODED, RIGHT));
          } else if (frameCount == 5) {
            System.err.println("panel: " + stage.panel().getClass().getSimpleName());
            saveFrame("seen.png");
            surface.pauseThread(); // After noLoop(), an OpenGL window would still be drawn.
            System.err.println("seen");
          }
        }
      }
      """;

  @TempDir static Path folder;
  private static ProcessingIde ide;

  @Test
  void theThreeFilesAgree() throws IOException {
    assertThat(Path.of("target/Fieldbook.pdex"))
        .hasSameBinaryContentAs(Path.of("target/Fieldbook.zip"));
    try (FileSystem zip = FileSystems.newFileSystem(Path.of("target/Fieldbook.zip"))) {
      assertThat(Files.readString(zip.getPath("Fieldbook/library.properties")))
          .isEqualTo(Files.readString(Path.of("target/Fieldbook.txt")))
          .containsPattern("\nversion=\\d+\n");
      assertThat(FileTrees.files(zip.getPath("Fieldbook")).toString())
          .contains("reference/Stage.html", "src/fieldbook/stage/Stage.java")
          .doesNotContain("/core-4", "jogl");
      try (FileSystem jar =
          FileSystems.newFileSystem(zip.getPath("Fieldbook/library/Fieldbook.jar"))) {
        assertThat(Folders.list(jar.getPath("/")).stream().map(Path::toString))
            .containsExactly("/META-INF", "/fieldbook");
      }
    }
  }

  @Test
  void theReferenceShowsNoInternalType() throws IOException {
    Pattern shown = Pattern.compile("fieldbook[./](internal|cli)\\b[\\w./]*");
    assertThat(
            FileTrees.files(Path.of("target/processing-library/Fieldbook/reference")).stream()
                .filter(file -> file.toString().matches(".*\\.(html|js)")))
        .anyMatch(file -> file.endsWith("Effect.html"))
        .allSatisfy(
            file ->
                assertThat(
                        shown.matcher(file + Assets.text(file)).results().map(MatchResult::group))
                    .as("%s", file)
                    .isEmpty());
  }

  static Stream<String> examples() {
    return Stream.concat(
        Scenes.bundled().stream(),
        Sketchbook.algorithms().stream().map(sketch -> "Algorithms/" + sketch.name()));
  }

  /** The other two libraries, if there are any, lie beside ours and are not on the class path. */
  @BeforeAll
  static void install() throws Exception {
    Needs.programs("unzip");
    Terminal terminal = new Terminal(folder).onScreen();
    terminal.run("unzip", "-q", Terminal.HOME.resolve("target/Fieldbook.zip").toString()).ok();
    String libraries = System.getenv("FIELDBOOK_LIBS");
    if (libraries != null) {
      for (Path jar : FileTrees.files(Path.of(libraries).toAbsolutePath())) {
        if (AtomicFile.extension(jar).equals("jar")) {
          FileTrees.copy(
              jar, folder.resolve(AtomicFile.stem(jar) + "/library/" + jar.getFileName()));
        }
      }
    }
    ide = new ProcessingIde(terminal, Folders.list(folder.resolve("Fieldbook/library")));
  }

  @AfterAll
  static void closeTheIde() {
    if (ide != null) {
      ide.close();
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  void anExampleRunsUnchangedInTheIde(String path) throws Exception {
    Path example = folder.resolve("Fieldbook/examples").resolve(path);
    String name = example.getFileName().toString();
    // A smaller window, since this Java is not tuned and has no graphics card.
    String pde =
        Files.readString(example.resolve(name + ".pde")).replace("size(1280, 720", "size(400, 225");
    assertThat(ide.run(example, pde + WITNESS, "seen"))
        .doesNotContain("Exception", "fieldbook: warning")
        .contains(
            System.getenv("FIELDBOOK_LIBS") == null
                ? "panel: BuiltinPanel"
                : "panel: ControlP5Panel");
    if (Files.exists(Path.of("data/lessons", name + ".md"))) {
      assertThat(example.resolve("data/progress/" + name + ".json"))
          .content()
          .contains("\"index\" : 1");
    }
    assertThat(Arrays.stream(new Terminal(example).pixels("seen.png")).distinct().count())
        .isGreaterThan(100);
  }
}
