package fieldbook.internal.engine.base;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Splits Java or Processing source into words, numbers, comments and the like. It takes any text,
 * even code that does not compile.
 */
public final class JavaLexer {
  /** What a piece of source is. */
  public enum Kind {
    PLAIN,
    COMMENT,
    /** A string or a character, with its quotes. */
    TEXT,
    KEYWORD,
    /** A name that an opening bracket follows. */
    CALL,
    NUMBER,
    COLOUR
  }

  /** A piece of source, and where it starts. A comment or a string may span several lines. */
  public record Lexeme(Kind kind, String text, int start) {
    public int end() {
      return start + text.length();
    }
  }

  private static final Pattern PIECE =
      Pattern.compile(
          "(?<COMMENT>//[^\\r\\n]*+|/\\*.*?\\*/)"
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

  private JavaLexer() {}

  /** The pieces in their order. Joined, they are the source again. */
  public static List<Lexeme> scan(String source) {
    List<Lexeme> lexemes = new ArrayList<>();
    for (Matcher found = PIECE.matcher(source); found.find(); ) {
      lexemes.add(new Lexeme(kindOf(found), found.group(), found.start()));
    }
    return lexemes;
  }

  /** The source with spaces in place of some kinds of piece. All else keeps its line and place. */
  public static String blankOut(String source, Kind... kinds) {
    List<Kind> unwanted = List.of(kinds);
    StringBuilder rest = new StringBuilder(source);
    for (Lexeme lexeme : scan(source)) {
      if (unwanted.contains(lexeme.kind())) {
        for (int at = lexeme.start(); at < lexeme.end(); at++) {
          if (source.charAt(at) != '\n' && source.charAt(at) != '\r') {
            rest.setCharAt(at, ' ');
          }
        }
      }
    }
    return rest.toString();
  }

  private static Kind kindOf(Matcher found) {
    return KEYWORDS.contains(found.group())
        ? Kind.KEYWORD
        : Stream.of(Kind.values())
            .filter(kind -> kind != Kind.KEYWORD && found.group(kind.name()) != null)
            .findFirst()
            .orElseThrow();
  }
}
