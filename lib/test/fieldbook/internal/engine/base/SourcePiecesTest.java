package fieldbook.internal.engine.base;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.engine.base.SourcePieces.Kind;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SourcePiecesTest {
  @Test
  void aCommentMarkInAStringIsText() {
    assertThat(SourcePieces.blankOut("f(\"http://a\"); // {", Kind.COMMENT))
        .isEqualTo("f(\"http://a\");     ");
  }

  @Test
  void anyTextIsItsPiecesJoined() {
    String[] parts = {
      "/*",
      "*/",
      "/**",
      "//",
      "\"",
      "\"\"\"",
      "'",
      "\\",
      "\n",
      "\r\n",
      "\r",
      " ",
      "-",
      "1",
      ".5e",
      "#FF8800",
      "a",
      "(",
      "é",
      "\uD83D\uDE00",
      "http://a.b",
      "<b>",
      "{@code ",
      "}",
      "@param",
      "\t",
      "\0",
      "\u0085",
      "\u2028",
      "\f",
      "\u000b"
    };
    Random random = new Random(1);
    for (int round = 0; round < 5000; round++) {
      String source =
          random
              .ints(random.nextInt(12), 0, parts.length)
              .mapToObj(i -> parts[i])
              .collect(Collectors.joining());
      int end = 0;
      for (SourcePieces.Piece piece : SourcePieces.of(source)) {
        assertThat(piece.start()).as(source).isEqualTo(end);
        assertThat(source.substring(end)).as(source).startsWith(piece.text());
        end = piece.end();
      }
      assertThat(end).as(source).isEqualTo(source.length());
    }
  }

  @Test
  void aSketchsOwnWordsAreToldApart() {
    assertThat(SourcePieces.of("color to=color(#FF8800)"))
        .map(SourcePieces.Piece::kind)
        .containsExactly(
            Kind.KEYWORD,
            Kind.PLAIN,
            Kind.PLAIN,
            Kind.PLAIN,
            Kind.CALL,
            Kind.PLAIN,
            Kind.COLOUR,
            Kind.PLAIN);
  }

  @Test
  void blankingKeepsEveryLineEnd() {
    assertThat(SourcePieces.blankOut("a /* {\r\n*/ '}' // b\r\nc", Kind.COMMENT, Kind.TEXT))
        .isEqualTo("a     \r\n           \r\nc");
  }
}
