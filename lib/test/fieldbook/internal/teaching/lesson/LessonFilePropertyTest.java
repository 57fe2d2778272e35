package fieldbook.internal.teaching.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import fieldbook.field.Ball;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.scene.settings.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lessons are made at random, each with a note of what it means, and are then read back. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD) // Only against a hang.
class LessonFilePropertyTest {
  private static final List<String> WORDS =
      List.of("ball", "Zoë", "field:", "场", "1+1", "it's", "r");
  private static final List<String> SCRAPS =
      List.of(
          "<!--",
          "-->",
          "\n## ",
          "\n",
          ":",
          ",",
          "..",
          "(",
          ")",
          "`",
          "```",
          "|",
          "=",
          "-",
          "1e999",
          "NaN",
          "\0",
          "\t",
          "\uFEFF",
          "\\",
          " matches ",
          " within ",
          "&&",
          "^",
          "#",
          "> ",
          " ");

  private record Step(
      String title, List<String> caption, List<Lesson.Directive> directives, List<Float> radii) {}

  @TempDir Path folder;
  private final Random random = new Random(2025);
  private final List<String> lines = new ArrayList<>();

  private String words() {
    return random
        .ints(1 + random.nextInt(4), 0, WORDS.size())
        .mapToObj(WORDS::get)
        .collect(Collectors.joining(" "));
  }

  private String spaces() {
    return List.of("", " ", "  ").get(random.nextInt(3));
  }

  private void write(Step step, String key, String value) {
    String typed = random.nextInt(4) == 0 ? key.toUpperCase(Locale.ROOT) : key;
    lines.add(spaces() + typed + ":" + spaces() + value + spaces());
    step.directives().add(new Lesson.Directive(key, value, lines.size()));
  }

  private void writeSetting(Step step) {
    int n = 1 + random.nextInt(99);
    switch (random.nextInt(8)) {
      case 0 -> write(step, "hint", words());
      case 1 -> write(step, "time", n + ".5");
      case 2 -> write(step, "set", "cell=" + n + ", look=classic");
      case 3 -> write(step, "live", "cell " + n + ".." + 2 * n);
      case 4 -> write(step, "check", "0 < distance / r <= " + n);
      case 5 -> write(step, "camera", n + " -30 900");
      case 6 -> lines.add(spaces());
      default -> {
        write(step, "ball", "10 -20 0 " + n);
        step.radii().add((float) n);
      }
    }
  }

  private Step writeStep() {
    Step step = new Step(words(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    lines.add("## " + step.title());
    for (int part = random.nextInt(5); part > 0; part--) {
      String text = words();
      switch (random.nextInt(5)) {
        case 0 -> {
          lines.addAll(List.of("Say **" + text + "**<!-- not this -->", ""));
          step.caption().add("Say " + text);
        }
        case 1 -> {
          lines.addAll(List.of("```", "## no step", "<!-- time: 1 -->", "```"));
          step.caption().add(" ");
        }
        case 2 -> {
          lines.addAll(
              List.of("", "- " + text, "  <!--", "  hint: " + text, "  -->", "", "Then", ""));
          step.directives().add(new Lesson.Directive("hint", text, lines.size() - 4));
          step.caption().addAll(List.of(text, "Then"));
        }
        default -> {
          lines.add("<!--");
          for (int settings = random.nextInt(4); settings > 0; settings--) {
            writeSetting(step);
          }
          lines.add("-->");
        }
      }
    }
    return step;
  }

  private List<Step> writeLesson(String title) {
    lines.clear();
    lines.addAll(List.of("# " + title, ""));
    List<Step> steps = new ArrayList<>();
    for (int left = 1 + random.nextInt(4); left > 0; left--) {
      steps.add(writeStep());
    }
    return steps;
  }

  private Lesson read(String text) throws IOException {
    return LessonFile.read(Files.write(folder.resolve("a.md"), text.getBytes(UTF_8)));
  }

  private static Step meaning(Lesson lesson, Lesson.Step step) {
    Scene scene = StepSetup.scene(lesson, step, "");
    return new Step(
        step.title(),
        step.caption().stream().map(LessonFile::plain).toList(),
        step.directives(),
        Objects.requireNonNullElse(scene.balls, List.<Ball>of()).stream()
            .map(ball -> ball.r)
            .toList());
  }

  @Test
  void aValidLessonMeansWhatWasWritten() throws IOException {
    for (int round = 0; round < 300; round++) {
      String title = words();
      List<Step> steps = writeLesson(title);
      String text =
          (random.nextBoolean() ? "\uFEFF" : "")
              + String.join(random.nextBoolean() ? "\n" : "\r\n", lines);
      Lesson lesson = read(text);
      assertThat(lesson.title()).isEqualTo(title);
      assertThat(lesson.steps().stream().map(step -> meaning(lesson, step)))
          .as(text)
          .isEqualTo(steps);
    }
  }

  @Test
  void aNoBreakSpaceAfterAMarkIsASpace() throws IOException {
    Lesson lesson =
        read("#~All\n## One\n##~Two\n<!--\nclock:~paused\n-->\n".replace('~', '\u00a0'));
    assertThat(lesson.title()).isEqualTo("All");
    assertThat(lesson.steps()).extracting(Lesson.Step::title).containsExactly("One", "Two");
    assertThat(lesson.steps().get(1).values("clock")).containsExactly("paused");
  }

  @Test
  void aDamagedLessonIsReadOrRefusedWithItsLine() throws IOException {
    int refused = 0;
    for (int round = 0; round < 1000; round++) {
      writeLesson(words());
      StringBuilder text = new StringBuilder(String.join("\n", lines));
      for (int blows = 1 + random.nextInt(6); blows > 0; blows--) {
        int at = random.nextInt(text.length() + 1);
        text.replace(at, at + random.nextInt(4), SCRAPS.get(random.nextInt(SCRAPS.size())));
      }
      try {
        assertThat(read(text.toString()).steps()).isNotEmpty();
      } catch (BadInput e) {
        assertThat(e).as(text.toString()).hasMessageMatching("(?s).*a\\.md:\\d+: \\S.*");
        refused++;
      }
    }
    assertThat(refused).isBetween(300, 2700);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "> ",
        "- ",
        "<!--\ncheck: (",
        "<!--\ncheck: 1 < -",
        "<!--\nlive: a ",
        "<!--\nset: a="
      })
  void endlessRepetitionOverflowsNothing(String opening) {
    String last = opening.substring(opening.startsWith("<") ? opening.length() - 1 : 0);
    Throwable thrown =
        catchThrowable(() -> read("## A\n" + opening + last.repeat(50_000) + "x\n-->"));
    assertThat(thrown == null || thrown instanceof BadInput).as("%s", thrown).isTrue();
  }

  @Test
  void aSettingInACommentThatIsLeftOpenIsNotTakenFromTheNextStep() {
    assertThatThrownBy(() -> read("## A\n<!--\nhint: a\n\n## B: two\n<!--\ntime: 1\n-->"))
        .hasMessageContaining("a.md:2: this comment is never closed");
  }
}
