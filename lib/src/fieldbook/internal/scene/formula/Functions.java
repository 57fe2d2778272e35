package fieldbook.internal.scene.formula;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;

/** All that a formula can call. */
final class Functions {
  /**
   * @param takes whether it can be given so many numbers
   * @param wants the same in words
   */
  record Function(IntPredicate takes, String wants, ToDoubleFunction<double[]> body) {}

  private static final Map<String, Function> BY_NAME = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  static {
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
    exactly(2, "atan2", v -> Math.atan2(v[0], v[1]));
    exactly(2, "pow", v -> Math.pow(v[0], v[1]));
    add(
        "min",
        count -> count >= 2,
        "two numbers or more",
        v -> Arrays.stream(v).min().orElseThrow());
    add(
        "max",
        count -> count >= 2,
        "two numbers or more",
        v -> Arrays.stream(v).max().orElseThrow());
    exactly(3, "if", v -> Double.isNaN(v[0]) ? v[0] : v[v[0] != 0 ? 1 : 2]);
    one("fract", x -> x - Math.floor(x));
    one("sign", Math::signum);
    one("radians", Math::toRadians);
    one("degrees", Math::toDegrees);
    one("ease", Curves::ease);
    one("easein", Curves::easeIn);
    one("easeout", x -> 1 - Curves.easeIn(1 - x));
    exactly(3, "smoothstep", v -> Curves.ease((v[2] - v[0]) / (v[1] - v[0])));
    exactly(3, "lerp", v -> v[0] + (v[1] - v[0]) * v[2]);
    exactly(5, "map", v -> v[3] + (v[4] - v[3]) * (v[0] - v[1]) / (v[2] - v[1]));
    for (String name : List.of("clamp", "constrain")) {
      exactly(3, name, v -> Math.max(v[1], Math.min(v[2], v[0])));
    }
    add("noise", count -> count >= 1 && count <= 3, "one, two or three numbers", Curves::noise);
    keys("keys", x -> x);
    keys("easekeys", Curves::ease);
  }

  private Functions() {}

  private static void add(
      String name, IntPredicate takes, String wants, ToDoubleFunction<double[]> body) {
    BY_NAME.put(name, new Function(takes, wants, body));
  }

  private static void exactly(int arity, String name, ToDoubleFunction<double[]> body) {
    add(name, count -> count == arity, arity == 1 ? "one number" : arity + " numbers", body);
  }

  private static void one(String name, DoubleUnaryOperator body) {
    exactly(1, name, v -> body.applyAsDouble(v[0]));
  }

  private static void keys(String name, DoubleUnaryOperator easing) {
    add(
        name,
        count -> count >= 3 && count % 2 == 1,
        "the time and then pairs of time and value, as in " + name + "(t, 0,1, 2,5)",
        v -> Curves.keys(v, easing));
  }

  static Optional<Function> named(String name) {
    return Optional.ofNullable(BY_NAME.get(name));
  }

  static Set<String> names() {
    return BY_NAME.keySet();
  }
}
