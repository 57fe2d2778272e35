package fieldbook.internal.teaching.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.commonmark.node.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which dollar signs hold a formula, and what becomes of it. */
class TexTest {
  private static String formulas(Node node) {
    return TexNode.in(node).stream().map(TexNode::tex).collect(Collectors.joining(" & "));
  }

  private static TypesetFormula set(String typed) {
    return TypesetFormula.of(TexNode.in(TexNode.paragraph(typed)).get(0)).orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Each gives $r^2/d^2$.                | r^2/d^2
          $a_1 * b_1$ and $a_2 * b_2$          | a_1 * b_1 & a_2 * b_2
          $$ t = \\frac{a}{b} $$               | t = \\frac{a}{b}
          The $n$th of $2n^2$, for $5          | n & 2n^2
          It costs $5 or $10.                  | ''
          From $5-$10, or $3/$4.               | ''
          It is 5$, or 6$ with tax.            | ''
          Pay $5 for `a$b`, or `$c$`.          | ''
          A plain \\$x\\$ here.                | ''
          $$ $ $$$                             | ''
          """)
  void aPriceOrCodeIsNoFormula(String text, String wanted) {
    assertThat(formulas(LessonFile.parse(text))).as("in a caption").isEqualTo(wanted);
    assertThat(formulas(TexNode.paragraph(text))).as("in a setting").isEqualTo(wanted);
  }

  @Test
  void aBlockOfCodeHoldsNoFormulaAndAFormulaMaySpanLines() {
    assertThat(formulas(LessonFile.parse("```\n$a$\n```\n\n> $b +\n> c$ d"))).isEqualTo("b +\nc");
  }

  @Test
  void aFractionIsStackedAndItsLineMakesRoomForIt(@TempDir Path folder) throws IOException {
    TypesetFormula stacked = set("$$\\frac{a + b}{c + d}$$");
    TypesetFormula flat = set("$(a + b) / (c + d)$");
    assertThat(stacked.width()).isLessThan(flat.width() / 2);
    assertThat(stacked.ascent() + stacked.descent()).isGreaterThan(2);
    Lesson lesson =
        LessonFile.read(
            Files.writeString(folder.resolve("a.md"), "## A\n$$\\frac{a + b}{c + d}$$"));
    CaptionLayout.Block block =
        new CaptionLayout(lesson, 10).caption(lesson.steps().get(0).caption(), 500);
    assertThat(block.width()).isEqualTo(10 * stacked.width());
    assertThat(block.height()).isGreaterThan(10 * (stacked.ascent() + stacked.descent()));
  }

  @Test
  void aFormulaThatCannotBeSetIsNamedAndTheLessonStillReads(@TempDir Path folder)
      throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.md"),
            "## $\\pi$\n$\\fraq{1}{2}$ $\\includegraphics{a.png}$\n<!--\nhint: $\\newcommand{\\a}{\\a}\\a$\n-->");
    assertThat(LessonFile.read(file).formulaMistakes())
        .satisfiesExactly(
            first -> assertThat(first).contains("a.md", "shown as it was typed", "fraq"),
            second -> assertThat(second).endsWith("cannot use \\includegraphics"),
            third -> assertThat(third).endsWith("cannot use \\newcommand"));
  }
}
