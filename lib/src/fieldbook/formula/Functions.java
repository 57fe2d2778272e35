package fieldbook.formula;

import com.ezylang.evalex.Expression;
import com.ezylang.evalex.config.FunctionDictionaryIfc;
import com.ezylang.evalex.data.EvaluationValue;
import com.ezylang.evalex.functions.FunctionIfc;
import com.ezylang.evalex.functions.FunctionParameterDefinition;
import com.ezylang.evalex.parser.Token;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * All that a formula can call. These replace the parser's own, which take degrees, and whose exact
 * decimals have no NaN and no bound on their time.
 */
final class Functions implements FunctionDictionaryIfc {
  /** A function of {@code arity} numbers, or with {@code orMore} of at least so many. */
  record Numeric(int arity, boolean orMore, ToDoubleFunction<double[]> body)
      implements FunctionIfc {
    @Override
    public List<FunctionParameterDefinition> getFunctionParameterDefinitions() {
      return Collections.nCopies(
          arity + (orMore ? 1 : 0), FunctionParameterDefinition.builder().build());
    }

    @Override
    public boolean hasVarArgs() {
      return orMore;
    }

    @Override
    public void validatePreEvaluation(Token token, EvaluationValue... values) {}

    @Override
    public EvaluationValue evaluate(Expression whole, Token token, EvaluationValue... values) {
      return whole.convertDoubleValue(
          body.applyAsDouble(
              Arrays.stream(values).mapToDouble(v -> v.getNumberValue().doubleValue()).toArray()));
    }
  }

  private final Map<String, FunctionIfc> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  Functions() {
    one("abs", Math::abs);
    one("sqrt", Math::sqrt);
    one("sq", x -> x * x);
    one("exp", Math::exp);
    one("log", Math::log);
    one("log10", Math::log10);
    one("floor", Math::floor);
    one("ceil", Math::ceil);
    one("round", x -> Math.floor(x + 0.5));
    one("sin", Math::sin);
    one("cos", Math::cos);
    one("tan", Math::tan);
    one("asin", Math::asin);
    one("acos", Math::acos);
    one("atan", Math::atan);
    addFunction("atan2", new Numeric(2, false, v -> Math.atan2(v[0], v[1])));
    addFunction("pow", new Numeric(2, false, v -> Math.pow(v[0], v[1])));
    addFunction("min", new Numeric(2, true, v -> Arrays.stream(v).min().orElseThrow()));
    addFunction("max", new Numeric(2, true, v -> Arrays.stream(v).max().orElseThrow()));
    addFunction("if", new Numeric(3, false, v -> Double.isNaN(v[0]) ? v[0] : v[v[0] != 0 ? 1 : 2]));
    one("fract", x -> x - Math.floor(x));
    one("sign", Math::signum);
    one("radians", Math::toRadians);
    one("degrees", Math::toDegrees);
    one("ease", Curves::ease);
    one("easein", Curves::easeIn);
    one("easeout", x -> 1 - Curves.easeIn(1 - x));
    addFunction(
        "smoothstep", new Numeric(3, false, v -> Curves.ease((v[2] - v[0]) / (v[1] - v[0]))));
    addFunction("lerp", new Numeric(3, false, v -> v[0] + (v[1] - v[0]) * v[2]));
    addFunction(
        "map", new Numeric(5, false, v -> v[3] + (v[4] - v[3]) * (v[0] - v[1]) / (v[2] - v[1])));
    addFunction("clamp", new Numeric(3, false, v -> Math.max(v[1], Math.min(v[2], v[0]))));
    addFunction("constrain", Objects.requireNonNull(byName.get("clamp")));
    addFunction("noise", new Numeric(1, true, Curves::noise));
    addFunction("keys", new Numeric(3, true, v -> Curves.keys(v, x -> x)));
    addFunction("easekeys", new Numeric(3, true, v -> Curves.keys(v, Curves::ease)));
  }

  private void one(String name, DoubleUnaryOperator body) {
    addFunction(name, new Numeric(1, false, v -> body.applyAsDouble(v[0])));
  }

  /** What is wrong with giving a function so many numbers, beyond what the parser checks. */
  static Optional<String> complaint(String function, int count) {
    String name = function.toLowerCase(Locale.ROOT);
    if (name.endsWith("keys") && count % 2 == 0) {
      return Optional.of(
          name
              + " takes the time and then pairs of time and value, as in "
              + name
              + "(t, 0,1, 2,5)");
    }
    return Optional.of("noise takes one, two or three numbers")
        .filter(text -> name.equals("noise") && count > 3);
  }

  Set<String> names() {
    return byName.keySet();
  }

  @Override
  public void addFunction(String name, FunctionIfc function) {
    byName.put(name, function);
  }

  @Override
  public @Nullable FunctionIfc getFunction(String name) {
    return byName.get(name);
  }
}
