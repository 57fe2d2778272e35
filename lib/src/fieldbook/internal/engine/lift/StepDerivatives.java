package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.lift.SurfaceTape.Step;

/**
 * Works out a step that is not linear, with its derivative by each of two operands. One thread's.
 */
final class StepDerivatives {
  /** For an operation with no rule here, the step of a central difference, as a share. */
  private static final double NUDGE = 1e-6;

  /** The derivatives by the first and the second operand, from the last call. */
  double byA;

  double byB;

  double apply(Step step, double a, double b) {
    return switch (step.kind()) {
      case MULTIPLY -> result(a * b, b, a);
      case SQUARE -> result(a * a, 2 * a, 0);
      case SQRT -> {
        double root = Math.sqrt(a);
        yield result(root, root > 0 ? 0.5 / root : 0, 0);
      }
      case ABS -> a < 0 ? result(-a, -1, 0) : result(a, 1, 0);
      case MIN -> either(a <= b || Double.isNaN(a), a, b);
      case MAX -> greater(a, b);
      case CORNER -> {
        double length = Math.sqrt(a * a + b * b);
        yield a > 0 && b > 0 ? result(length, a / length, b / length) : greater(a, b);
      }
      case BLEND -> {
        double width = step.factor();
        double share = 0.5 + (a - b) / (2 * width);
        yield Math.abs(a - b) < width
            ? result(blend(a, b, width), share, 1 - share)
            : greater(a, b);
      }
      case ATAN2 -> {
        double squared = a * a + b * b + Double.MIN_NORMAL;
        yield result(Angles.atan2(a, b), b / squared, -a / squared);
      }
      case STAIR -> result(step.op().function.applyAsDouble(a, 0), 0, 0);
      default -> applyOther(step.op(), a, b);
    };
  }

  /** See {@link SurfaceTape.Kind#BLEND}. */
  static double blend(double a, double b, double width) {
    double near = width - Math.abs(a - b);
    return (a > b ? a : b) + (near > 0 ? near * near / (4 * width) : 0);
  }

  private double applyOther(Op op, double a, double b) {
    double value = op.function.applyAsDouble(a, b);
    return switch (op) {
      case DIVIDE -> result(value, 1 / b, -value / b);
      case EXP -> result(value, value, 0);
      case POW -> result(value, b * Math.pow(a, b - 1), a > 0 ? value * Math.log(a) : 0);
      case COPYSIGN -> result(value, value == a ? 1 : -1, 0);
      default -> {
        if (op.compareTo(Op.TO_INT) >= 0) {
          yield result(value, 0, 0);
        }
        double da = NUDGE * (Math.abs(a) + NUDGE);
        double db = NUDGE * (Math.abs(b) + NUDGE);
        double riseA = op.function.applyAsDouble(a + da, b) - op.function.applyAsDouble(a - da, b);
        double riseB = op.function.applyAsDouble(a, b + db) - op.function.applyAsDouble(a, b - db);
        yield result(value, riseA / (2 * da), riseB / (2 * db));
      }
    };
  }

  private double greater(double a, double b) {
    return either(a >= b || Double.isNaN(a), a, b);
  }

  private double either(boolean first, double a, double b) {
    return first ? result(a, 1, 0) : result(b, 0, 1);
  }

  private double result(double value, double first, double second) {
    byA = first;
    byB = second;
    return value;
  }
}
