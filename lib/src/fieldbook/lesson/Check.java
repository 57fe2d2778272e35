package fieldbook.lesson;

import fieldbook.base.BadInput;
import fieldbook.base.Internal;
import fieldbook.base.Words;
import fieldbook.stage.Act;
import java.util.function.ToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An exercise's test, such as "distance / r = 4 within 0.1", held against the running sketch.
 *
 * @param formula numbers, parameters and {@link Measures}, joined by * and /
 */
@Internal
public record Check(String formula, double wanted, double tolerance) {
  private static final Pattern FORM = Pattern.compile("(.+?)=(.+?)\\swithin\\s(.+)");
  private static final Pattern FACTOR = Pattern.compile("([*/]?)([^*/]*)");

  public static Check parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw new BadInput(
          "a check is written like 'distance / r = 4 within 0.1', not " + Words.quote(text));
    }
    return new Check(
        parts.group(1).strip(),
        Words.parse("the wanted value", parts.group(2)),
        Words.parse("the tolerance", parts.group(3)));
  }

  void verify(Act act) {
    value(
        name -> {
          Words.pick("measure", name, Measures.names(act));
          return 1;
        });
  }

  /** The formula's value now; NaN if the sketch has nothing to measure. */
  public double value(Act act) {
    return value(name -> Measures.of(name, act));
  }

  private double value(ToDoubleFunction<String> measure) {
    double product = 1;
    for (MatchResult factor :
        FACTOR.matcher(formula).results().filter(found -> !found.group().isEmpty()).toList()) {
      String word = factor.group(2).strip();
      double value =
          word.matches("[-+.\\d].*") ? Words.parse("a factor", word) : measure.applyAsDouble(word);
      product = factor.group(1).equals("/") ? product / value : product * value;
    }
    return product;
  }

  public boolean isMet(Act act) {
    return Math.abs(value(act) - wanted) <= tolerance;
  }
}
