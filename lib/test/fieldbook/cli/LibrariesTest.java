package fieldbook.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.support.Needs;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("process")
class LibrariesTest {
  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() {
    terminal = new Terminal(folder).alone();
  }

  /** Compiles one class into a jar. */
  private Path jar(String jar, String name, String source) throws IOException {
    Path classes = Files.createTempDirectory(folder, "classes");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-d",
                    classes.toString(),
                    terminal.write("src/" + name + ".java", source).toString()))
        .isZero();
    FileTrees.zip(classes, entry -> true, folder.resolve(jar));
    return folder.resolve(jar);
  }

  @Test
  void aSketchImportsTheFirstLibraryFound() throws Exception {
    String source = "package inks; public class Ink { public static int color() { return %s; } }";
    jar("sketchbook/libraries/inks/library/inks.jar", "Ink", String.format(source, "0xff000001"));
    jar("my=böök\\/libraries/inks/library/inks.jar", "Ink", String.format(source, "0xff000002"));
    jar("own/inks.jar", "Ink", String.format(source, "0xff000003"));
    terminal.write("A.pde", "import inks.*;\nbackground(Ink.color());");
    assertThat(drawn()).isEqualTo(0xff000001);
    terminal.write(
        ".config/processing/preferences.txt",
        "a=b\r\nsketchbook.path.four=" + folder.resolve("my=böök\\") + "\r\n");
    assertThat(drawn()).isEqualTo(0xff000002);
    terminal.with("FIELDBOOK_LIBS", folder.resolve("own").toString());
    assertThat(drawn()).isEqualTo(0xff000003);
  }

  private int drawn() throws Exception {
    terminal.fieldbook("render A.pde -o a.png").ok();
    return terminal.pixels("a.png")[0];
  }

  @Test
  void aCorruptOrIncompatibleJarGetsOneWarning() throws Exception {
    Path corrupt = terminal.write("own/controlP5.jar", "no zip");
    Path other = jar("own/peasycam.jar", "PeasyCam", "package peasy; public class PeasyCam {}");
    assumeFalse(
        Folders.list(Terminal.HOME.resolve("lib")).toString().matches("(?i).*(peasy|controlp5).*"),
        "the real ones in lib/ would take over");
    Terminal.Result result =
        terminal.with("FIELDBOOK_LIBS", corrupt.getParent().toString()).fieldbook("doctor --json");
    assertThat(result.err().lines())
        .satisfiesExactly(
            line -> assertThat(line).contains(corrupt.toString()),
            line -> assertThat(line).contains(other.toString()));
    assertThat(List.of(result.json().path("camera").asText(), result.json().path("panel").asText()))
        .containsOnly("built-in");
    assertThat(result.json().at("/advice/camera").asText()).contains("Contribution Manager");
  }

  @Test
  void doctorSaysWhereTheRealOnesAreFrom() throws Exception {
    JsonNode facts =
        terminal.with("FIELDBOOK_LIBS", Needs.libraries()).fieldbook("doctor --json").json();
    assertThat(List.of(facts.path("camera").asText(), facts.path("panel").asText()))
        .containsExactly("PeasyCam", "ControlP5");
    assertThat(facts.path("panelFrom").asText()).startsWith(Needs.libraries());
    assertThat(terminal.fieldbook("doctor --json --ui builtin").json().path("panel").asText())
        .isEqualTo("built-in");
  }
}
