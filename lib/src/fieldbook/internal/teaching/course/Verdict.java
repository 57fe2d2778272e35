package fieldbook.internal.teaching.course;

import fieldbook.base.Picture;
import fieldbook.internal.output.gl.Problem;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a student's sketch has done.
 *
 * @param fault why it did not compile or run, or was not allowed to; else empty
 * @param findings one for each check
 * @param slip a mistake that the compiler lets through, such as Draw() for draw(); else empty
 * @param picture what it draws, if that was asked for and it got so far
 */
public record Verdict(
    Kind kind, String fault, List<Finding> findings, String slip, Optional<Picture> picture) {
  /** The later ones outweigh the earlier. */
  public enum Kind {
    RIGHT,
    WRONG,
    CRASHED,
    TIMED_OUT,
    DOES_NOT_COMPILE,
    FORBIDDEN
  }

  /** One check. {@code pictures} are the student's, the teacher's and their difference, or none. */
  public record Finding(boolean passed, String text, List<Picture> pictures) {
    static Finding of(boolean passed, String text) {
      return new Finding(passed, text, List.of());
    }
  }

  static Verdict failed(Kind kind, String fault, int checks) {
    return new Verdict(
        kind, fault, Collections.nCopies(checks, Finding.of(false, fault)), "", Optional.empty());
  }

  static String oneLine(Problem mistake) {
    return mistake.place() + ": " + mistake.message().replaceAll("\\s+", " ");
  }

  public long passed() {
    return findings.stream().filter(Finding::passed).count();
  }

  /** All that went wrong, on one line. */
  public String detail() {
    return String.join("; ", failures());
  }

  /** Each thing that went wrong, once. */
  List<String> failures() {
    return Stream.concat(
            Stream.of(fault, slip),
            findings.stream().filter(finding -> !finding.passed()).map(Finding::text))
        .filter(text -> !text.isEmpty())
        .distinct()
        .toList();
  }
}
