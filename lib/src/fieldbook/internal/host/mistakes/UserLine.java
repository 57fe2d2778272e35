package fieldbook.internal.host.mistakes;

import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.output.gl.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A line of one of the user's files, about which there is something to say.
 *
 * @param text the whole file
 * @param line counted from 1
 */
public record UserLine(String file, String text, int line) {
  /** The line that holds a character of the file. */
  static UserLine at(String file, String text, int offset) {
    return new UserLine(
        file, text, 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count());
  }

  boolean isPde() {
    return file.toLowerCase(Locale.ROOT).endsWith(".pde");
  }

  private int start() {
    return text.lines().limit(Math.max(0, line - 1)).mapToInt(one -> one.length() + 1).sum();
  }

  /** The line, with spaces in place of its comments and its strings. */
  String code() {
    String code = SourcePieces.blankOut(text, SourcePieces.Kind.COMMENT, SourcePieces.Kind.TEXT);
    return code.lines().skip(Math.max(0, line - 1)).findFirst().orElse("");
  }

  Problem say(String message) {
    return Problem.in(file, text, line, message);
  }

  /** The fix is offered only if the pattern fits just one place in the line's code. */
  Problem sayAndReplace(String message, String label, String pattern, String replacement) {
    List<MatchResult> found = Pattern.compile(pattern).matcher(code()).results().toList();
    return found.size() == 1
        ? sayAndEdit(message, label, found.get(0).start(), found.get(0).end(), replacement)
        : say(message);
  }

  /** The fix replaces the line's characters from one column up to another. */
  Problem sayAndEdit(String message, String label, int from, int to, String replacement) {
    String fixed = text.substring(0, start() + from) + replacement + text.substring(start() + to);
    return say(message).withFix(label, fixed);
  }

  /** The fix puts another name wherever the line has this one. */
  Problem sayAndRename(String message, String name, String better) {
    StringBuilder fixed = new StringBuilder(text);
    List<MatchResult> found =
        new ArrayList<>(Pattern.compile(word(name)).matcher(code()).results().toList());
    Collections.reverse(found);
    found.forEach(one -> fixed.replace(start() + one.start(), start() + one.end(), better));
    return found.isEmpty()
        ? say(message)
        : say(message).withFix("Change it to " + better, fixed.toString());
  }

  /** A pattern for a whole name. */
  static String word(String name) {
    return "(?<!\\p{javaJavaIdentifierPart})"
        + Pattern.quote(name)
        + "(?!\\p{javaJavaIdentifierPart})";
  }
}
