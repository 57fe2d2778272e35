package fieldbook.internal.host.carry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A save runs setup() again, which must not empty the files that the sketch is writing. */
class KeptFilesTest {
  private static final String KEEPS =
      """
      enum Side {
        LEFT, RIGHT;
        int score;
      }
      int level = 0;
      EnumMap<Side, String> names = new EnumMap<>(Side.class);
      TreeMap<String, Integer> byLength = new TreeMap<>(Comparator.comparing(String::length));
      PrintWriter log;
      void setup() {
        log = createWriter("log.txt");
      }
      void mousePressed() {
        Side.LEFT.score = 5;
        level = 6;
        names.put(Side.LEFT, "us");
        byLength.put("abc", 1);
      }
      void draw() {
        background(40);
        log.println(Side.LEFT.score + " " + level + " " + names + " " + byLength);
        log.flush();
      }
      """;

  @TempDir Path folder;

  @Test
  void twoSavesKeepTheStateAndEveryLine() throws IOException {
    try (Reloader saves = new Reloader(folder)) {
      saves.load(KEEPS, 1);
      saves.loaded.applet().mousePressed();
      saves.loaded.frame();
      saves.load(KEEPS.replace("40", "90"), 1);
      assertThat(saves.news).isEmpty();
      saves.load(KEEPS.replace("int level", "float level"), 1);
      assertThat(saves.news).isEmpty();
    }
    assertThat(Files.readAllLines(folder.resolve("log.txt")))
        .containsExactly(
            "0 0 {} {}",
            "5 6 {LEFT=us} {abc=1}",
            "5 6 {LEFT=us} {abc=1}",
            "5 6.0 {LEFT=us} {abc=1}");
  }

  private static String logging(String open, String heading) {
    return "PrintWriter log; int n; void draw() { log.println(++n); } void setup() { try { log = "
        + open
        + "; } catch (Exception e) { throw new RuntimeException(e); } log.println(\""
        + heading
        + "\"); }";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "createWriter(\"a.csv\")",
        "createWriter(new File(sketchPath(\"a.csv\")))",
        "new PrintWriter(createOutput(\"a.csv\"))",
        "new PrintWriter(sketchPath(\"a.csv\"))",
        "new PrintWriter(new BufferedWriter(new FileWriter(sketchPath(\"a.csv\"))))",
        "new PrintWriter(Files.newBufferedWriter(Path.of(sketchPath(\"a.csv\"))))"
      })
  void aHeadingIsWrittenAgainOnlyIfItWasEdited(String open) throws IOException {
    try (Reloader saves = new Reloader(folder)) {
      saves.load(logging(open, "x"), 2);
      saves.load(logging(open, "x"), 0);
      saves.load(logging(open, "x"), 1);
      saves.load(logging(open, "y"), 1);
    }
    assertThat(Files.readAllLines(folder.resolve("a.csv")))
        .containsExactly("x", "1", "2", "3", "y", "4");
  }

  @Test
  void aPackedFileStaysReadable() throws IOException {
    try (Reloader saves = new Reloader(folder)) {
      saves.edit(
          "PrintWriter log; int n; void setup() { log = createWriter(\"a.gz\"); } void draw() { log.print(++n); }");
    }
    try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve("a.gz")))) {
      assertThat(in.readAllBytes()).asString(UTF_8).isEqualTo("1234");
    }
  }

  @Test
  void writersThatWereOpenedLaterOrClosedStaySo() {
    try (Reloader saves = new Reloader(folder)) {
      saves.edit(
          """
          PrintWriter late, done; int n;
          void setup() {
            done = createWriter("done.txt");
            PrintWriter once = createWriter("once.txt"); once.print(`"old"|"new"`); once.close();
          }
          void draw() {
            if (++n == 2) { late = createWriter("late.txt"); done.close(); }
            if (n >= 2) late.print(n);
            done.print(n);
          }
          """);
      assertThat(saves.news).isEmpty();
    }
    assertThat(folder.resolve("late.txt")).hasContent("234");
    assertThat(folder.resolve("done.txt")).hasContent("1");
    assertThat(folder.resolve("once.txt")).hasContent("new");
  }

  @Test
  void aCleanRestartBeginsTheFileAgain() throws IOException {
    try (Reloader saves = new Reloader(folder)) {
      saves.load(logging("createWriter(\"a.csv\")", "x"), 2);
      saves.config.forgetEarlierLoads();
      saves.load(logging("createWriter(\"a.csv\")", "y"), 0);
    }
    assertThat(Files.readAllLines(folder.resolve("a.csv"))).containsExactly("y");
  }
}
