package fieldbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.engine.files.FileTrees;
import fieldbook.support.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the release zip keeps in the user's cache folder, so as to start sooner. */
class ReleaseCacheIT {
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

  /** Which classes a command loads, and from where. */
  private String loaded(String line) throws Exception {
    terminal.with(
        "JAVA_OPTS", UnzippedRelease.SHORT_RUN + "-Xlog:class+load:file=loaded.txt::filecount=0");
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
    Path cache = folder.resolve(".cache/fieldbook").resolve(release.home().getFileName());
    Path archive = cache.resolve("classes.jsa");
    // As a try that was cut short leaves it.
    Files.writeString(Files.createDirectories(cache.resolve("practice")).resolve("classes"), "ja");
    String made =
        "sketchFile(\".cache/fieldbook/"
            + release.home().getFileName()
            + "/classes.txt\").exists()";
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
}
