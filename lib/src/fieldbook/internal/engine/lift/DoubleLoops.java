package fieldbook.internal.engine.lift;

import java.util.function.DoubleBinaryOperator;

/** The same as {@link FloatLoops}, for doubles and the ints that they hold. */
final class DoubleLoops {
  private DoubleLoops() {}

  static void run(Op op, double[] a, double[] b, double[] out, int n) {
    switch (op) {
      case ADD -> add(a, b, out, n);
      case SUBTRACT -> subtract(a, b, out, n);
      case MULTIPLY -> multiply(a, b, out, n);
      case DIVIDE -> divide(a, b, out, n);
      case MIN -> min(a, b, out, n);
      case MAX -> max(a, b, out, n);
      case ABS -> abs(a, out, n);
      case SQRT -> sqrt(a, out, n);
      default -> oneByOne(op.function, a, b, out, n);
    }
  }

  /** Neighbouring points often share their operands. */
  private static void oneByOne(
      DoubleBinaryOperator function, double[] a, double[] b, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      int back = i >= 1 && repeats(a, b, i, 1) ? 1 : i >= 4 && repeats(a, b, i, 4) ? 4 : 0;
      out[i] = back > 0 ? out[i - back] : function.applyAsDouble(a[i], b[i]);
    }
  }

  private static boolean repeats(double[] a, double[] b, int i, int back) {
    return Double.compare(a[i], a[i - back]) == 0 && Double.compare(b[i], b[i - back]) == 0;
  }

  private static void add(double[] a, double[] b, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] + b[i];
    }
  }

  private static void subtract(double[] a, double[] b, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] - b[i];
    }
  }

  private static void multiply(double[] a, double[] b, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] * b[i];
    }
  }

  private static void divide(double[] a, double[] b, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] / b[i];
    }
  }

  private static void min(double[] a, double[] b, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Math.min(a[i], b[i]);
    }
  }

  private static void max(double[] a, double[] b, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Math.max(a[i], b[i]);
    }
  }

  private static void abs(double[] a, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Math.abs(a[i]);
    }
  }

  private static void sqrt(double[] a, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Math.sqrt(a[i]);
    }
  }

  static void widen(float[] a, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i];
    }
  }

  static void narrow(double[] a, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = (float) a[i];
    }
  }

  static void select(float[] condition, double[] then, double[] otherwise, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = condition[i] == 1 ? then[i] : otherwise[i];
    }
  }
}
