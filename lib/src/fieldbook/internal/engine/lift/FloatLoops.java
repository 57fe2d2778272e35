package fieldbook.internal.engine.lift;

/**
 * One operation over many floats. Each loop is a method of its own, simple enough for the JIT
 * compiler to vectorise.
 */
final class FloatLoops {
  /** Added to a float and taken off again, this rounds it to a whole number. */
  private static final float ROUNDER = 0x1.8p23f;

  private FloatLoops() {}

  /** Returns false if there is no loop for it. */
  static boolean run(Op op, float[] a, float[] b, float[] out, int n) {
    switch (op) {
      case ADD -> add(a, b, out, n);
      case SUBTRACT -> subtract(a, b, out, n);
      case MULTIPLY -> multiply(a, b, out, n);
      case DIVIDE -> divide(a, b, out, n);
      case MIN -> min(a, b, out, n);
      case MAX -> max(a, b, out, n);
      case NEGATE -> scale(a, -1, out, n);
      case ABS -> abs(a, out, n);
      case SQRT -> sqrt(a, out, n);
      case LESS, AT_MOST -> compare(a, b, op == Op.AT_MOST, out, n);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** The same where one operand is a constant: the second, or if {@code leading} the first. */
  static boolean run(Op op, float[] a, float constant, boolean leading, float[] out, int n) {
    switch (op) {
      case ADD -> shift(a, constant, out, n);
      case MULTIPLY -> scale(a, constant, out, n);
      case MIN -> atMost(a, constant, out, n);
      case MAX -> atLeast(a, constant, out, n);
      case SUBTRACT -> {
        if (leading) {
          takeFrom(a, constant, out, n);
        } else {
          shift(a, -constant, out, n);
        }
      }
      case DIVIDE -> {
        if (leading) {
          divideInto(a, constant, out, n);
        } else {
          divideBy(a, constant, out, n);
        }
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private static void add(float[] a, float[] b, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] + b[i];
    }
  }

  private static void subtract(float[] a, float[] b, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] - b[i];
    }
  }

  private static void multiply(float[] a, float[] b, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] * b[i];
    }
  }

  private static void divide(float[] a, float[] b, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] / b[i];
    }
  }

  private static void min(float[] a, float[] b, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Math.min(a[i], b[i]);
    }
  }

  private static void max(float[] a, float[] b, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Math.max(a[i], b[i]);
    }
  }

  private static void abs(float[] a, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Math.abs(a[i]);
    }
  }

  private static void sqrt(float[] a, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = (float) Math.sqrt(a[i]);
    }
  }

  private static void shift(float[] a, float k, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] + k;
    }
  }

  private static void scale(float[] a, float k, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] * k;
    }
  }

  private static void takeFrom(float[] a, float k, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = k - a[i];
    }
  }

  private static void divideBy(float[] a, float k, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = a[i] / k;
    }
  }

  private static void divideInto(float[] a, float k, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = k / a[i];
    }
  }

  private static void atMost(float[] a, float k, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Math.min(a[i], k);
    }
  }

  private static void atLeast(float[] a, float k, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = Math.max(a[i], k);
    }
  }

  static void square(float[] a, float offset, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = (a[i] + offset) * (a[i] + offset);
    }
  }

  static void addSquare(float[] a, float offset, float[] to, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = to[i] + (a[i] + offset) * (a[i] + offset);
    }
  }

  static void addScaled(float[] a, float k, float[] to, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = to[i] + a[i] * k;
    }
  }

  static void addProduct(float[] a, float[] b, float[] to, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = to[i] + a[i] * b[i];
    }
  }

  private static void compare(float[] a, float[] b, boolean orEqual, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = (orEqual ? a[i] <= b[i] : a[i] < b[i]) ? 1 : 0;
    }
  }

  static void select(float[] condition, float[] then, float[] otherwise, float[] out, int n) {
    for (int i = 0; i < n; i++) {
      out[i] = condition[i] == 1 ? then[i] : otherwise[i];
    }
  }

  /** A sine to about six places, of an angle and so many quarter turns. */
  static void roughSine(float[] angle, int quarters, float[] out, int n) {
    float ahead = quarters * 0.25f;
    for (int i = 0; i < n; i++) {
      float turns = angle[i] * 0.15915494f + ahead;
      out[i] = turns - (turns + ROUNDER - ROUNDER);
    }
    for (int i = 0; i < n; i++) {
      // The sine of half a turn less an angle is that angle's.
      out[i] = (Math.abs(out[i] + 0.25f) - Math.abs(out[i] - 0.25f) - out[i]) * 6.2831855f;
    }
    for (int i = 0; i < n; i++) {
      float square = out[i] * out[i];
      out[i] *=
          1
              + square
                  * (-0.16666657f
                      + square * (0.008333017f + square * (-1.980662e-4f + square * 2.600054e-6f)));
    }
  }
}
