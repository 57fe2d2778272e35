package fieldbook.internal.host.codeview;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.host.live.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * One row of the listing. A line that is too long for the window goes on in further rows.
 *
 * @param line counted from 0
 * @param isFirst whether the line starts here
 */
record ListingRow(int line, boolean isFirst, List<Piece> pieces) {
  /** A token, or a word of a long one. {@code index} says which of its line's tokens it is. */
  record Piece(int index, Token token, String face, float left, float width) {}

  private static final float HANGING_INDENT = 36;

  float width() {
    return pieces.isEmpty()
        ? 0
        : pieces.get(pieces.size() - 1).left() + pieces.get(pieces.size() - 1).width();
  }

  /** Breaks each line between its tokens, or between the words of a comment or a string. */
  static List<ListingRow> of(List<List<Token>> lines, float room) {
    List<ListingRow> rows = new ArrayList<>();
    int longest =
        Math.max(1, (int) ((room - HANGING_INDENT) / CardPainter.width("0", Listing.FONT)));
    Pattern word = Pattern.compile("\\S{1," + longest + "}|\\s");
    for (int line = 0; line < lines.size(); line++) {
      ListingRow row = new ListingRow(line, true, new ArrayList<>());
      rows.add(row);
      for (int index = 0; index < lines.get(line).size(); index++) {
        Token token = lines.get(line).get(index);
        for (String face : word.matcher(token.face()).results().map(MatchResult::group).toList()) {
          float width = CardPainter.width(face, Listing.FONT);
          float left = row.width();
          if (left + width > room && !face.isBlank()) {
            row = new ListingRow(line, false, new ArrayList<>());
            rows.add(row);
            left = HANGING_INDENT;
          }
          row.pieces().add(new Piece(index, token, face, left, width));
        }
      }
    }
    return rows;
  }
}
