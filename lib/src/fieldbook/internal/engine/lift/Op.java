package fieldbook.internal.engine.lift;

import java.util.function.DoubleBinaryOperator;

/**
 * What one step of a {@link Tape} does. Each is defined on doubles. A step on floats rounds that
 * result, which for these is just what Java's own floats give. Ints are held in doubles.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lambdas hold nothing.
enum Op {
  INPUT(0, (a, b) -> a),
  CONSTANT(0, (a, b) -> a),
  /** From float to double, or back. */
  CONVERT(1, (a, b) -> a),
  ADD(2, (a, b) -> a + b),
  SUBTRACT(2, (a, b) -> a - b),
  MULTIPLY(2, (a, b) -> a * b),
  DIVIDE(2, (a, b) -> a / b),
  REMAINDER(2, (a, b) -> a % b),
  NEGATE(1, (a, b) -> -a),
  ABS(1, (a, b) -> Math.abs(a)),
  MIN(2, Math::min),
  MAX(2, Math::max),
  SQRT(1, (a, b) -> Math.sqrt(a)),

  /** These three give a float, 1 or 0. */
  LESS(2, (a, b) -> a < b ? 1 : 0),
  AT_MOST(2, (a, b) -> a <= b ? 1 : 0),
  EQUAL(2, (a, b) -> a == b ? 1 : 0),
  /** The second operand where the first is 1, and else the third. */
  SELECT(3, (a, b) -> b),
  /** A {@link Table}'s value. */
  LOOK_UP(3, (a, b) -> a),

  SIN(1, (a, b) -> Math.sin(a)),
  COS(1, (a, b) -> Math.cos(a)),
  TAN(1, (a, b) -> Math.tan(a)),
  ASIN(1, (a, b) -> Math.asin(a)),
  ACOS(1, (a, b) -> Math.acos(a)),
  ATAN(1, (a, b) -> Math.atan(a)),
  ATAN2(2, Math::atan2),
  SINH(1, (a, b) -> Math.sinh(a)),
  COSH(1, (a, b) -> Math.cosh(a)),
  TANH(1, (a, b) -> Math.tanh(a)),
  EXP(1, (a, b) -> Math.exp(a)),
  EXPM1(1, (a, b) -> Math.expm1(a)),
  LOG(1, (a, b) -> Math.log(a)),
  LOG10(1, (a, b) -> Math.log10(a)),
  LOG1P(1, (a, b) -> Math.log1p(a)),
  POW(2, Math::pow),
  CBRT(1, (a, b) -> Math.cbrt(a)),
  HYPOT(2, Math::hypot),
  COPYSIGN(2, Math::copySign),
  SIGNUM(1, (a, b) -> Math.signum(a)),
  FLOOR(1, (a, b) -> Math.floor(a)),
  CEIL(1, (a, b) -> Math.ceil(a)),
  RINT(1, (a, b) -> Math.rint(a)),
  ROUND(1, (a, b) -> (double) Math.round(a)),

  TO_INT(1, (a, b) -> (int) a),
  /** An int's sum or difference, or a long, cut to 32 bits. */
  WRAP(1, (a, b) -> (int) (long) a),
  INT_MULTIPLY(2, (a, b) -> (int) (((long) a) * ((long) b))),
  /** The divisor of these four is a constant other than 0. */
  INT_DIVIDE(2, (a, b) -> (int) (((long) a) / ((long) b))),
  INT_REMAINDER(2, (a, b) -> ((int) a) % ((int) b)),
  FLOORDIV(2, (a, b) -> Math.floorDiv((int) a, (int) b)),
  FLOORMOD(2, (a, b) -> Math.floorMod((int) a, (int) b)),
  AND(2, (a, b) -> (int) a & (int) b),
  OR(2, (a, b) -> (int) a | (int) b),
  XOR(2, (a, b) -> (int) a ^ (int) b),
  SHIFT_LEFT(2, (a, b) -> (int) a << (int) b),
  SHIFT_RIGHT(2, (a, b) -> (int) a >> (int) b),
  SHIFT_UNSIGNED(2, (a, b) -> (int) a >>> (int) b);

  final int arity;
  final DoubleBinaryOperator function;

  Op(int arity, DoubleBinaryOperator function) {
    this.arity = arity;
    this.function = function;
  }

  boolean compares() {
    return this == LESS || this == AT_MOST || this == EQUAL;
  }

  /** Whether -0 in place of 0 can change more of its result than the sign of a zero. */
  boolean readsSignOfZero() {
    return this == DIVIDE || this == ATAN2 || this == POW || this == COPYSIGN;
  }
}
