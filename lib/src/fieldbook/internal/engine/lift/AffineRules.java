package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.SurfaceTape.Kind;
import fieldbook.internal.engine.lift.SurfaceTape.Step;
import java.util.Objects;

/** Affine arithmetic: each step's {@link AffineForm}, from those of its operands. One thread's. */
final class AffineRules {
  /** Room for the rounding of doubles, as a share. */
  private static final double ROUNDING = 1e-10;

  final AffineForm[] forms;
  private final StepDerivatives derivatives = new StepDerivatives();
  private final AffineForm zero = new AffineForm();
  private final AffineForm difference = new AffineForm();
  private final Angles angles = new Angles();
  private final double[] box = new double[6];
  private Vec3 centre = Vec3.ZERO;
  private double half;

  AffineRules(int slots) {
    forms = new AffineForm[slots];
    for (int i = 0; i < slots; i++) {
      forms[i] = new AffineForm();
    }
    zero.constant(0);
  }

  /** Sets the cube, by its centre and half its side. */
  void over(Vec3 middle, double halfSide) {
    centre = middle;
    half = halfSide;
  }

  void apply(Step step) {
    AffineForm out = forms[step.out()];
    AffineForm a = forms[step.a()];
    AffineForm b = forms[step.b()];
    Range p = a.range;
    Range q = b.range;
    switch (step.kind()) {
      case PLANE -> plane(step, out);
      case SCALE -> scale(a, step.factor(), step.offset(), out);
      case SUM -> sum(step, a, b, out);
      case LENGTH -> length(a, b, step.factor() == 0 ? zero : forms[step.c()], out);
      case MULTIPLY -> {
        IntervalRules.bound(Op.MULTIPLY, p, q, false, out.range);
        out.combine(b.centre, a, a.centre, b, -a.centre * b.centre, a.radius() * b.radius());
      }
      case SQUARE -> {
        out.range.set(p.nearest() * p.nearest(), p.farthest() * p.farthest(), p.nan);
        double bulge = (p.high - p.low) * (p.high - p.low) / 8;
        out.combine(p.low + p.high, a, 0, a, -p.low * p.high - bulge, bulge);
      }
      case SQRT, ABS -> {
        IntervalRules.bound(step.kind() == Kind.ABS ? Op.ABS : Op.SQRT, p, p, true, out.range);
        tangent(step, a, a, out);
      }
      case MIN, MAX, CORNER, BLEND -> {
        // These never fall when an operand rises.
        double low = derivatives.apply(step, p.low, q.low);
        double high = derivatives.apply(step, p.high, q.high);
        out.range.between(low, high, p.nan || q.nan);
        if (step.kind() == Kind.CORNER) {
          tangent(step, a, b, out);
        } else {
          choice(step, a, b, out);
        }
      }
      case SINE -> sine(step, a, out);
      case ATAN2 -> angle(a, b, 0, out);
      default -> applyRare(step, a, b, out);
    }
    out.narrow();
  }

  private void applyRare(Step step, AffineForm a, AffineForm b, AffineForm out) {
    switch (step.kind()) {
      case SELECT -> {
        Range then = b.range;
        Range otherwise = forms[step.c()].range;
        out.range.span(
            then.low, then.high, otherwise.low, otherwise.high, then.nan || otherwise.nan);
        out.flatten();
      }
      case STAIR -> {
        IntervalRules.bound(step.op(), a.range, zero.range, false, out.range);
        out.flatten();
      }
      case TABLE -> {
        double[] bounds = operandBox(step);
        Objects.requireNonNull(step.table()).bound(bounds);
        out.range.set(bounds[0], bounds[1], false);
        out.flatten();
      }
      default -> {
        IntervalRules.bound(step.op(), a.range, b.range, step.a() == step.b(), out.range);
        if (out.range.isPoint() || out.range.holdsInfinity()) {
          out.flatten();
        } else {
          tangent(step, a, b, out);
          out.certain = false; // It may bend both ways.
        }
      }
    }
  }

  /** The least and the greatest of each of a table's three operands. */
  double[] operandBox(Step step) {
    for (int axis = 0; axis < 3; axis++) {
      Range range = forms[axis == 0 ? step.a() : axis == 1 ? step.b() : step.c()].range;
      box[2 * axis] = range.nan ? -Range.INFINITY : range.low;
      box[2 * axis + 1] = range.nan ? Range.INFINITY : range.high;
    }
    return box;
  }

  private void plane(Step step, AffineForm out) {
    if (step.isConstant()) {
      out.constant(step.offset());
      return;
    }
    out.centre =
        step.alongX() * centre.x()
            + step.alongY() * centre.y()
            + step.alongZ() * centre.z()
            + step.offset();
    out.x = step.alongX() * half;
    out.y = step.alongY() * half;
    out.z = step.alongZ() * half;
    out.error = 0;
    out.error = ROUNDING * (Math.abs(out.centre) + Math.abs(step.offset()) + out.radius());
    out.certain = true;
    out.range.open(!Double.isFinite(out.error));
  }

  static void scale(AffineForm a, double factor, double offset, AffineForm out) {
    out.range.between(factor * a.range.low + offset, factor * a.range.high + offset, a.range.nan);
    out.combine(factor, a, 0, a, offset, 0);
  }

  private static void sum(Step step, AffineForm a, AffineForm b, AffineForm out) {
    double p = step.factor();
    double q = step.second();
    double lowA = p * (p < 0 ? a.range.high : a.range.low);
    double highA = p * (p < 0 ? a.range.low : a.range.high);
    double lowB = q * (q < 0 ? b.range.high : b.range.low);
    double highB = q * (q < 0 ? b.range.low : b.range.high);
    // Infinity less infinity is NaN.
    boolean nan =
        a.range.nan || b.range.nan || Double.isNaN(lowA + highB) || Double.isNaN(highA + lowB);
    out.range.between(lowA + lowB + step.offset(), highA + highB + step.offset(), nan);
    out.combine(p, a, q, b, step.offset(), 0);
  }

  /**
   * Let u be the direction of the vector (a, b, c) at the cube's centre. Its part along u is
   * linear, and its part across u adds to the length by Pythagoras's theorem.
   */
  private static void length(AffineForm a, AffineForm b, AffineForm c, AffineForm out) {
    out.range.set(
        Math.sqrt(squares(a.range.nearest(), b.range.nearest(), c.range.nearest())),
        Math.sqrt(squares(a.range.farthest(), b.range.farthest(), c.range.farthest())),
        a.range.nan || b.range.nan || c.range.nan);
    double inverse = 1 / Math.sqrt(squares(a.centre, b.centre, c.centre));
    out.combine(a.centre * inverse, a, b.centre * inverse, b, 0, 0);
    out.combine(1, out, c.centre * inverse, c, 0, 0);
    // These are the dot products of the moves across u that steps along x, y and z make.
    double xx = squares(a.x, b.x, c.x) - out.x * out.x;
    double yy = squares(a.y, b.y, c.y) - out.y * out.y;
    double zz = squares(a.z, b.z, c.z) - out.z * out.z;
    double xy = a.x * a.y + b.x * b.y + c.x * c.y - out.x * out.y;
    double yz = a.y * a.z + b.y * b.z + c.y * c.z - out.y * out.z;
    double zx = a.z * a.x + b.z * b.x + c.z * c.x - out.z * out.x;
    double mixed = Math.abs(xy) + Math.abs(yz) + Math.abs(zx);
    double across =
        Math.sqrt(Math.abs(xx + yy + zz) + 2 * mixed)
            + Math.sqrt(squares(a.error, b.error, c.error));
    double along = out.centre - out.radius();
    double bulge = (Math.sqrt(along * along + across * across) - along) / 2;
    out.centre += bulge;
    out.error += bulge + ROUNDING * out.centre;
  }

  private static double squares(double x, double y, double z) {
    return x * x + y * y + z * z;
  }

  /**
   * Follows the tangent at the middle of the operands' ranges. A function that bends only one way
   * is farthest from its tangent at a corner of those ranges.
   */
  private void tangent(Step step, AffineForm a, AffineForm b, AffineForm out) {
    double least = step.kind() == Kind.SQRT ? Math.max(0, a.range.low) : a.range.low;
    double p = (least + a.range.high) / 2;
    double q = (b.range.low + b.range.high) / 2;
    double value = derivatives.apply(step, p, q);
    double byA = derivatives.byA;
    double byB = derivatives.byB;
    double offset = value - byA * p - byB * q;
    double below = 0;
    double above = 0;
    for (int corner = 0; corner < (step.a() == step.b() ? 2 : 4); corner++) {
      double first = (corner & 1) == 0 ? least : a.range.high;
      double second = corner == 0 || corner == 3 ? b.range.low : b.range.high;
      double gap = derivatives.apply(step, first, second) - (byA * first + byB * second + offset);
      below = Math.min(below, gap);
      above = Math.max(above, gap);
    }
    out.combine(byA, a, byB, b, offset + (below + above) / 2, (above - below) / 2);
  }

  /** The range of a less b. It is narrow where the two rise and fall together. */
  Range differenceOf(AffineForm a, AffineForm b) {
    difference.range.set(a.range.low - b.range.high, a.range.high - b.range.low, false);
    difference.combine(1, a, -1, b, 0, 0);
    difference.narrow();
    return difference.range;
  }

  /** A min, a max or a blend is b, plus a function of a less b that bends only one way. */
  private void choice(Step step, AffineForm a, AffineForm b, AffineForm out) {
    Range gap = differenceOf(a, b);
    double middle = (gap.low + gap.high) / 2;
    double value = derivatives.apply(step, middle, 0);
    double slope = derivatives.byA;
    double offset = value - slope * middle;
    double first = derivatives.apply(step, gap.low, 0) - (slope * gap.low + offset);
    double last = derivatives.apply(step, gap.high, 0) - (slope * gap.high + offset);
    double farthest = Math.abs(first) > Math.abs(last) ? first : last;
    out.combine(slope, a, 1 - slope, b, offset + farthest / 2, Math.abs(farthest) / 2);
  }

  /** Taylor's formula, whose third term is at most {@code reach} cubed over 6. */
  private void sine(Step step, AffineForm a, AffineForm out) {
    int quarters = (int) step.offset();
    double reach = (a.range.high - a.range.low) / 2;
    if (!(reach < 1.2)) {
      IntervalRules.bound(quarters == 0 ? Op.SIN : Op.COS, a.range, a.range, true, out.range);
      out.flatten();
      return;
    }
    double middle = a.range.low + reach;
    double value = angles.wave(middle, quarters);
    double slope = angles.slope(quarters);
    double bulge = -value * reach * reach / 4;
    double slack = Math.abs(bulge) + reach * reach * reach / 6 + ROUNDING;
    out.combine(slope, a, 0, a, value + bulge - slope * middle, slack);
    double rise = Math.abs(slope) * reach + slack;
    double low = value + bulge - rise;
    double high = value + bulge + rise;
    out.range.set(low < -1 ? -1 : low, high > 1 ? 1 : high, a.range.nan);
  }

  /** Whether atan2(y, x) jumps from -PI to PI in the cube, but is smooth on each side. */
  static boolean crossesCut(AffineForm y, AffineForm x) {
    return y.range.holdsZero() && x.range.high < 0;
  }

  /**
   * Bounds atan2(y, x).
   *
   * @param side 1 or -1 to go on smoothly from that side of the cut, and otherwise 0
   */
  static void angle(AffineForm y, AffineForm x, int side, AffineForm out) {
    double nearest = y.range.nearest() * y.range.nearest() + x.range.nearest() * x.range.nearest();
    out.range.set(-Math.PI, Math.PI, y.range.nan || x.range.nan);
    if (nearest == 0 || (side == 0 && crossesCut(y, x))) {
      out.flatten();
      return;
    }
    double q = (y.range.low + y.range.high) / 2;
    double p = (x.range.low + x.range.high) / 2;
    double value = side == 0 ? Angles.atan2(q, p) : Angles.atan2(-q, -p) + side * Math.PI;
    double up = y.range.high - q;
    double across = x.range.high - p;
    // Its second derivative is at most 1 over the squared distance from the origin.
    double slack = (up * up + across * across) / (2 * nearest) + ROUNDING;
    double squared = p * p + q * q;
    out.combine(p / squared, y, -q / squared, x, value, slack);
    if (side != 0) {
      out.range.open(out.range.nan);
    }
  }
}
