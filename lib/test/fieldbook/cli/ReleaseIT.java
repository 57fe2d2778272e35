package fieldbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.support.Needs;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The release zip, as someone with only Java would use it. */
class ReleaseIT {
  /** These runs are too short for Java's slower compiler to pay for itself. */
  private static final String SHORT_RUN =
      "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dfieldbook.plain=true ";

  @TempDir static Path downloads;
  private static Path home;
  @TempDir Path folder;
  private Terminal terminal;

  @BeforeAll
  static void unzip() throws Exception {
    Needs.programs("unzip", "sh");
    String name = "fieldbook-" + Main.Version.number();
    new Terminal(downloads)
        .run(
            "unzip",
            "-q",
            Terminal.HOME.resolve("target/" + name + ".zip").toString(),
            "-d",
            "Mes téléchargements")
        .ok();
    home = downloads.resolve("Mes téléchargements").resolve(name);
  }

  @BeforeEach
  void standElsewhere() {
    terminal =
        new Terminal(folder)
            .with("JAVA_HOME", System.getProperty("java.home"))
            .with("LC_ALL", "C")
            .with("JAVA_OPTS", SHORT_RUN);
  }

  private Terminal.Result fieldbook(String line) throws Exception {
    return terminal.run(
        Stream.concat(
                Stream.of(home.resolve("fieldbook").toString()), Arrays.stream(line.split(" ")))
            .toList());
  }

  @Test
  void itRendersFromAnotherFolderAndWritesNothingIntoItsOwn() throws Exception {
    List<Path> before = FileTrees.files(home);
    assertThat(fieldbook("--version").ok().out().strip())
        .isEqualTo("Fieldbook " + Main.Version.number());
    assertThat(fieldbook("--help").ok().out()).contains("render", "lesson", "install");
    terminal.onScreen();
    fieldbook("new Mine --from Blobs3D --pde").ok();
    for (String sketch : List.of("Metaballs --preset neon", "Raymarch", "Mine")) {
      assertThat(fieldbook("render " + sketch + " --size 160x90 -o é.png").ok().err()).isEmpty();
      assertThat(Arrays.stream(terminal.pixels("é.png")).distinct().count()).isGreaterThan(100);
    }
    assertThat(FileTrees.files(home)).isEqualTo(before);
  }

  /** Which classes a command loads, and from where. */
  private String loaded(String line) throws Exception {
    terminal.with("JAVA_OPTS", SHORT_RUN + "-Xlog:class+load:file=loaded.txt::filecount=0");
    assertThat(fieldbook(line).ok().out()).isEmpty();
    return Files.readString(folder.resolve("loaded.txt"));
  }

  @Test
  void anUnchangedSketchIsNotCompiledAgain() throws Exception {
    String render = "render A.pde -o a.png";
    terminal.write(
        "A.pde",
        "void setup() { size(9, 9); }\nvoid draw() {\n background(7);\n if (frameCount > 9) text(1 / (width - 9), 0, 0); }");
    assertThat(loaded(render)).contains("com.sun.tools.javac");
    assertThat(loaded(render)).doesNotContain("com.sun.tools.javac");
    fieldbook(render + " --time 1").refused(1, "A.pde:4");
    for (Path kept : FileTrees.files(folder.resolve(".cache"))) {
      Files.write(kept, Arrays.copyOf(Files.readAllBytes(kept), 200));
    }
    assertThat(loaded(render)).contains("com.sun.tools.javac");
    terminal.write("A.pde", "void draw() { background(8); }");
    fieldbook(render).ok();
    assertThat(terminal.pixels("a.png")).containsOnly(0xff080808);
    terminal.with("XDG_CACHE_HOME", terminal.write("no folder", "").toString());
    assertThat(fieldbook(render).ok().err()).isEmpty();
  }

  @Test
  void theFirstWindowLeavesAClassArchiveAndASpoiltOneOnlySlows() throws Exception {
    Path cache = folder.resolve(".cache/fieldbook").resolve(home.getFileName());
    Path archive = cache.resolve("classes.jsa");
    // As a try that was cut short leaves it.
    Files.writeString(Files.createDirectories(cache.resolve("practice")).resolve("classes"), "ja");
    String made =
        "sketchFile(\".cache/fieldbook/" + home.getFileName() + "/classes.txt\").exists()";
    terminal.onScreen().write("A.pde", "void draw() { delay(100); if (" + made + ") exit(); }");
    fieldbook("run A.pde").ok();
    assertThat(archive).isNotEmptyFile();
    assertThat(cache.resolve("practice")).doesNotExist();
    String render = "render Metaballs --size 64x36 -o a.png";
    // Java's stock archive lacks AWT. It archives no jar from a path with a space, as this one has.
    assertThat(loaded(render)).contains("java.awt.Color source: shared objects file");
    int[] picture = terminal.pixels("a.png");
    Files.write(archive, Arrays.copyOf(Files.readAllBytes(archive), 1 << 20));
    assertThat(loaded(render)).contains("java.awt.Color source: jrt:");
    assertThat(terminal.pixels("a.png")).isEqualTo(picture);
  }

  @Test
  void itHoldsEverySystemsPartsAndNeitherLibrary() throws IOException {
    assertThat(FileTrees.files(home).toString())
        .contains(
            "fieldbook.cmd",
            "natives-windows-amd64",
            "natives-macosx-universal",
            "natives-linux-amd64",
            "LGPL-2.1.txt",
            "reference/index.html");
    for (Path jar : Folders.list(home.resolve("jars"))) {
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
            .run(Terminal.javaProgram(), "-cp", home + "/jars/*", file)
            .ok();
      }
    }
    assertThat(folder.resolve("two-balls.stl")).isNotEmptyFile();
  }
}
