package fieldbook.internal.host.codeview;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.live.Token;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TokenTest {
  private static List<Token> literals(String source) {
    return Token.of(source + "\n").stream().flatMap(List::stream).filter(Token::isLiteral).toList();
  }

  @Test
  void onlyLiteralsInCodeCanBeDragged() {
    assertThat(
            literals(
                "x2 = a-1 + f(-2.5f, .5, 1e-3) * -7L + 1_000.5 + 2_000f; /* 4\n5 */ s = \"6\\\"7\"; c = #FF8800 | 0x80102030 | 0x1F | 010; i++ - 3; // 8"))
        .map(Token::text)
        .containsExactly(
            "1", "-2.5f", ".5", "1e-3", "-7L", "1_000.5", "2_000f", "#FF8800", "0x80102030", "3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "ISO-8859-1"})
  void aDragChangesNoOtherByte(String encoding) throws IOException {
    String text =
        (encoding.equals("UTF-8") ? "\uFEFF" : "")
            + "// Zoë 1\r\n\r\n\tfloat é = \"à\".length()-%s;\r\n";
    Source source = new Source(Path.of("A.pde"), text.formatted("12").getBytes(encoding));
    assertThat(literals(source.text()).get(0).replaceIn(source, "-3").bytes())
        .isEqualTo(text.formatted(" -3").getBytes(encoding));
  }

  @ParameterizedTest
  @CsvSource({
    "100, 40, 110",
    "5, -40, -5",
    "0.5, 12, 0.53",
    "0.985f, -4, 0.984f",
    "2.0, 20, 2.5",
    "20000, 8, 20200",
    "1_000L, 4, 1010L",
    "1e-3, 4, 0.0011",
    "7., 4, 7.1",
    "0.50, 1, 0.50"
  })
  void aNumberKeepsItsTypeAndMovesByItsOwnScale(String literal, float distance, String moved) {
    assertThat(NumberDrag.moved(literal, distance)).isEqualTo(moved);
  }
}
