package fieldbook.internal.host.live;

import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.host.carry.ListAlignment;
import fieldbook.internal.host.compile.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Puts the numbers that were dragged in the window into a version that an editor has saved since.
 * Where the editor has changed or removed such a number, the editor wins.
 */
final class DragMerge {
  private final List<List<Token>> before;
  private final List<List<Token>> after;

  /** For each line before the save, the line that it is after it. */
  private final int[] lines;

  private DragMerge(Source before, Source after) {
    this.before = code(before);
    this.after = code(after);
    lines =
        ListAlignment.unchanged(
            this.before.stream().map(DragMerge::texts).toList(),
            this.after.stream().map(DragMerge::texts).toList());
  }

  /** {@code dragged} are the sources {@code before} with their drags, in the same order. */
  static List<Source> of(List<Source> before, List<Source> dragged, List<Source> after) {
    List<Source> merged = new ArrayList<>(after);
    for (int tab = 0; tab < before.size(); tab++) {
      Source old = before.get(tab);
      Source shown = dragged.get(tab);
      if (!Arrays.equals(old.bytes(), shown.bytes())) {
        merged.replaceAll(
            saved ->
                saved.file.equals(old.file)
                    ? new DragMerge(old, saved).apply(code(shown), saved)
                    : saved);
      }
    }
    return merged;
  }

  /** Each line's tokens, without spaces and comments. */
  private static List<List<Token>> code(Source source) {
    return Token.of(source.text()).stream()
        .map(
            line ->
                line.stream()
                    .filter(
                        token ->
                            token.kind() != SourcePieces.Kind.COMMENT && !token.text().isBlank())
                    .toList())
        .toList();
  }

  private static List<String> texts(List<Token> tokens) {
    return tokens.stream().map(Token::text).toList();
  }

  private Source apply(List<List<Token>> dragged, Source saved) {
    // The last goes first, so that the offsets of the others stay true.
    Map<Token, String> edits = new TreeMap<>(Comparator.comparing(Token::offset).reversed());
    for (int line = 0; line < before.size(); line++) {
      List<Token> shown = dragged.get(line);
      int next = 0;
      for (Token token : before.get(line)) {
        String text = next < shown.size() ? shown.get(next++).text() : token.text();
        // After a word such as "return", a drag below zero gives a sign that is a token of its own.
        while (token.isLiteral() && text.endsWith("-") && next < shown.size()) {
          String more = shown.get(next++).text();
          text += more.startsWith("-") ? " " + more : more;
        }
        String replacement = text;
        if (token.isLiteral() && !replacement.equals(token.text())) {
          find(line, token).ifPresent(place -> edits.put(place, replacement));
        }
      }
    }
    Source merged = saved;
    for (Map.Entry<Token, String> edit : edits.entrySet()) {
      merged = edit.getKey().replaceIn(merged, edit.getValue());
    }
    return merged;
  }

  /** A literal's place after the save, unless that has changed it. */
  private Optional<Token> find(int line, Token literal) {
    if (lines[line] != ListAlignment.GONE) {
      return Optional.of(after.get(lines[line]).get(before.get(line).indexOf(literal)));
    }
    List<Token> was = tokens(before, ListAlignment.neighbours(lines, line));
    List<Token> is = tokens(after, ListAlignment.replacements(lines, line, after.size()));
    int[] places = ListAlignment.inOrder(texts(was), texts(is));
    int at = was.indexOf(literal);
    // An equal number among wholly other code is another number.
    boolean hasOldNeighbour =
        (at > 0 && places[at - 1] == places[at] - 1)
            || (at + 1 < places.length && places[at + 1] == places[at] + 1);
    return places[at] != ListAlignment.GONE && hasOldNeighbour
        ? Optional.of(is.get(places[at]))
        : Optional.empty();
  }

  private static List<Token> tokens(List<List<Token>> source, int[] lines) {
    return Arrays.stream(lines).mapToObj(source::get).flatMap(List::stream).toList();
  }
}
