package fieldbook.internal.host.codeview;

import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.host.live.Token;
import java.util.ArrayList;
import java.util.List;

/** Lines of a source, counted from 1, that the code view shows as one comment. */
public record Fold(int first, int last, String comment) {
  /** A source's lines, with each fold's comment as its first. */
  static List<List<Token>> withComments(List<List<Token>> lines, List<Fold> folds) {
    List<List<Token>> shown = new ArrayList<>(lines);
    for (Fold fold : folds) {
      shown.set(fold.first - 1, List.of(new Token(SourcePieces.Kind.COMMENT, fold.comment, 0)));
    }
    return shown;
  }

  /** Whether a line, counted from 0, is one of those after the comment. */
  boolean hides(int line) {
    return line >= first && line < last;
  }
}
