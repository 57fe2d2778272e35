package fieldbook.internal.host.mistakes;

import fieldbook.internal.engine.base.SourcePieces;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says which variable a common exception is about, and what it held. */
public final class RuntimeMistakes {
  /** How Java names the variable that was null. */
  private static final Pattern NULL =
      Pattern.compile("because (the return value of )?\"([^\"]+)\" is null");

  private static final Pattern RANGE =
      Pattern.compile("(?i)index:? (-?\\d+)\\b.*(?:length|size):? (\\d+)");

  /** An array or a list, and the index that is asked of it. */
  private static final Pattern INDEXED =
      Pattern.compile(
          "([\\w.]+(?:\\[[^]\\[]+])*?)(?:\\[([^]\\[]+)]|\\.(?:get|remove)\\(([^()]+)\\))");

  private RuntimeMistakes() {}

  /** {@code code} is the line that threw it. */
  public static Optional<String> explain(Throwable thrown, String code) {
    String message = String.valueOf(thrown.getMessage());
    Matcher missing = NULL.matcher(message);
    Matcher range = RANGE.matcher(message);
    if (thrown instanceof NullPointerException) {
      return Optional.of(
          missing.find() && !missing.group(2).contains("<local")
              ? isNull(missing, code)
              : somethingIsNull());
    } else if (thrown instanceof IndexOutOfBoundsException && range.find()) {
      return Optional.of(outOfRange(range.group(1), Long.parseLong(range.group(2)), code));
    } else if (thrown instanceof ArithmeticException && message.contains("/ by zero")) {
      return Optional.of(
          "This line divides a whole number by 0. Check the number after the / or the % first.");
    } else if (thrown instanceof ConcurrentModificationException) {
      return Optional.of(
          "A list was changed while this loop went through it. To remove items, count down: for (int i = list.size() - 1; i >= 0; i--).");
    }
    return Optional.empty();
  }

  private static String isNull(Matcher missing, String code) {
    String name = missing.group(2).replaceAll("\\bthis(\\$\\d+)?\\.", "");
    if (missing.group(1) != null) {
      return name.replaceAll("\\(.*", "").replaceFirst(".*\\.", "")
          + "() has given null, which is no object, so nothing can be done with it.";
    }
    // If the line does not name it, it is a library's own variable.
    return Pattern.compile(UserLine.word(name.replaceAll("[.\\[].*", ""))).matcher(code).find()
        ? name
            + " is null, which means that it has no value yet. Give it one before this line runs, usually in setup(). If it was loaded from a file, check the file's name."
        : somethingIsNull();
  }

  private static String somethingIsNull() {
    return "Something on this line is null, which means that it has no value yet. Give it one in setup(). If it was loaded from a file, check the file's name.";
  }

  private static String outOfRange(String index, long length, String code) {
    String has =
        length == 0
            ? " is empty."
            : " has "
                + length
                + (length == 1
                    ? " item, whose index is 0."
                    : " items, whose indexes run from 0 to " + (length - 1) + ".");
    String bare =
        SourcePieces.blankOut(code, SourcePieces.Kind.COMMENT, SourcePieces.Kind.TEXT)
            .replaceAll("new \\w+(\\[[^]]*])+", "");
    List<MatchResult> uses = INDEXED.matcher(bare).results().toList();
    if (uses.stream().map(MatchResult::group).distinct().count() != 1 || bare.contains("][")) {
      return "An index on this line is " + index + ", but its array or list" + has;
    }
    String written = Objects.requireNonNullElse(uses.get(0).group(2), uses.get(0).group(3)).strip();
    return (written.equals(index) ? "The index" : written)
        + " is "
        + index
        + ", but "
        + uses.get(0).group(1)
        + has;
  }
}
