package fieldbook.internal.host.mistakes;

import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.output.gl.Problem;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds a bracket or a quote that has no partner. A compiler notices that only much later, so this
 * goes by the user's indentation to find where it really is.
 */
public final class UnpairedMarks {
  private static final String OPENING = "([{";
  private static final String CLOSING = ")]}";

  private final String file;
  private final String text;
  private final String code;

  private UnpairedMarks(String file, String text) {
    this.file = file;
    this.text = text;
    code = SourcePieces.blankOut(text, SourcePieces.Kind.COMMENT, SourcePieces.Kind.TEXT);
  }

  public static Optional<Problem> in(String file, String text) {
    UnpairedMarks marks = new UnpairedMarks(file, text);
    return marks.quote().or(marks::endless).or(marks::bracket);
  }

  private UserLine at(int offset) {
    return UserLine.at(file, text, offset);
  }

  /** Where a comment or a text block starts that runs to the end of the file, if one does. */
  private Optional<Problem> endless() {
    if (!SourcePieces.endsOpen(text)) {
      return Optional.empty();
    }
    List<SourcePieces.Piece> openings =
        SourcePieces.of(text).stream()
            .filter(piece -> piece.text().startsWith("/*") || piece.text().startsWith("\"\"\""))
            .filter(piece -> !SourcePieces.endsOpen(text.substring(0, piece.start())))
            .toList();
    SourcePieces.Piece last = openings.get(openings.size() - 1);
    return Optional.of(
        at(last.start())
            .say(
                last.kind() == SourcePieces.Kind.COMMENT
                    ? "This comment never ends. Put */ where it should."
                    : "This text never ends. Put \"\"\" where it should."));
  }

  /** Whole strings and comments are blanked out, so any quote that is left has no partner. */
  private Optional<Problem> quote() {
    Matcher mark = Pattern.compile("[\"'“”‘’]").matcher(code);
    if (!mark.find()) {
      return Optional.empty();
    }
    UserLine line = at(mark.start());
    return Optional.of(
        switch (mark.group()) {
          case "\"", "'" ->
              line.say(
                  "A quote starts on this line and never ends. Put a "
                      + mark.group()
                      + " where it should.");
          default -> straightened(line);
        });
  }

  private Problem straightened(UserLine line) {
    String straight = line.code().replaceAll("[“”]", "\"").replaceAll("[‘’]", "'");
    StringBuilder fixed =
        new StringBuilder(text.lines().skip(line.line() - 1L).findFirst().orElseThrow());
    for (int i = 0; i < straight.length(); i++) {
      if (straight.charAt(i) != line.code().charAt(i)) {
        fixed.setCharAt(i, straight.charAt(i));
      }
    }
    return line.sayAndEdit(
        "These are curly quotes, as a word processor types them. Code needs straight ones.",
        "Make them straight",
        0,
        fixed.length(),
        fixed.toString());
  }

  private Optional<Problem> bracket() {
    Deque<Integer> open = new ArrayDeque<>();
    int outdented = -1;
    for (int at = 0; at < code.length(); at++) {
      int kind = CLOSING.indexOf(code.charAt(at));
      if (OPENING.indexOf(code.charAt(at)) >= 0) {
        open.push(at);
      } else if (kind >= 0 && (open.isEmpty() || (code.charAt(open.peek()) == '{' && kind < 2))) {
        return Optional.of(
            at(at)
                .say(
                    "This "
                        + CLOSING.charAt(kind)
                        + " closes nothing. Take it out, or put in the "
                        + OPENING.charAt(kind)
                        + " that is missing before it."));
      } else if (kind >= 0) {
        int start = open.pop();
        if (code.charAt(start) != OPENING.charAt(kind)) {
          return Optional.of(neverClosed(start));
        }
        // A } that stands further left than its { was meant for an outer block.
        outdented = outdented < 0 && kind == 2 && indent(at) < indent(start) ? start : outdented;
      }
    }
    if (open.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        neverClosed(code.charAt(open.peek()) == '{' && outdented >= 0 ? outdented : open.peek()));
  }

  private int lineStart(int offset) {
    return code.lastIndexOf('\n', offset - 1) + 1;
  }

  private int indent(int offset) {
    String rest = code.substring(lineStart(offset));
    return rest.length() - rest.stripLeading().length();
  }

  private Problem neverClosed(int start) {
    char opening = code.charAt(start);
    String message =
        "The "
            + opening
            + " on this line is never closed. Put a "
            + CLOSING.charAt(OPENING.indexOf(opening))
            + " where it should end.";
    if (opening != '{') {
      return at(start).say(message);
    }
    // The block ends before the next line that is indented no further than its first.
    Matcher next = Pattern.compile("(?m)^[ \\t]{0," + indent(start) + "}\\S").matcher(code);
    int end = next.find(start + 1) ? next.start() : code.length();
    int last = code.substring(0, end).stripTrailing().length();
    int after = code.indexOf('\n', last) + 1;
    int line = at(last).line();
    boolean isIndented = indent(last) > indent(start) || line == at(start).line();
    String margin = text.substring(lineStart(start), lineStart(start) + indent(start));
    return isIndented
        ? at(start)
            .say("The { on this line is never closed. Put a } after line " + line + ".")
            .withFix("Add the }", text.substring(0, after) + margin + "}\n" + text.substring(after))
        : at(start).say(message);
  }
}
