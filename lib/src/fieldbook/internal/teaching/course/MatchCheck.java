package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A check that compares the student's sketch with the teacher's: "SUBJECT matches", then perhaps
 * "within TOLERANCE" and "over SECONDS s".
 *
 * @param subject a method's name, "picture", or a formula over measures
 * @param arguments null unless the subject is a method
 * @param tolerance NaN if none is given
 */
record MatchCheck(
    String subject, @Nullable List<Argument> arguments, double tolerance, double seconds) {
  /** The numbers from one to the other, both included. */
  record Range(double low, double high) implements Serializable {}

  /** One number, or if {@code grouped} those of a PVector or an array. */
  record Argument(List<Range> ranges, boolean grouped) implements Serializable {}

  static final double USUAL_SECONDS = 2;

  private static final int LONGEST_RUN = 60;
  private static final Pattern FORM = Pattern.compile("(?i)(.+?)\\s+matches((?:\\s.*)?)");
  private static final Pattern OPTION =
      Pattern.compile(
          "(?i)\\s+(?:within\\s+(\\S+?)(\\s*%)?|over\\s+(\\S+?)(?:\\s*s|\\s+seconds?)?)(?=\\s|$)");
  private static final Pattern CALL =
      Pattern.compile("(\\p{javaJavaIdentifierPart}+)\\s*\\(([-+−.,…\\d\\s\\[\\]eE]*)\\)");
  private static final Pattern ARGUMENT =
      Pattern.compile("\\G\\s*(?:\\[([^\\[\\]]*)]|([^,\\[\\]]+))\\s*(?:,|$)");

  static MatchCheck parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches() || !OPTION.matcher(parts.group(2)).replaceAll("").isBlank()) {
      throw new BadInput(
          "this is written like 'ease(0..1, 1..4) matches within 0.001' or 'picture matches over 3 s', not "
              + Words.quote(text));
    }
    String subject = parts.group(1);
    boolean picture = subject.equalsIgnoreCase("picture");
    double tolerance = Double.NaN;
    double seconds = USUAL_SECONDS;
    for (MatchResult option : OPTION.matcher(parts.group(2)).results().toList()) {
      if (option.group(1) == null) {
        seconds = Words.parse("the run's seconds", option.group(3));
        Limits.check("the run's seconds", seconds, 0, LONGEST_RUN);
      } else if (option.group(2) != null && !picture) {
        throw new BadInput("only a picture's tolerance is in percent; give this one as a number");
      } else {
        tolerance =
            Words.parse("the tolerance", option.group(1)) / (option.group(2) == null ? 1 : 100);
        Limits.check(
            picture ? "the share of pixels that may differ" : "the tolerance",
            tolerance,
            0,
            picture ? 0.99 : Double.MAX_VALUE);
      }
    }
    Matcher call = CALL.matcher(subject);
    return call.matches()
        ? new MatchCheck(call.group(1), arguments(call.group(2).strip()), tolerance, 0)
        : new MatchCheck(picture ? "picture" : subject, null, tolerance, seconds);
  }

  private static List<Argument> arguments(String list) {
    if (!ARGUMENT.matcher(list).replaceAll("").isEmpty()) {
      throw new BadInput("inputs are written like 0..1, 5, [0..1, 0..1]; not " + Words.quote(list));
    }
    return ARGUMENT
        .matcher(list)
        .results()
        .map(
            found ->
                new Argument(
                    Arrays.stream(
                            Objects.requireNonNullElse(found.group(1), found.group(2))
                                .split(",", -1))
                        .map(MatchCheck::range)
                        .toList(),
                    found.group(1) != null))
        .toList();
  }

  private static Range range(String text) {
    String[] ends = text.split("\\.{2,3}|…", 2);
    Range range =
        new Range(
            Words.parse("a range's end", ends[0]),
            Words.parse("a range's end", ends[ends.length - 1]));
    if (range.low() > range.high()) {
      throw new BadInput(
          "a range runs from low to high, and this one does not: " + Words.quote(text.strip()));
    }
    return range;
  }

  boolean isPicture() {
    return arguments == null && subject.equals("picture");
  }
}
