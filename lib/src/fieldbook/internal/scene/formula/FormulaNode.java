package fieldbook.internal.scene.formula;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;

/** A part of a formula: its value, given the value of each name. */
interface FormulaNode {
  double value(ToDoubleFunction<String> names);

  static FormulaNode constant(double value) {
    return names -> value;
  }

  static FormulaNode infix(String sign, FormulaNode left, FormulaNode right) {
    DoubleBinaryOperator operator = operator(sign);
    return names -> operator.applyAsDouble(left.value(names), right.value(names));
  }

  /** 1 < x < 2 means what it does on paper: that each comparison holds. */
  static FormulaNode chain(List<String> signs, List<FormulaNode> terms) {
    List<DoubleBinaryOperator> tests = signs.stream().map(FormulaNode::operator).toList();
    return names -> {
      double all = 1;
      double left = terms.get(0).value(names);
      for (int i = 0; i < tests.size(); i++) {
        double right = terms.get(i + 1).value(names);
        all *= tests.get(i).applyAsDouble(left, right);
        left = right;
      }
      return all;
    };
  }

  private static DoubleBinaryOperator operator(String sign) {
    return switch (sign) {
      case "+" -> (a, b) -> a + b;
      case "-" -> (a, b) -> a - b;
      case "*" -> (a, b) -> a * b;
      case "/" -> (a, b) -> a / b;
      case "%" -> (a, b) -> a % b;
      case "^" -> Math::pow;
      case "<" -> truth((a, b) -> a < b);
      case "<=" -> truth((a, b) -> a <= b);
      case ">" -> truth((a, b) -> a > b);
      case ">=" -> truth((a, b) -> a >= b);
      case "=", "==" -> truth(FormulaNode::isSame);
      case "!=", "<>" -> truth((a, b) -> !isSame(a, b));
      case "&&" -> truth((a, b) -> a != 0 && b != 0);
      case "||" -> truth((a, b) -> a != 0 || b != 0);
      default -> throw new IllegalArgumentException(sign);
    };
  }

  /** So that 0.1 + 0.2 = 0.3. */
  private static boolean isSame(double a, double b) {
    return a == b || Math.abs(a - b) <= 1e-12 * Math.min(Math.abs(a), Math.abs(b));
  }

  private static DoubleBinaryOperator truth(BiPredicate<Double, Double> test) {
    return (a, b) -> Double.isNaN(a) || Double.isNaN(b) ? Double.NaN : test.test(a, b) ? 1 : 0;
  }
}
