package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.host.compile.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of a sketch that a page shows for a step, with any answers cut out. */
final class Excerpt {
  private static final int LONGEST = 45;
  private static final int WITHOUT_BLOCK = 6;

  private Excerpt() {}

  /** The block that opens at a line, under the comment that leads it. */
  static String at(Source source, int line) {
    List<@Nullable String> lines = AnswerLines.cut(source, AnswerLines.Gap::standIn);
    List<String> whole = source.text().lines().toList();
    int first = line - 1;
    while (first > 0
        && (lines.get(first) == null || whole.get(first - 1).matches("\\s*(//|/?\\*).*"))) {
      first--;
    }
    int end = line;
    List<String> code =
        SourcePieces.blankOut(source.text(), SourcePieces.Kind.COMMENT, SourcePieces.Kind.TEXT)
            .lines()
            .toList();
    int depth = depth(code.get(line - 1));
    int room = Math.min(whole.size(), line + (depth > 0 ? LONGEST : WITHOUT_BLOCK));
    for (boolean block = depth > 0;
        end < room && (block ? depth > 0 : !whole.get(end).isBlank());
        end++) {
      depth += depth(code.get(end));
    }
    return AnswerLines.join(lines.subList(first, end)).stripTrailing().stripIndent();
  }

  private static int depth(String line) {
    return line.chars().map(sign -> sign == '{' ? 1 : sign == '}' ? -1 : 0).sum();
  }
}
