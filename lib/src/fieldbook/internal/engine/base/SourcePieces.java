package fieldbook.internal.engine.base;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.swing.text.Segment;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenTypes;

/**
 * Finds the comments, strings and numbers in Java or Processing source, with the editor's lexer. It
 * takes any text, even code that does not compile.
 */
public final class SourcePieces {
  /** What a piece of source is. */
  public enum Kind {
    PLAIN,
    COMMENT,
    /** A string or a character, with its quotes. */
    TEXT,
    KEYWORD,
    /** A name that an opening bracket follows. */
    CALL,
    /** A decimal number, with its sign. */
    NUMBER,
    COLOUR;

    /** What the lexer's tokens of one type are, as a rule. */
    public static Kind of(int tokenType) {
      return switch (tokenType) {
        case TokenTypes.COMMENT_EOL,
            TokenTypes.COMMENT_MULTILINE,
            TokenTypes.COMMENT_DOCUMENTATION,
            TokenTypes.COMMENT_KEYWORD,
            TokenTypes.COMMENT_MARKUP ->
            COMMENT;
        case TokenTypes.LITERAL_STRING_DOUBLE_QUOTE,
            TokenTypes.LITERAL_CHAR,
            TokenTypes.ERROR_STRING_DOUBLE,
            TokenTypes.ERROR_CHAR ->
            TEXT;
        case TokenTypes.RESERVED_WORD,
            TokenTypes.RESERVED_WORD_2,
            TokenTypes.DATA_TYPE,
            TokenTypes.LITERAL_BOOLEAN ->
            KEYWORD;
        case TokenTypes.FUNCTION -> CALL;
        case TokenTypes.LITERAL_NUMBER_DECIMAL_INT,
            TokenTypes.LITERAL_NUMBER_FLOAT,
            TokenTypes.ERROR_NUMBER_FORMAT ->
            NUMBER;
        case TokenTypes.LITERAL_NUMBER_HEXADECIMAL -> COLOUR;
        default -> PLAIN;
      };
    }
  }

  /** A piece of one line of source, or a line's end, and where it starts. */
  public record Piece(Kind kind, String text, int start) {
    public int end() {
      return start + text.length();
    }
  }

  private static final Pattern LINE = Pattern.compile("([^\\r\\n]*+)(\\r\\n?|\\n|\\z)");
  private static final Pattern COLOUR = Pattern.compile("(#|0[xX])(\\p{XDigit}{2})?\\p{XDigit}{6}");

  /** A longer exponent is far past what a float holds, and would be slow to write out. */
  private static final Pattern DECIMAL = Pattern.compile("[\\d_.]+([eE][-+]?\\d{1,2})?[fFdDlL]?");

  /** A string with a wrong escape is still a string, but one that never ends is not. */
  private static final Pattern CLOSED =
      Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)++'");

  /** After these there is nothing to subtract from, so a minus sign belongs to the number. */
  private static final Pattern BEFORE_SIGN = Pattern.compile("[-+*/%(\\[{,<>?:]|[^\"']*=");

  private SourcePieces() {}

  static boolean isColour(String word) {
    return COLOUR.matcher(word).matches();
  }

  /** The pieces in their order. Joined, they are the source again. */
  public static List<Piece> of(String source) {
    List<Piece> pieces = new ArrayList<>();
    SketchTokenMaker lexer = new SketchTokenMaker();
    char[] characters = source.toCharArray();
    int state = TokenTypes.NULL;
    for (MatchResult line : LINE.matcher(source).results().toList()) {
      Segment text = new Segment(characters, line.start(), line.group(1).length());
      for (Token token = lexer.getTokenList(text, state, line.start());
          token != null;
          token = token.getNextToken()) {
        // The last token's type tells the next line whether it starts within a comment.
        state = token.getType();
        if (token.isPaintable() && token.length() > 0) {
          add(pieces, new Piece(kindOf(token), token.getLexeme(), token.getOffset()));
        }
      }
      if (!line.group(2).isEmpty()) {
        pieces.add(new Piece(Kind.PLAIN, line.group(2), line.start(2)));
      }
    }
    return pieces;
  }

  private static Kind kindOf(Token token) {
    String text = token.getLexeme();
    Kind kind = Kind.of(token.getType());
    boolean isWhole =
        switch (token.getType()) {
          case TokenTypes.ERROR_STRING_DOUBLE, TokenTypes.ERROR_CHAR ->
              CLOSED.matcher(text).matches();
          case TokenTypes.LITERAL_NUMBER_HEXADECIMAL -> isColour(text);
          default -> kind != Kind.NUMBER || DECIMAL.matcher(text).matches();
        };
    return isWhole ? kind : Kind.PLAIN;
  }

  private static void add(List<Piece> pieces, Piece piece) {
    if (piece.kind() == Kind.NUMBER && endsWithStartOfNumber(pieces)) {
      Piece first = pieces.remove(pieces.size() - 1);
      pieces.add(new Piece(Kind.NUMBER, first.text() + piece.text(), first.start()));
    } else {
      pieces.add(piece);
    }
  }

  /** The lexer gives a sign by itself, and cuts 44_100.5 before its point. */
  private static boolean endsWithStartOfNumber(List<Piece> pieces) {
    int last = pieces.size() - 1;
    if (last < 1 || !pieces.get(last).text().equals("-")) {
      return last >= 0 && pieces.get(last).text().matches("-?\\d+_[\\d_]+");
    }
    int before = last > 1 && pieces.get(last - 1).text().isBlank() ? last - 2 : last - 1;
    return BEFORE_SIGN.matcher(pieces.get(before).text()).matches();
  }

  /** Whether the source ends within a comment or a text block. */
  public static boolean endsOpen(String source) {
    List<Piece> pieces = of(source + "\n;");
    return pieces.get(pieces.size() - 1).kind() != Kind.PLAIN;
  }

  /** The source with spaces in place of some kinds of piece. All else keeps its line and place. */
  public static String blankOut(String source, Kind... kinds) {
    List<Kind> unwanted = List.of(kinds);
    StringBuilder rest = new StringBuilder();
    for (Piece piece : of(source)) {
      rest.append(
          unwanted.contains(piece.kind()) ? " ".repeat(piece.text().length()) : piece.text());
    }
    return rest.toString();
  }
}
