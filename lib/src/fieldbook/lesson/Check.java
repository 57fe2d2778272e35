package fieldbook.lesson;

import fieldbook.base.BadInput;
import fieldbook.base.Internal;
import fieldbook.base.Words;
import fieldbook.param.Param;
import fieldbook.param.Setting;
import fieldbook.stage.run.Declarations;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An exercise's test, such as "distance / r = 4 within 0.1", held against the running sketch.
 *
 * @param formula numbers, parameters and measures, joined by * and /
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

  void verify(Declarations declared) {
    value(
        name -> {
          Stream<String> numbers =
              declared.settings.all().stream().filter(Param.class::isInstance).map(Setting::name);
          List<String> known =
              Stream.of(
                      numbers,
                      declared.counters().keySet().stream(),
                      declared.measures.names().stream())
                  .flatMap(names -> names)
                  .toList();
          Names.check("measure", name, known);
          return 1;
        });
  }

  /** The formula's value now; NaN if the sketch has nothing to measure. */
  public double value(Declarations declared) {
    return value(name -> read(name, declared));
  }

  private static double read(String name, Declarations declared) {
    if (declared.settings.find(name).orElse(null) instanceof Param param) {
      return param.getAsDouble();
    }
    Map<String, Long> counters = declared.counters();
    return declared
        .measures
        .find(name)
        .map(DoubleSupplier::getAsDouble)
        .or(() -> Words.find(name, counters.keySet()).map(counters::get).map(Long::doubleValue))
        .orElse(Double.NaN);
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

  public boolean isMet(Declarations declared) {
    return Math.abs(value(declared) - wanted) <= tolerance;
  }
}
