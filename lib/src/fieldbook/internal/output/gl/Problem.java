package fieldbook.internal.output.gl;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A mistake in a user's file.
 *
 * @param line counted from 1; 0 where it is not known
 * @param source that line's text
 * @param fix null unless there is a sure one
 */
public record Problem(String file, int line, String source, String message, @Nullable Fix fix) {
  /** What would put it right: a few words for a button, and the whole file's text afterwards. */
  public record Fix(String label, String text) {}

  /** How Mesa, Apple and NVIDIA each start a message: 0:12(3):, ERROR: 0:12:, 0(12) :. */
  private static final Pattern LOG_LINE =
      Pattern.compile("\\d+[:(](\\d+)\\)?(?:\\(\\d+\\))? ?: *(.*)");

  public Problem(String file, int line, String source, String message) {
    this(file, line, source, message, null);
  }

  public Problem withFix(String label, String text) {
    return new Problem(file, line, source, message, new Fix(label, text));
  }

  /** The same, with the words of the compiler or of Java after ours. */
  public Problem followedBy(String original) {
    return new Problem(file, line, source, message + "\n(" + original + ")", fix);
  }

  /** A driver's complaint about a shader, as a line of its file. */
  public static Problem inShader(String file, String text, String log) {
    Matcher first = LOG_LINE.matcher(log);
    return first.find()
        ? in(file, text, Integer.parseInt(first.group(1)), first.group(2))
        : new Problem(file, 0, "", log.strip());
  }

  /** Takes the line's text out of the whole file's. */
  public static Problem in(String file, String text, int line, String message) {
    String source = line < 1 ? "" : text.lines().skip(line - 1L).findFirst().orElse("");
    return new Problem(file, line, source.strip(), message);
  }

  public String place() {
    return line > 0 ? file + ":" + line : file;
  }

  @Override
  public String toString() {
    return place() + ": " + message + (source.isEmpty() ? "" : "\n    " + source);
  }
}
