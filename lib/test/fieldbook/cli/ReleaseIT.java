package fieldbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The release zip, as someone with only Java would use it. */
class ReleaseIT {
  @TempDir static Path downloads;
  private static UnzippedRelease release;
  @TempDir Path folder;
  private Terminal terminal;

  @BeforeAll
  static void unzip() throws Exception {
    release = UnzippedRelease.in(downloads);
  }

  @BeforeEach
  void standElsewhere() {
    terminal = UnzippedRelease.terminal(folder);
  }

  private Terminal.Result fieldbook(String line) throws Exception {
    return release.run(terminal, line);
  }

  @Test
  void itRendersFromAnotherFolderAndWritesNothingIntoItsOwn() throws Exception {
    List<Path> before = FileTrees.files(release.home());
    assertThat(fieldbook("--version").ok().out().strip())
        .isEqualTo("Fieldbook " + Main.Version.number());
    assertThat(fieldbook("--help").ok().out()).contains("render", "lesson", "install");
    terminal.onScreen();
    fieldbook("new Mine --from Blobs3D --pde").ok();
    for (String sketch : List.of("Metaballs --preset neon", "Raymarch", "Mine")) {
      assertThat(fieldbook("render " + sketch + " --size 160x90 -o é.png").ok().err()).isEmpty();
      assertThat(Arrays.stream(terminal.pixels("é.png")).distinct().count()).isGreaterThan(100);
    }
    assertThat(FileTrees.files(release.home())).isEqualTo(before);
  }

  @Test
  void itHoldsEverySystemsPartsAndNeitherLibrary() throws IOException {
    assertThat(FileTrees.files(release.home()).toString())
        .contains(
            "fieldbook.cmd",
            "natives-windows-amd64",
            "natives-macosx-universal",
            "natives-linux-amd64",
            "LGPL-2.1.txt",
            "reference/index.html");
    for (Path jar : Folders.list(release.home().resolve("jars"))) {
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        assertThat(zip.stream().map(ZipEntry::getName))
            .noneMatch(name -> name.matches("(peasy|controlP5)/.*"));
      }
    }
  }

  @Test
  void installReplacesAnOlderCopyAndNothingElse() throws Exception {
    terminal.write("book/libraries/Fieldbook/library.properties", "version=1");
    Path stale = terminal.write("book/libraries/Fieldbook/library/old.jar", "old");
    Path other = terminal.write("book/libraries/other/library/other.jar", "other");
    fieldbook("install --sketchbook book").ok();
    Path library = folder.resolve("book/libraries/Fieldbook");
    assertThat(stale).doesNotExist();
    assertThat(other).hasContent("other");
    assertThat(folder.resolve("book/libraries").toFile().list())
        .containsExactlyInAnyOrder("Fieldbook", "other");
    try (ZipFile zip = new ZipFile("target/Fieldbook.zip")) {
      assertThat(
              FileTrees.files(library).stream()
                  .map(file -> library.getParent().relativize(file).toString()))
          .containsExactlyInAnyOrderElementsOf(zip.stream().map(ZipEntry::getName).toList());
    }
  }

  /** The manual's whole programs, as they are written there. */
  @Test
  void theManualsProgramsRun() throws Exception {
    String manual =
        Files.readString(Path.of("README.md"))
            + Files.readString(Path.of("docs/sketches.md"))
            + Files.readString(Path.of("docs/installing.md"));
    List<MatchResult> programs =
        Pattern.compile("(?s)```java\n(import (?:(?!```).)*?public class (\\w+).*?)```")
            .matcher(manual)
            .results()
            .toList();
    assertThat(programs).hasSize(4);
    for (MatchResult program : programs) {
      String file = program.group(2) + ".java";
      terminal.onScreen().write(file, program.group(1));
      if (program.group(1).contains("extends PApplet")) {
        fieldbook("render " + file + " --size 240x135 -o a.png").ok();
        assertThat(Arrays.stream(terminal.pixels("a.png")).distinct().count()).isGreaterThan(100);
      } else {
        terminal
            .with("DISPLAY", null)
            .with("LC_ALL", "C.UTF-8")
            .run(Terminal.javaProgram(), "-cp", release.home() + "/jars/*", file)
            .ok();
      }
    }
    assertThat(folder.resolve("two-balls.stl")).isNotEmptyFile();
  }
}
