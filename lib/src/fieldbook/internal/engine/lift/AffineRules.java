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
  private final Range zero = new Range();
  private final double[] box = new double[6];
  private Vec3 centre = Vec3.ZERO;
  private double half;

  AffineRules(int slots) {
    forms = new AffineForm[slots];
    for (int i = 0; i < slots; i++) {
      forms[i] = new AffineForm();
    }
    zero.point(0);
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
      case ADD -> {
        IntervalRules.bound(Op.ADD, p, q, false, out.range);
        out.combine(1, a, 1, b, 0, 0);
      }
      case SUBTRACT -> {
        IntervalRules.bound(Op.SUBTRACT, p, q, false, out.range);
        out.combine(1, a, -1, b, 0, 0);
      }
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
        out.range.span(low, high, low, high, p.nan || q.nan);
        tangent(step, a, b, out);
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
        IntervalRules.bound(step.op(), a.range, zero, false, out.range);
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
    double first = factor * a.range.low + offset;
    double last = factor * a.range.high + offset;
    out.range.span(first, last, first, last, a.range.nan);
    out.combine(factor, a, 0, a, offset, 0);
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

  /** Taylor's formula, whose third term is at most {@code reach} cubed over 6. */
  private static void sine(Step step, AffineForm a, AffineForm out) {
    int quarters = (int) step.offset();
    IntervalRules.bound(quarters == 0 ? Op.SIN : Op.COS, a.range, a.range, true, out.range);
    double reach = (a.range.high - a.range.low) / 2;
    if (!(reach < 1.2)) {
      out.flatten();
      return;
    }
    double middle = a.range.low + reach;
    double value = StepDerivatives.sine(middle, quarters);
    double slope = StepDerivatives.sine(middle, quarters + 1);
    double bulge = -value * reach * reach / 4;
    double slack = Math.abs(bulge) + reach * reach * reach / 6 + ROUNDING;
    out.combine(slope, a, 0, a, value + bulge - slope * middle, slack);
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
    double value = side == 0 ? Math.atan2(q, p) : Math.atan2(-q, -p) + side * Math.PI;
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
