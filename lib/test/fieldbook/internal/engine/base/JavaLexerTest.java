package fieldbook.internal.engine.base;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.engine.base.JavaLexer.Kind;
import org.junit.jupiter.api.Test;

class JavaLexerTest {
  @Test
  void aCommentMarkInAStringIsText() {
    assertThat(JavaLexer.blankOut("f(\"http://a\"); // {", Kind.COMMENT))
        .isEqualTo("f(\"http://a\");     ");
  }

  @Test
  void blankingKeepsEveryLineEnd() {
    assertThat(JavaLexer.blankOut("a /* {\r\n*/ '}' // b\r\nc", Kind.COMMENT, Kind.TEXT))
        .isEqualTo("a     \r\n           \r\nc");
  }
}
