package fieldbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.host.Pde;
import fieldbook.host.Sketch;
import fieldbook.host.Source;
import fieldbook.io.Folders;
import fieldbook.io.WholeFile;
import fieldbook.support.Needs;
import fieldbook.support.Terminal;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Runs each example as the Processing IDE would: with core, the library's folder, and no host. */
class ContributedLibraryIT {

  /** A tab that takes a picture, with the panel in it, once the sketch is under way. */
  private static final String WITNESS =
      """
      { registerMethod("draw", this.new Witness()); }
      public class Witness {
        public void draw() {
          if (frameCount == 4) {
            saveFrame("seen.png");
            Runtime.getRuntime().halt(0);
          }
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void theThreeFilesAgree() throws IOException {
    assertThat(Path.of("target/Fieldbook.pdex"))
        .hasSameBinaryContentAs(Path.of("target/Fieldbook.zip"));
    try (FileSystem zip = FileSystems.newFileSystem(Path.of("target/Fieldbook.zip"))) {
      assertThat(Files.readString(zip.getPath("Fieldbook/library.properties")))
          .isEqualTo(Files.readString(Path.of("target/Fieldbook.txt")))
          .containsPattern("\nversion=\\d+\n");
      assertThat(Trees.files(zip.getPath("Fieldbook")).toString())
          .contains("reference/fieldbook/stage/Stage.html", "src/fieldbook/stage/Stage.java")
          .doesNotContain("/core-4", "jogl");
      try (FileSystem jar =
          FileSystems.newFileSystem(zip.getPath("Fieldbook/library/Fieldbook.jar"))) {
        assertThat(Folders.list(jar.getPath("/")).stream().map(Path::toString))
            .containsExactly("/META-INF", "/fieldbook");
      }
    }
  }

  @ParameterizedTest
  @FieldSource("fieldbook.host.Prebuilt#NAMES")
  void anExampleRunsInTheIde(String name) throws Exception {
    Needs.programs("unzip");
    Terminal terminal = new Terminal(folder).onScreen();
    terminal.run("unzip", "-q", Terminal.HOME.resolve("target/Fieldbook.zip").toString()).ok();
    Path example = folder.resolve("Fieldbook/examples").resolve(name);
    String pde = Files.readString(example.resolve(name + ".pde"));
    assertThat(pde).contains("import controlP5.*;");

    Stream<Path> core =
        Folders.list(Terminal.HOME.resolve("target/jars")).stream()
            .filter(jar -> jar.getFileName().toString().matches("(core|jogl|gluegen).*"));
    List<Path> jars =
        new ArrayList<>(
            Stream.concat(core, Folders.list(folder.resolve("Fieldbook/library")).stream())
                .toList());
    String libraries = System.getenv("FIELDBOOK_LIBS");
    if (libraries == null) {
      pde = pde.replaceAll("import (controlP5|peasy).*", "");
    } else {
      Trees.files(Path.of(libraries).toAbsolutePath()).stream()
          .filter(file -> WholeFile.extension(file).equals("jar"))
          .forEach(jars::add);
    }
    String classPath =
        jars.stream()
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator, "", File.pathSeparator + folder));
    Sketch sketch = Sketch.at(example).orElseThrow();
    Path java =
        terminal.write(
            name + ".java",
            Pde.toJava(sketch, List.of(new Source(sketch.main(), (pde + WITNESS).getBytes(UTF_8))))
                .text());
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-encoding",
                    "UTF-8",
                    "-cp",
                    classPath,
                    java.toString()))
        .isZero();

    String said =
        terminal
            .run(
                Terminal.javaProgram(),
                "-ea",
                "-cp",
                classPath,
                "processing.core.PApplet",
                "--sketch-path=" + example,
                name)
            .ok()
            .err();
    assertThat(said).doesNotContain("Exception", "fieldbook: warning");
    assertThat(
            Arrays.stream(terminal.pixels(example.resolve("seen.png").toString()))
                .distinct()
                .count())
        .isGreaterThan(100);
  }
}
