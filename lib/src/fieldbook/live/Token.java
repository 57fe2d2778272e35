package fieldbook.live;

import fieldbook.base.Internal;
import fieldbook.host.compile.Source;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A piece of one line of source, with one colour. {@code offset} counts the ASCII characters before
 * it, line ends aside.
 */
@Internal
public record Token(Kind kind, String text, int offset) {
  /** What decides its colour. */
  public enum Kind {
    PLAIN(0xffe6e6f0),
    COMMENT(0xff9aa3b8),
    TEXT(0xffa5e39a),
    KEYWORD(0xffd3a6ff),
    CALL(0xff8cc8ff),
    NUMBER(0xffffc862),
    COLOUR(0xffffc862);

    public final int color;

    Kind(int color) {
      this.color = color;
    }
  }

  private static final Pattern PIECE =
      Pattern.compile(
          "(?<COMMENT>//[^\\n]*+|/\\*.*?\\*/)"
              + "|(?<TEXT>\"\"\".*?\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)++')"
              + "|(?<COLOUR>(?:#|0[xX])(?:\\p{XDigit}{2})?\\p{XDigit}{6}\\b)"
              // A minus sign belongs to the number where nothing stands before it to subtract from.
              // 010 is octal.
              + "|(?<NUMBER>(?:(?<=[-+*/%(\\[{,=<>?:] ?)(?<![-+]{2} ?|-)-)?(?!0[\\d_])(?:\\d[\\d_]*+\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?\\d{1,2})?+[fFdDlL]?+(?!\\w))"
              + "|(?<CALL>\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+(?= *\\())"
              + "|(?<PLAIN>\\p{javaJavaIdentifierPart}++|[ \\t]++|.)",
          Pattern.DOTALL);

  private static final Set<String> KEYWORDS =
      Set.of(
          ("abstract boolean break byte case catch char class color continue default do double else enum extends false final finally float for if implements"
                  + " import instanceof int interface long new null package private protected public record return short static super switch"
                  + " synchronized this throw throws true try var void while yield")
              .split(" "));

  /** A source's lines. */
  public static List<List<Token>> of(String source) {
    List<List<Token>> lines = new ArrayList<>();
    List<Token> line = new ArrayList<>();
    int offset = 0;
    for (Matcher found = PIECE.matcher(source); found.find(); ) {
      Kind kind = kindOf(found);
      String[] parts = found.group().split("\n", -1);
      for (int i = 0; i < parts.length; i++) {
        if (i > 0) {
          lines.add(line);
          line = new ArrayList<>();
        }
        if (!parts[i].isEmpty()) {
          line.add(new Token(kind, parts[i], offset));
          offset += (int) parts[i].chars().filter(Token::counts).count();
        }
      }
    }
    return lines;
  }

  private static Kind kindOf(Matcher found) {
    return KEYWORDS.contains(found.group())
        ? Kind.KEYWORD
        : Stream.of(Kind.values())
            .filter(kind -> kind != Kind.KEYWORD && found.group(kind.name()) != null)
            .findFirst()
            .orElseThrow();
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
