package fieldbook.internal.teaching.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.LessonFile;
import fieldbook.internal.teaching.lesson.PageWording;
import fieldbook.support.Browser;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.node.Node;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A lesson's web page: its words, and how it behaves in a real browser. */
class LessonPageTest {
  /** Its ground has the colour (red, green, 0), and a dot moves over that. */
  private static final String SKETCH =
      Scenes.IMPORTS
          + """
          Stage stage = new Stage(this);
          Param red = stage.param("red", 0, 0, 200), green = stage.param("green", 0, 0, 200);
          class Probe implements Effect {
            public void inspect(Inspection look) {
              look.title("Probe <b>");
              look.row("sum", red.get() + green.get());
              look.note("A note. Click a thing to follow it.");
              look.tag("first", new PVector(900, 20), -1);
              look.tag("second", new PVector(940, 30), -1);
            }
          }
          void setup() { size(1280, 320); stage.add(new Probe()); }
          void draw() {
            background(red.get(), green.get(), 0); // A comment that is a good deal too long for any telephone's screen.
            circle(700 + 100 * stage.time(), 80, 40);
            stage.label("<label>", new PVector(1100, 120));
          }
          """;

  private static final String LESSON =
      """
      # Colours
      ## Mix $r^2$
      It costs $5 or $10, and $\\frac{a}{b}$. Press C to
      compare.
      <!--
      clock: paused
      show: inspector
      live: red, green
      code: void draw
      page: Press C => Move *both* sliders.
      -->
      ## Watch
      Now drag the dot.
      <!--
      predict: How far?
      reveal: Quite $x^2$ far.
      -->
      """;

  /** The size of the smallest text that shows, in CSS pixels, after any scaling of an SVG. */
  private static final String SMALLEST_TEXT =
      """
      Math.min(...[...document.querySelectorAll('text, .tags b, pre span, p')]
          .filter(e => e.checkVisibility())
          .map(e => parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM?.().a ?? 1)))
      """;

  private static final String ALL_FITS =
      """
      [...document.querySelectorAll('html, pre')].every(e => e.scrollWidth <= e.clientWidth)
          && document.documentElement.scrollWidth <= %d
      """;

  private static final String OVERLAPS =
      """
      [...document.querySelectorAll('#step-1 .tags b, #step-1 svg')]
          .map(e => e.getBoundingClientRect())
          .some((a, i, all) => all.slice(0, i).some(b =>
              a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1))
      """;

  @TempDir Path folder;

  @Tag("process")
  @Test
  void itStandsAloneOnAPhoneOnADesktopAndInPrint() throws Exception {
    Terminal terminal = new Terminal(folder);
    terminal.write("A.pde", SKETCH);
    terminal.write("A.md", LESSON);
    assertThat(terminal.fieldbook("lesson A.md -o site").ok().err())
        .contains("step 2 says 'drag the dot'")
        .doesNotContain("step 1 says");
    try (Browser browser = new Browser(folder.resolve("profile"))) {
      browser.open(folder.resolve("site/index.html"));
      assertThat(browser.value("document.body.innerText").asText())
          .contains(
              "It costs $5 or $10, and",
              "Move both sliders.",
              "Probe <b>",
              "A note.",
              "<label>",
              "second")
          .doesNotContain("Press C", "Click", "frac", "^2", "Quite");
      assertThat(browser.value("[...document.images].every(i => i.naturalWidth)").asBoolean())
          .isTrue();
      assertThat(browser.value("document.querySelectorAll('.tex').length").asInt()).isEqualTo(4);
      browser.value("document.querySelector('.predict summary').click()");
      assertThat(browser.value("document.body.innerText").asText()).contains("Quite");

      slidersKeepTheirValues(browser, terminal);
      onlyAStepThatMovesLoops(browser);

      // An A4 sheet has 178 mm between its margins.
      for (int width : new int[] {390, 1280, 673}) {
        browser.show(width, width == 673 ? "print" : "screen");
        assertThat(browser.value(SMALLEST_TEXT).asDouble()).as("at %d", width).isGreaterThan(11);
        assertThat(browser.value(ALL_FITS.formatted(width)).asBoolean())
            .as("at %d", width)
            .isTrue();
        assertThat(browser.value(OVERLAPS).asBoolean()).as("at %d", width).isFalse();
      }
      assertThat(browser.value("document.body.innerText").asText())
          .contains("How far?")
          .doesNotContain("Quite", "The answer");
    }

    terminal.write(
        "A.md", LESSON.replaceAll("live: .*", "").replace("predict:", "clock: paused\npredict:"));
    terminal.fieldbook("lesson A.md -o site --no-answers").ok();
    assertThat(folder.resolve("site/index.html"))
        .content()
        .contains("How far?")
        .doesNotContain("Quite", "x^2", "<details");
    assertThat(folder.resolve("site/files/formula-3.png")).as("the answer's").doesNotExist();
    terminal.fieldbook("lesson A.md --no-answers").refused(2, "-o DIR");
  }

  private static void slidersKeepTheirValues(Browser browser, Terminal terminal) throws Exception {
    String move =
        "{ const s = document.querySelectorAll('#step-1 input')[%d]; s.value = %d; s.dispatchEvent(new Event('input')); }";
    browser.value(move.formatted(0, 4) + move.formatted(1, 2));
    assertThat(browser.value("document.querySelector('#step-1 figure').innerText").asText())
        .containsPattern("(?s)sum\\s+300.*red\\s+200\\s+green\\s+100");
    String file =
        browser.value("document.querySelector('#step-1 figure img').getAttribute('src')").asText();
    int pixel = terminal.pixels("site/" + file)[0];
    assertThat(pixel >> 16 & 255).isBetween(197, 203);
    assertThat(pixel >> 8 & 255).isBetween(97, 103);
  }

  private static void onlyAStepThatMovesLoops(Browser browser) throws Exception {
    assertThat(browser.value("document.querySelectorAll('#step-1 button').length").asInt())
        .isZero();
    String source = "document.querySelector('#step-2 figure img').src";
    browser.value("document.querySelector('#step-2 figure').scrollIntoView()");
    browser.until(source + ".includes('loop')");
    browser.value("document.querySelector('#step-2 button').click()");
    String paused = browser.value(source).asText();
    assertThat(browser.value("new Promise(r => setTimeout(() => r(" + source + "), 250))").asText())
        .isEqualTo(paused);
  }

  static Stream<Path> lessons() {
    return LessonFile.in(List.of(Terminal.HOME));
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void noBundledLessonsPageAsksForTheMouseOrAKey(Path file) {
    Lesson lesson = LessonFile.read(file);
    for (Lesson.Step step : lesson.steps()) {
      List<Node> caption = PageWording.caption(lesson, step);
      assertThat(PageWording.orders(caption)).as(step.title()).isEmpty();
      assertThat(caption.stream().map(LessonFile::plain))
          .noneMatch(text -> text.matches("(?is).*\\b(click|press|pointer|scrub|shift)\\b.*"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      One. Drag it 2.5 **far.** Two.   | Drag it => *New*.    | One. New. Two.
      One.~Drag~it.~Two.               | Drag it. =>          | One. Two.
      One: click it! Two <!-- no -->   | click => look.       | One: look. Two
      - Press A~- Two.                 | Press => $1 is $2    | $1 is $2Two.
      """)
  void aSentenceIsWordedAnewToItsEnd(String caption, String setting, String wanted)
      throws IOException {
    Lesson lesson = read(caption.replace('~', '\n'), setting);
    assertThat(PageWording.caption(lesson, lesson.steps().get(0)))
        .map(block -> LessonFile.plain(block).strip())
        .containsExactly(wanted);
  }

  @Test
  void wordsThatTheCaptionLacksAreRefusedWithTheirLine() throws IOException {
    Lesson lesson = read("Drag it.", "Drop => Look.");
    assertThatThrownBy(() -> HostedClassroom.verify(lesson, Figure.blackboard()))
        .hasMessageEndingWith("a.md:5: this step's caption does not hold 'Drop'");
  }

  private Lesson read(String caption, String setting) throws IOException {
    String text = "## A\n" + caption + "\n\n<!--\npage: " + setting + "\n-->";
    return LessonFile.read(Files.writeString(folder.resolve("a.md"), text));
  }
}
