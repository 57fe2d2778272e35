package fieldbook.internal.scene.formula;

import fieldbook.base.Dice;
import java.util.function.DoubleUnaryOperator;

/** The functions that shape motion: easing, keyframes and noise. */
final class Curves {
  private Curves() {}

  private static double unit(double x) {
    return Math.max(0, Math.min(1, x));
  }

  /** From 0 to 1, at rest at both ends. */
  static double ease(double x) {
    return easeIn(x) * (3 - 2 * unit(x));
  }

  static double easeIn(double x) {
    return unit(x) * unit(x);
  }

  /** The value at time {@code v[0]} among the pairs of time and value after it, in any order. */
  static double keys(double[] v, DoubleUnaryOperator easing) {
    int before = -1;
    int after = -1;
    for (int key = 1; key < v.length; key += 2) {
      if (v[key] <= v[0] && (before < 0 || v[key] >= v[before])) {
        before = key;
      } else if (v[key] > v[0] && (after < 0 || v[key] < v[after])) {
        after = key;
      }
    }
    if (before < 0 || after < 0) {
      return before == after ? Double.NaN : v[Math.max(before, after) + 1];
    }
    double share = easing.applyAsDouble((v[0] - v[before]) / (v[after] - v[before]));
    return v[before + 1] + (v[after + 1] - v[before + 1]) * share;
  }

  /** From 0 to 1: a fixed random value at each whole point, and an eased blend between them. */
  static double noise(double[] at) {
    Dice dice = new Dice();
    double sum = 0;
    for (int corner = 0; corner < 1 << at.length; corner++) {
      long point = 0;
      double weight = 1;
      for (int axis = 0; axis < at.length; axis++) {
        int up = corner >> axis & 1;
        double share = ease(at[axis] - Math.floor(at[axis]));
        point = point * 1_000_003 + (long) Math.floor(at[axis]) + up;
        weight *= up == 1 ? share : 1 - share;
      }
      sum += weight * dice.start(at.length, point).next();
    }
    return sum;
  }
}
