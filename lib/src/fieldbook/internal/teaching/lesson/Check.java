package fieldbook.internal.teaching.lesson;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.formula.Formula;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A test of a sketch's parameters and measures: "distance / r = 4 within 0.1", or any condition.
 *
 * @param wanted empty for a condition
 */
public record Check(String formula, String wanted, double tolerance) {
  /** Whether it holds, and what was read. */
  public record Result(boolean met, String reading) {}

  private static final Pattern NEAR = Pattern.compile("([^=]+)=([^=]+?)\\swithin\\s(.+)");
  private static final Pattern MATCHES = Pattern.compile("(?i)[^=<>]+\\smatches(\\s[^=]*)?");

  /** What the stage's effects count and measure. A sketch that lacks one gives no number for it. */
  private static final List<String> BUILT_IN =
      List.of(
          "triangles vertices cellsVisited samplesTaken particles r distance kept sum light-x height envelope lift"
              .split(" "));

  /** Whether a check's text asks for the teacher's result, which only an exercise has. */
  public static boolean isMatch(String text) {
    return MATCHES.matcher(text).matches();
  }

  public static Check parse(String text) {
    Matcher parts = NEAR.matcher(text);
    if (parts.matches()) {
      return new Check(
          parts.group(1).strip(),
          parts.group(2).strip(),
          Words.parse("the tolerance", parts.group(3)));
    } else if (!text.matches(".*[<=>].*") || text.matches(".*\\swithin\\b.*")) {
      throw malformed(text);
    }
    return new Check(text, "", 0);
  }

  private static BadInput malformed(String text) {
    return new BadInput(
        "a check is written like 'distance / r = 4 within 0.1', 'energy < 3' or 'ease(0..1) matches', not "
            + Words.quote(text));
  }

  private static Formula read(String text, Readings readings) {
    Stream<String> lacking =
        BUILT_IN.stream().filter(name -> Words.find(name, readings.names()).isEmpty());
    return new Formula(text, Stream.concat(readings.names().stream(), lacking).toList());
  }

  /** The built-in measures that it names and the readings lack. */
  List<String> lacking(Readings readings) {
    return Stream.of(formula, wanted)
        .filter(side -> !side.isEmpty())
        .flatMap(side -> read(side, readings).names().stream())
        .filter(name -> Words.find(name, readings.names()).isEmpty())
        .toList();
  }

  /** Refuses a name that is neither among the readings nor built in. */
  public Result against(Readings readings) {
    Formula left = read(formula, readings);
    double value = left.value(readings::get);
    if (!wanted.isEmpty()) {
      double goal = read(wanted, readings).value(readings::get);
      return new Result(Math.abs(value - goal) <= tolerance, reading(formula, value));
    } else if (!left.isCondition()) {
      throw malformed(formula);
    }
    return new Result(
        value == 1,
        left.names().stream()
            .map(name -> reading(name, readings.get(name)))
            .collect(Collectors.joining(", ")));
  }

  private static String reading(String name, double value) {
    return name + (Double.isNaN(value) ? " cannot be measured" : " is " + Words.brief(value));
  }
}
