package fieldbook.internal.engine.lift;

import java.util.function.DoubleBinaryOperator;

/**
 * The range of each operation's result, from its operands'. Rounding never swaps two numbers, so
 * working out the ends as the samples are worked out gives bounds that hold exactly.
 */
final class IntervalRules {
  private static final double INFINITY = Range.INFINITY;

  private IntervalRules() {}

  /** With {@code same}, both operands are one step. */
  static void bound(Op op, Range a, Range b, boolean same, Range out) {
    boolean nan = a.nan || b.nan;
    switch (op) {
      case CONVERT -> out.set(a.low, a.high, nan);
      case ADD -> sum(a, b.low, b.high, nan, out);
      case SUBTRACT -> sum(a, -b.high, -b.low, nan, out);
      case MULTIPLY -> {
        if (same) {
          out.set(a.nearest() * a.nearest(), a.farthest() * a.farthest(), nan);
        } else {
          nan |= (a.holdsInfinity() && b.holdsZero()) || (b.holdsInfinity() && a.holdsZero());
          out.span(a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high, nan);
        }
      }
      case DIVIDE -> {
        nan |= (a.holdsZero() && b.holdsZero()) || (a.holdsInfinity() && b.holdsInfinity());
        out.span(a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high, nan);
        if (b.straddles()) {
          out.open(nan);
        }
      }
      case NEGATE -> out.set(-a.high, -a.low, nan);
      case ABS -> out.set(a.nearest(), a.farthest(), nan);
      case MIN -> out.set(Math.min(a.low, b.low), Math.min(a.high, b.high), nan);
      case MAX -> out.set(Math.max(a.low, b.low), Math.max(a.high, b.high), nan);
      case SQRT ->
          out.set(
              Math.sqrt(Math.max(-0.0, a.low)),
              Math.sqrt(Math.max(-0.0, a.high)),
              nan || a.low < 0);
      case LESS -> out.set(a.high < b.low && !nan ? 1 : 0, a.low < b.high ? 1 : 0, false);
      case AT_MOST -> out.set(a.high <= b.low && !nan ? 1 : 0, a.low <= b.high ? 1 : 0, false);
      case EQUAL ->
          out.set(
              !nan && (same || (a.high <= b.low && b.high <= a.low)) ? 1 : 0,
              a.low <= b.high && b.low <= a.high ? 1 : 0,
              false);
      default -> function(op, a, b, nan, out);
    }
  }

  private static void sum(Range a, double low, double high, boolean nan, Range out) {
    out.set(a.low + low, a.high + high, nan);
    if ((a.high == INFINITY && low == -INFINITY) || (a.low == -INFINITY && high == INFINITY)) {
      out.open(true);
    }
  }

  private static void function(Op op, Range a, Range b, boolean nan, Range out) {
    switch (op) {
      case SIN, COS -> wave(a, op == Op.COS ? 1 : 0, out);
      case TAN -> {
        wave(a, 1, out);
        if (out.holdsZero()) {
          out.open(out.nan);
        } else {
          monotone(op, a, -INFINITY, INFINITY, out);
        }
      }
      case ASIN, ACOS -> monotone(op, a, -1, 1, out);
      case LOG, LOG10 -> monotone(op, a, 0, INFINITY, out);
      case LOG1P -> monotone(op, a, -1, INFINITY, out);
      case ATAN, SINH, TANH, EXPM1, CBRT -> monotone(op, a, -INFINITY, INFINITY, out);
      case EXP -> {
        monotone(op, a, -INFINITY, INFINITY, out);
        out.low = Math.max(0, out.low);
      }
      case COSH, HYPOT -> {
        out.set(
            op.function.applyAsDouble(a.nearest(), b.nearest()),
            op.function.applyAsDouble(a.farthest(), b.farthest()),
            nan);
        out.widen();
        out.low = Math.max(0, out.low);
        out.high = nan ? INFINITY : out.high; // hypot(NaN, infinity) is infinity.
      }
      case SIGNUM, FLOOR, CEIL, RINT -> corners(op, a, b, nan, out);
      case COPYSIGN -> {
        boolean either = b.straddles() || b.nan;
        out.span(
            Math.copySign(a.nearest(), b.low),
            Math.copySign(a.farthest(), b.low),
            either ? -a.farthest() : Math.copySign(a.nearest(), b.high),
            either ? a.farthest() : Math.copySign(a.nearest(), b.high),
            a.nan);
      }
      case ATAN2 -> {
        // Off the cut along the negative x axis, a box's extreme angles are at its corners.
        corners(op, a, b, nan, out);
        if (a.holdsZero() && b.low <= 0) {
          out.set(-Math.PI, Math.PI, nan);
        }
        out.widen();
      }
      case POW -> power(a, b, nan, out);
      case REMAINDER -> remainder(a, b, nan, out);
      default -> whole(op, a, b, out);
    }
  }

  private static void corners(Op op, Range a, Range b, boolean nan, Range out) {
    DoubleBinaryOperator f = op.function;
    double first = f.applyAsDouble(a.low, b.low);
    double last = f.applyAsDouble(a.high, b.high);
    boolean line = op.arity == 1 || b.isPoint() && !b.holdsZero();
    out.span(
        first,
        last,
        line ? first : f.applyAsDouble(a.low, b.high),
        line ? last : f.applyAsDouble(a.high, b.low),
        nan);
  }

  /**
   * For a function that only rises or only falls from {@code from} to {@code to}, and is NaN
   * outside.
   */
  private static void monotone(Op op, Range a, double from, double to, Range out) {
    double first = op.function.applyAsDouble(Math.max(from, Math.min(to, a.low)), 0);
    double last = op.function.applyAsDouble(Math.max(from, Math.min(to, a.high)), 0);
    out.span(first, last, first, last, a.nan || a.low < from || a.high > to);
    out.widen();
  }

  /** A sine, so many quarter turns on. It peaks at an odd number of those. */
  private static void wave(Range a, int quarters, Range out) {
    out.set(-1, 1, a.nan || a.holdsInfinity());
    if (a.high - a.low < 2 * Math.PI && a.farthest() < FastMath.WIDEST) {
      double first = FastMath.sine(a.low, quarters);
      double last = FastMath.sine(a.high, quarters);
      int from = (int) Math.ceil(a.low * (2 / Math.PI) - 1e-9) + quarters;
      int passed = (int) Math.floor(a.high * (2 / Math.PI) + 1e-9) + quarters - from;
      out.high =
          (1 - from & 3) <= passed ? 1 : Math.min(1, Math.max(first, last) + 2 * FastMath.ERROR);
      out.low =
          (3 - from & 3) <= passed ? -1 : Math.max(-1, Math.min(first, last) - 2 * FastMath.ERROR);
    }
  }

  private static void power(Range a, Range b, boolean nan, Range out) {
    boolean whole = b.isPoint() && b.low == Math.rint(b.low) && Double.isFinite(b.low);
    if (whole && b.low % 2 != 0) {
      corners(Op.POW, a, b, nan, out);
      if (b.low < 0 && a.straddles()) {
        out.open(nan);
      }
    } else if (whole || a.low > 0 || (b.isPoint() && Double.isFinite(b.low) && a.low > -INFINITY)) {
      // An even power sees only the size, and a fractional one is NaN below 0.
      double least = whole ? a.nearest() : Math.max(0, a.low);
      double most = whole ? a.farthest() : Math.max(0, a.high);
      double first = Math.pow(least, b.low);
      double last = Math.pow(most, b.high);
      out.span(
          first,
          last,
          b.isPoint() ? first : Math.pow(least, b.high),
          b.isPoint() ? last : Math.pow(most, b.low),
          nan || (!whole && a.low < 0) || b.holdsInfinity());
      out.widen();
      out.low = Math.max(-0.0, out.low);
    } else {
      out.open(true);
    }
    out.widen();
    if (nan) {
      // pow(NaN, 0) is 1.
      out.set(Math.min(1, out.low), Math.max(1, out.high), true);
    }
  }

  /** It has the sign of a, and rises with it until a passes a multiple of b. */
  private static void remainder(Range a, Range b, boolean nan, Range out) {
    double most = Math.min(a.farthest(), b.farthest());
    out.set(
        a.low > 0 ? 0 : -most, a.high < 0 ? -0.0 : most, nan || a.holdsInfinity() || b.holdsZero());
    if (b.isPoint()
        && !out.nan
        && a.high - a.low < 0.999 * b.farthest()
        && a.low % b.low <= a.high % b.low
        && !a.holdsZero()) {
      out.set(a.low % b.low, a.high % b.low, false);
    } else if (a.farthest() < b.nearest()) {
      out.set(a.low, a.high, out.nan);
    }
  }

  /** The operations on ints. */
  private static void whole(Op op, Range a, Range b, Range out) {
    out.set(Integer.MIN_VALUE, Integer.MAX_VALUE, false);
    boolean narrow = a.high - a.low < Math.abs(b.low);
    switch (op) {
      case TO_INT, ROUND -> {
        corners(op, a, b, false, out);
        out.set(
            a.nan ? Math.min(0, out.low) : out.low,
            a.nan ? Math.max(0, out.high) : out.high,
            false);
      }
      case WRAP, INT_MULTIPLY -> {
        if (a.farthest() * (op == Op.WRAP ? 1 : b.farthest()) <= Integer.MAX_VALUE) {
          corners(op, a, b, false, out);
        }
      }
      case INT_DIVIDE, FLOORDIV -> {
        if (a.low > Integer.MIN_VALUE) {
          corners(op, a, b, false, out);
        }
      }
      case INT_REMAINDER, FLOORMOD -> {
        double first = op.function.applyAsDouble(a.low, b.low);
        double last = op.function.applyAsDouble(a.high, b.low);
        boolean unbroken = narrow && last - first == a.high - a.low;
        Range signed = op == Op.FLOORMOD ? b : a;
        out.set(
            unbroken ? first : signed.low < 0 ? 1 - b.farthest() : 0,
            unbroken ? last : signed.high > 0 ? b.farthest() - 1 : 0,
            false);
      }
      default -> {
        if (op == Op.AND && (a.low >= 0 || b.low >= 0)) {
          out.set(
              0, Math.min(a.low >= 0 ? a.high : INFINITY, b.low >= 0 ? b.high : INFINITY), false);
        }
      }
    }
    if (a.isPoint() && b.isPoint()) {
      corners(op, a, b, false, out);
    }
  }
}
