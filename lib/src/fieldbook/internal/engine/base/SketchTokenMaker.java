package fieldbook.internal.engine.base;

import java.util.Set;
import javax.swing.text.Segment;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rsyntaxtextarea.modes.JavaTokenMaker;

/** RSyntaxTextArea's lexer of Java, taught what is different in a sketch. */
public class SketchTokenMaker extends JavaTokenMaker {
  /** These are keywords only in module-info.java. */
  private static final Set<String> ORDINARY_NAMES =
      Set.of(
          "exports",
          "module",
          "open",
          "opens",
          "provides",
          "requires",
          "to",
          "transitive",
          "uses",
          "with");

  @Override
  public Token getTokenList(Segment text, int initialTokenType, int startOffset) {
    Token first = super.getTokenList(text, initialTokenType, startOffset);
    for (Token token = first; token != null && token.isPaintable(); token = token.getNextToken()) {
      token.setType(typeInSketch(token));
    }
    return first;
  }

  /** The library's FUNCTION means one of Java's own classes. Here it means a call. */
  private static int typeInSketch(Token token) {
    int type = token.getType();
    String text = token.getLexeme();
    if (type == TokenTypes.ERROR_IDENTIFIER && SourcePieces.isColour(text)) {
      return TokenTypes.LITERAL_NUMBER_HEXADECIMAL;
    }
    boolean isName =
        type == TokenTypes.FUNCTION
            || (type == TokenTypes.IDENTIFIER && Character.isJavaIdentifierStart(text.charAt(0)))
            || (type == TokenTypes.RESERVED_WORD && ORDINARY_NAMES.contains(text));
    if (!isName) {
      return type;
    }
    Token next = token.getNextToken();
    if (next != null && next.isPaintable() && next.isSingleChar('(')) {
      return TokenTypes.FUNCTION;
    }
    return text.equals("color") ? TokenTypes.DATA_TYPE : TokenTypes.IDENTIFIER;
  }
}
