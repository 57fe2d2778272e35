package fieldbook.internal.host.live;

import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.engine.base.SourcePieces.Kind;
import fieldbook.internal.host.compile.Source;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A piece of one line of source, with one colour. {@code offset} counts the ASCII characters before
 * it, line ends aside.
 */
public record Token(Kind kind, String text, int offset) {
  /** The colour in which a kind of token is shown. */
  public static int color(Kind kind) {
    return switch (kind) {
      case PLAIN -> 0xffe6e6f0;
      case COMMENT -> 0xff9aa3b8;
      case TEXT -> 0xffa5e39a;
      case KEYWORD -> 0xffd3a6ff;
      case CALL -> 0xff8cc8ff;
      case NUMBER, COLOUR -> 0xffffc862;
    };
  }

  /** A source's lines. */
  public static List<List<Token>> of(String source) {
    List<List<Token>> lines = new ArrayList<>();
    List<Token> line = new ArrayList<>();
    int offset = 0;
    for (SourcePieces.Piece piece : SourcePieces.of(source)) {
      String[] parts = piece.text().split("\n", -1);
      for (int i = 0; i < parts.length; i++) {
        if (i > 0) {
          lines.add(line);
          line = new ArrayList<>();
        }
        if (!parts[i].isEmpty()) {
          line.add(new Token(piece.kind(), parts[i], offset));
          offset += (int) parts[i].chars().filter(Token::counts).count();
        }
      }
    }
    return lines;
  }

  private static boolean counts(int character) {
    return character >= 0 && character < 128 && character != '\n' && character != '\r';
  }

  public boolean isLiteral() {
    return kind == Kind.NUMBER || kind == Kind.COLOUR;
  }

  /** As it is shown. */
  public String face() {
    return text.replace("\t", "  ");
  }

  /**
   * The source with other text in this literal's place. Only ASCII is counted, so its encoding and
   * its line ends stay as they are.
   */
  public Source replaceIn(Source source, String replacement) {
    String bytes = new String(source.bytes(), StandardCharsets.ISO_8859_1);
    int start =
        IntStream.range(0, bytes.length())
            .filter(at -> counts(bytes.charAt(at)))
            .skip(offset)
            .findFirst()
            .orElseThrow();
    String gap =
        replacement.startsWith("-") && start > 0 && bytes.charAt(start - 1) == '-'
            ? " "
            : ""; // a--1 is not a - -1.
    return new Source(
        source.file,
        (bytes.substring(0, start) + gap + replacement + bytes.substring(start + text.length()))
            .getBytes(StandardCharsets.ISO_8859_1));
  }
}
