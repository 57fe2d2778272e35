package fieldbook.internal.teaching.course;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.LessonFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A hand-out is made once, the teacher's folder is deleted, and then a student uses it. */
class HandoutTest {
  private static final String MODEL =
      """
      void setup() { size(60, 40); }
      float ease(float t) {
        // answer
        float secretPower = 2.71875;
        return pow(t, secretPower);
        // end
      }
      int bits(int n) {
        // answer
        return Integer.bitCount(n);
        // end
      }
      void draw() { background(255 * ease(0.5)); }
      """;
  private static final String LESSON =
      """
      # Easing <!-- secret -->
      <!-- A secret note. -->
      ## Look
      - A *curve* <!-- secret -->, ![a [dot]](<../art/a dot.png>)

        <!--
        code: secretPower
        answer: secret
        -->
      ```
      <!-- only an example -->
      ```
      ## Squares
      <!-- sketch: Squares -->
      ## Lone
      <!-- sketch: ../Lone.java -->
      ## Ease
      <!--
      exercise: Ease/Ease.pde
      check: ease(0..1) matches
      check: bits(0..15) matches
      check: picture matches over 0 s
      code: float ease(
      hint: Use pow().
      -->
      """;

  @TempDir static Path folder;
  private static final List<String> WARNINGS = new ArrayList<>();
  private static Exercise teachers;
  private static Lesson played;

  @BeforeAll
  static void handOut() throws IOException {
    Path model = Exams.write(folder.resolve("teacher/class/Ease/Ease.pde"), MODEL);
    Exams.write(folder.resolve("teacher/class/Ease/data/table.csv"), "1,2");
    Exams.write(folder.resolve("teacher/art/a dot.png"), "a picture");
    Exams.write(
        folder.resolve("teacher/Lone.java"),
        "public class Lone extends processing.core.PApplet { public void setup() { loadStrings(\"poem.txt\"); } }");
    Exams.write(folder.resolve("teacher/data/poem.txt"), "a poem");
    Exams.write(folder.resolve("teacher/data/grades.txt"), "secret");
    Lesson lesson =
        LessonFile.read(
            Exams.write(folder.resolve("teacher/class/easing.md"), LESSON.replace("\n", "\r\n")));
    new HandoutWriter(lesson, new Sketch(model, true), WARNINGS::add)
        .write(folder.resolve("unit.zip"), (done, all) -> {}, Exams.HERE);
    teachers = Exercise.in(lesson).get(0);
    teachers.prepare(Exams.HERE);
    FileTrees.remove(folder.resolve("teacher"));
    played = LessonFile.read(Handout.open(folder.resolve("unit.zip"), folder));
  }

  private static Verdict mark(Exercise exercise, String source) {
    Path file = Exams.write(folder.resolve("student/Ease.pde"), source);
    return exercise.mark(new Sketch(file, false), Exams.HERE, false);
  }

  @Test
  void noFileHoldsAnAnswerOrATeachersNote() throws IOException {
    List<Path> files = FileTrees.files(Folders.of(played.file()));
    assertThat(files)
        .map(file -> file.getFileName().toString())
        .contains("Ease.pde", "table.csv", "Lone.java", "poem.txt")
        .noneMatch(name -> name.matches(".*\\.(class|jar)|Squares.*"));
    for (Path file : files) {
      assertThat(Files.readString(file, ISO_8859_1))
          .as("%s", file)
          .doesNotContain("secret", "2.71875", "bitCount", "\u00ca\u00fe\u00ba\u00be");
    }
  }

  @Test
  void theLessonKeepsItsCaptionsPicturesAndSettings() {
    assertThat(played.file()).content().contains("- A *curve* ,", "<!-- only an example -->");
    assertThat(played.picture("pictures/1.png").orElseThrow()).hasContent("a picture");
    Lesson.Step last = played.steps().get(3);
    assertThat(last.values("code")).containsExactly("float ease(");
    assertThat(last.values("hint")).containsExactly("Use pow().");
    Sketch own = Handout.of(played).orElseThrow().sketch(played);
    HostedClassroom.verify(played, own);
    assertThat(Figure.sketch(played, played.steps().get(1), own)).isIn(Sketchbook.algorithms());
  }

  @Test
  void aStepThatShowsTheModelHasItsPictureAndTheTeacherIsTold() {
    assertThat(WARNINGS).singleElement().asString().startsWith("step 1 shows Ease");
    Sketch own = Handout.of(played).orElseThrow().sketch(played);
    Picture picture =
        new SubmissionRunner(played, own, Exams.HERE).portrait(played.steps().get(0)).get();
    assertThat(picture.pixels()[0] & 255).isEqualTo((int) (255 * Math.pow(0.5, 2.71875)));
  }

  @Test
  void theChecksWorkFromTheRecordedResults() {
    Exercise exercise = Exercise.in(played).get(0);
    assertThat(mark(exercise, Source.read(exercise.sketch.main()).text()).passed()).isZero();
    assertThat(mark(exercise, MODEL).kind()).isEqualTo(Verdict.Kind.RIGHT);
    assertThat(mark(exercise, MODEL.replace("2.71875", "2")).passed()).isEqualTo(1);
  }

  /** A student can read the results out of the hand-out, and write them into a table. */
  @Test
  void aTableOfTheHandoutsResultsPassesThereAndFailsTheTeachersCheck() throws IOException {
    String cheat =
        MODEL
            .replace("return pow(t, secretPower);", table(1, "t"))
            .replace("return Integer.bitCount(n);", table(2, "n"));
    assertThat(mark(Exercise.in(played).get(0), cheat).kind()).isEqualTo(Verdict.Kind.RIGHT);
    assertThat(mark(teachers, cheat).findings())
        .map(Verdict.Finding::passed)
        .containsExactly(false, false, true);
  }

  private static String table(int check, String name) throws IOException {
    Outcome recorded = OutcomeFile.read(played.resolve("results/step-4-check-" + check + "-run-1"));
    return IntStream.range(0, recorded.inputs().size())
        .mapToObj(
            i ->
                "if (%s == %s) return %s;"
                    .formatted(name, (float) recorded.inputs().get(i)[0], recorded.values().get(i)))
        .collect(Collectors.joining("\n", "", "\nreturn 0;"));
  }

  @Test
  void openingItAgainKeepsWhatWasEditedAndBringsBackWhatWasDeleted() throws IOException {
    Path home = folder.resolve("another student");
    Path lesson = Handout.open(folder.resolve("unit.zip"), home);
    Files.writeString(lesson, "edited");
    Path result = lesson.resolveSibling("results/step-4-check-1-run-1");
    Files.delete(result);
    assertThat(Handout.open(folder.resolve("unit.zip"), home)).hasContent("edited");
    assertThat(result).isNotEmptyFile();
  }

  @Test
  void theFrozenSampleOfFormat1StillMarks() {
    Lesson frozen =
        LessonFile.read(Handout.open(Path.of("lib/test/resources/handout-format-1.zip"), folder));
    Exercise exercise = Exercise.in(frozen).get(0);
    assertThat(mark(exercise, MODEL).kind()).isEqualTo(Verdict.Kind.RIGHT);
    assertThat(mark(exercise, MODEL.replace("2.71875", "2")).findings())
        .map(Verdict.Finding::passed)
        .containsExactly(false, true, false);
  }

  @Test
  void anUnzippedHandoutPlaysAndADamagedOneIsRefused() throws IOException {
    FileTrees.copy(Folders.of(played.file()), folder.resolve("Downloads/unit"));
    Lesson lesson = LessonFile.read(Handout.open(folder.resolve("Downloads"), folder));
    Files.writeString(lesson.resolve("results/step-4-check-1-run-1"), "");
    assertThatThrownBy(() -> mark(Exercise.in(lesson).get(0), MODEL))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("the hand-out is damaged");
    byte[] zip = Files.readAllBytes(folder.resolve("unit.zip"));
    Path half = Files.write(folder.resolve("half.zip"), Arrays.copyOf(zip, zip.length / 2));
    assertThatThrownBy(() -> Handout.open(half, folder)).hasMessageContaining("download it again");
    Files.writeString(lesson.resolve("handout.json"), "{\"format\": 2}");
    assertThatThrownBy(() -> Handout.of(lesson)).hasMessageContaining("a newer Fieldbook");
  }
}
