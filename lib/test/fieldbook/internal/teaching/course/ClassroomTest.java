package fieldbook.internal.teaching.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import fieldbook.support.Live;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One lesson of a teacher's own, through the commands. */
@Tag("process")
class ClassroomTest {
  private static final String EASE =
      """
      void setup() { size(200, 100); }
      float ease(float t, float power) {
        // answer
        return pow(t, power);
        // end
      }
      void draw() { background(255); circle(200 * ease(frameCount / 90.0, 2), 50, 30); }
      """;

  private static final String LESSON =
      """
      # Easing <script>
      ## Guess
      <!--
      sketch: Squares
      set: cell=50
      live: done
      predict: How many?
      reveal: Sixteen secrets.
      -->
      ## Look
      | a | b |
      |---|---|
      | *one* | `two` <!-- secret --> |

      <!--
      sketch: Squares
      live: cell 20..70
      code: int caseOf(
      -->
      ## Ease
      <!--
      exercise: Ease/Ease.pde
      check: ease(0..1, 1..4) matches within 0.0001
      check: picture matches over 0.2 s
      hint: First
      hint: Second
      answer: secret
      -->
      """;

  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void writeTheLesson() throws IOException {
    terminal = new Terminal(folder);
    terminal.write("class/Ease/Ease.pde", EASE);
    terminal.write("class/easing.md", LESSON);
  }

  private static String answer(String code) {
    return EASE.replace("return pow(t, power);", code);
  }

  @Test
  void eachHandInGetsItsRowWhateverTheOthersDo() throws Exception {
    terminal.write(
        "in/ann_12345_Ease.pde",
        answer("for (int i = 0; i < 20; i++) println(i); return exp(power * log(t));"));
    terminal.write("in/Ease (1).pde", answer("return t;"));
    terminal.write("in/bo/Ease/Ease.pde", answer("return helper(t, power);"));
    terminal.write(
        "in/bo/Ease/Tab.pde",
        "float helper(float t, float p) { saveStrings(\"x.txt\", new String[0]); return pow(t, p); }");
    terminal.write("in/cy_Ease.pde", answer("while (t < 9) {} return t;"));
    terminal.write("in/di_Ease.pde", answer("System.exit(0); return t;"));
    terminal.write(
        "in/ed_Ease.pde",
        answer(
            "ArrayList<int[]> all = new ArrayList<>(); while (true) all.add(new int[9999999]);"));
    terminal.write("in/fay_Ease.pdf", "");
    terminal.write("in/gil.zip", "not a zip");
    terminal.write("=1+1.pde", answer("return t +;"));
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("more.zip")))) {
      for (String name : List.of("Zoë B_7_file_\\Ease.pde", "__MACOSX/._Ease.pde")) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(EASE.getBytes(UTF_8));
      }
    }
    assertThat(
            terminal
                .fieldbook("check --lesson class/easing.md in more.zip =1+1.pde -o marks.csv")
                .ok()
                .err())
        .contains("10 of 10");
    String marks = Files.readString(folder.resolve("marks.csv"));
    assertThat(marks).as("Excel needs a byte-order mark").startsWith("\uFEFFfile,");
    List<CSVRecord> rows =
        CSVFormat.RFC4180
            .builder()
            .setHeader()
            .get()
            .parse(new StringReader(marks.substring(1)))
            .getRecords();
    assertThat(
            rows.stream()
                .map(
                    row ->
                        String.join(
                            " ",
                            row.get("file"),
                            row.get("verdict"),
                            row.get("passed"),
                            row.get("total"))))
        .containsExactly(
            "in/Ease (1).pde wrong 0 2",
            "in/ann_12345_Ease.pde right 2 2",
            "in/bo/Ease right 2 2",
            "in/cy_Ease.pde timed-out 0 2",
            "in/di_Ease.pde crashed 0 2",
            "in/ed_Ease.pde crashed 0 2",
            "in/fay_Ease.pdf does-not-compile 0 2",
            "in/gil.zip does-not-compile 0 2",
            "more.zip/Zoë B_7_file_/Ease.pde right 2 2",
            "'=1+1.pde does-not-compile 0 2");
    assertThat(rows.get(0).get("detail"))
        .startsWith("ease(0.5, 2.5) gives 0.5, but should be 0.1768");
    assertThat(folder.resolve("in/bo/Ease/x.txt")).doesNotExist();
  }

  @Test
  void thePageOfMarksShowsTheClassAndKeepsTheirTextAsText() throws Exception {
    terminal.write("in/<img src=x onerror=a()>_Ease.pde", answer("return t;"));
    terminal.write("in/bo_Ease.pde.txt", answer("return 1 * t;"));
    terminal.write("in/cy_Ease.pde", answer("throw new Error(\"</td><script>\");"));
    terminal.write("in/marks.html", "from last time");
    terminal.fieldbook("check --lesson class/easing.md in -o in/marks.html").ok();
    String page = Files.readString(folder.resolve("in/marks.html"));
    assertThat(page)
        .contains("3 handed in: 2 wrong, 1 crashed", "&lt;img src=x", "&lt;/td&gt;&lt;script&gt;")
        .containsPattern("2 ×</th>\\s*<td[^>]*>ease\\(0.5, 2.5\\) gives 0.5")
        .doesNotContain("<script", "<img src=x");
    List<Integer> balls = new ArrayList<>();
    for (MatchResult found :
        Pattern.compile("base64,([\\w+/=]+)").matcher(page).results().toList()) {
      Files.write(folder.resolve("a.png"), Base64.getDecoder().decode(found.group(1)));
      int[] row = Arrays.copyOfRange(terminal.pixels("a.png"), 50 * 200, 51 * 200);
      balls.add(IntStream.range(0, 200).filter(x -> row[x] != -1).findFirst().orElseThrow() + 15);
    }
    // After a second, t is 61/90. The model squares it, and the two students do not.
    assertThat(balls).hasSize(3);
    assertThat(balls.get(0)).isCloseTo(200 * 61 * 61 / 90 / 90, within(2));
    assertThat(balls.subList(1, 3))
        .allSatisfy(x -> assertThat(x).isCloseTo(200 * 61 / 90, within(2)));
  }

  @Test
  void aHandoutsExerciseIsWrittenInTheEditorAndHandedIn() throws Exception {
    terminal.fieldbook("lesson class/easing.md --handout unit.zip").ok();
    // The student's sketch is broken from last time, so at first the window has nothing to run.
    Path mine =
        terminal.write("sketches/Ease/Ease.pde", answer("return t +\n;").replace("255", "0"));
    try (Live live = new Live(terminal, "lesson unit.zip --step 3")) {
      live.says("Ease.pde: does-not-compile");
      live.key("l");
      live.awaitFocus("Editing Ease");
      live.key("alt+h Down Down End"); // The caret starts where the method does.
      live.type(" 0");
      live.says("Ease.pde: wrong: ease(");
      live.showsColorIn("Ease", 190, 20, 0xff000000);
      live.awaitFocus("Editing Ease");
      live.key("shift+Home");
      live.type("return pow(t, power)");
      live.key("ctrl+End BackSpace shift+Home");
      live.type(EASE.lines().reduce((first, last) -> last).orElseThrow());
      live.says("Ease.pde: right");
      live.showsColorIn("Ease", 190, 20, 0xffffffff);
      assertThat(mine).content().doesNotContain("pow(t");

      live.key("alt+i");
      live.says("easing-hand-in.zip. Give that file to your teacher.");
      live.key("alt+b");
      live.awaitFocus("Squares|Blackboard");
      live.says("Ease.pde: right");
      assertThat(live.quit()).isZero();
    }
    assertThat(folder.resolve("data/progress/easing.json"))
        .content()
        .contains("\"hints\" : 1", "\"done\" : true");
    assertThat(
            terminal.fieldbook("check --lesson class/easing.md out/easing-hand-in.zip").ok().out())
        .contains("easing-hand-in.zip/Ease,Ease,right,2,2");
  }

  @Test
  void theLessonsOwnSketchIsNotDrawnUnderAnExercise() throws Exception {
    terminal.write(
        "class/easing.pde",
        Scenes.IMPORTS
            + "Stage stage = new Stage(this); void setup() { size(700, 400); } void draw() { println(\"drawn\"); }");
    try (Live live = new Live(terminal, "lesson class/easing.md --step 3")) {
      live.key("l"); // This is before the starter has been put out.
      live.says("reloaded Ease");
      live.awaitFocus("Editing Ease");
      live.key("alt+b");
      live.says("Ease.pde: wrong");
      live.awaitFocus("easing");
      live.key("Left");
      live.awaitFocus("Squares");
      assertThat(live.log()).doesNotContain("drawn");
    }
  }

  @Test
  void aWindowMarksEachSaveAndRemembersTheStudent() throws Exception {
    Path progress = folder.resolve("data/progress/easing.json");
    try (Live live = new Live(terminal, "lesson class/easing.md --size 700x400 --step 1")) {
      live.shows("/params/cell", "50.0");
      assertThat(live.settled().path("rows").has("done")).isFalse();
      live.key("1 2 Return");
      live.until("the slider", () -> live.state().path("rows").has("done"));
      live.key("Right Right Right");
      live.says("Ease.pde: wrong: ease(1, 1) gives 0, but should be 1");
      live.key("n");
      live.until(
          "the hint",
          () -> assertDoesNotThrow(() -> Files.readString(progress)).contains("\"hints\" : 1"));
      terminal.write("sketches/Ease/Ease.pde", answer("return t +;"));
      live.says("Ease.pde: does-not-compile: Ease.pde:4");
      assertThat(progress).content().contains("\"prediction\" : \"12\"").doesNotContain("done");
    }
    terminal.write("sketches/Ease/Ease.pde", answer("return pow(t, 1 * power);"));
    try (Live live = new Live(terminal, "lesson class/easing.md --size 700x400")) {
      live.says("Ease.pde: right");
      live.until(
          "the tick",
          () -> assertDoesNotThrow(() -> Files.readString(progress)).contains("\"done\" : true"));
      assertThat(live.quit()).isZero();
    }
    assertThat(folder.resolve("sketches/Ease/Ease.pde")).content().contains("1 * power");
  }

  @Test
  void thePageHasEveryStepAndNoAnswer() throws Exception {
    terminal.fieldbook("lesson class/easing.md --size 320x180 -o site --no-answers").ok();
    String page = Files.readString(folder.resolve("site/index.html"));
    // A listing is coloured word by word.
    assertThat(page.replaceAll("</?i( class=\"\\w+\")?>", ""))
        .contains(
            "Easing &lt;script&gt;",
            "<em>one</em>",
            "<table>",
            "How many?",
            "Second",
            "int caseOf(",
            "float ease(",
            "type=\"range\"")
        .doesNotContain("secret", "pow(t", "1 &lt;&lt; c", "http");
    List<Path> files =
        Pattern.compile("files/[\\w.-]+")
            .matcher(page)
            .results()
            .map(found -> folder.resolve("site").resolve(found.group()))
            .distinct()
            .toList();
    assertThat(files).hasSizeGreaterThan(7).allMatch(Files::isRegularFile);
    assertThat(
            Arrays.mismatch(
                terminal.pixels("site/files/step-2-0.jpg"),
                terminal.pixels("site/files/step-2.jpg")))
        .isNotNegative();
    try (FileSystem starter = FileSystems.newFileSystem(folder.resolve("site/files/Ease.zip"))) {
      assertThat(Files.readString(starter.getPath("Ease/Ease.pde")))
          .contains("return 0;")
          .doesNotContain("pow(");
    }
    terminal.write("own/index.html", "mine");
    terminal.fieldbook("lesson class/easing.md -o own").refused(2, "not a lesson's page");
  }

  @Test
  void aStepsFigureHasItsSceneAndItsOverlays() throws Exception {
    terminal.fieldbook("render Metaballs --step 2 -o a.png").ok();
    int[] pixels = terminal.pixels("a.png");
    assertThat(pixels[300 * 1280 + 760]).as("the ball").isEqualTo(0xffffffff);
    assertThat(pixels[450 * 1280 + 480]).as("the ground").isEqualTo(0xff000000);
    assertThat(IntStream.range(30, 450).map(y -> pixels[y * 1280 + 480]))
        .as("the inspector's row")
        .anyMatch(pixel -> pixel != 0xff000000);
    assertThat(pixels[100 * 1280 + 22]).as("its card, beside the picture").isEqualTo(0xff07070c);
    terminal.fieldbook("render Metaballs --step 99 -o a.png").refused(2, "--step");
  }
}
