package fieldbook.internal.editor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestionsTest {
  private static final Suggestions SUGGESTIONS = new Suggestions();
  private static final String SKETCH =
      "Stage stage = new Stage(this); ArrayList<PVector> dots; Bird tweety; // int ghost;\nclass Bird { void flap() {} }";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          float x =                               | ellipse     | ghost
          float x =                               | dots        | backdrop
          float x =                               | Solid       | twist
          stage.                                  | backdrop    | ellipse
          stage.param("a.b(", min(1, 2)).help(s). | whole       | backdrop
          stage.studio().                         | bloom       | backdrop
          Solid.                                  | sphere      | twist
          Solid.sphere(1).                        | twist       | ellipse
          Palette.LAVA.                           | at          | ellipse
          dots.                                   | add         | ellipse
          tweety.                                 | flap        | ellipse
          """)
  void whatCanFollowIsOfferedAndNothingElse(String before, String offered, String absent) {
    assertThat(SUGGESTIONS.after(before, SKETCH))
        .map(Suggestions.Suggestion::name)
        .contains(offered)
        .doesNotContain(absent);
  }
}
