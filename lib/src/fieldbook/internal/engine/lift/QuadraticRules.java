package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.SurfaceTape.Kind;
import fieldbook.internal.engine.lift.SurfaceTape.Step;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;

/**
 * Works out each step's {@link QuadraticForm} from those of its operands. Such forms are also known
 * as Taylor models. One thread's.
 */
final class QuadraticRules {
  /** Room for the rounding of doubles, as a share. */
  private static final double ROUNDING = 1e-10;

  /** A series about a vector is used only if that moves by less than this share of its length. */
  private static final double FARTHEST_MOVE = 0.7;

  /** Farther from its middle than this angle, a sine is not like a parabola. */
  private static final double WIDEST_ARC = 1.5;

  /** The steps that can make a bump. The rest only add steps up, or choose between them. */
  private static final Set<Kind> CURVED =
      EnumSet.of(Kind.MULTIPLY, Kind.SQUARE, Kind.SQRT, Kind.LENGTH, Kind.SINE, Kind.OTHER);

  final QuadraticForm[] forms;
  private final StepDerivatives derivatives = new StepDerivatives();
  private final ParabolaFit fit = new ParabolaFit();
  private final QuadraticForm zero = new QuadraticForm();
  private final QuadraticForm sum = new QuadraticForm();
  private final QuadraticForm along = new QuadraticForm();
  private final QuadraticForm across = new QuadraticForm();
  private final Angles angles = new Angles();
  private final double[] box = new double[6];
  private Vec3 centre = Vec3.ZERO;
  private double half;

  QuadraticRules(int slots) {
    forms = new QuadraticForm[slots];
    for (int i = 0; i < slots; i++) {
      forms[i] = new QuadraticForm();
    }
    zero.constant(0);
  }

  /** Sets the cube, by its centre and half its side. */
  void over(Vec3 middle, double halfSide) {
    centre = middle;
    half = halfSide;
  }

  void apply(Step step) {
    QuadraticForm out = forms[step.out()];
    QuadraticForm a = forms[step.a()];
    QuadraticForm b = forms[step.b()];
    switch (step.kind()) {
      case PLANE -> plane(step, out);
      case SCALE -> scale(a, step.factor(), step.offset(), out);
      case SUM -> sum(step.factor(), a, step.second(), b, step.offset(), out);
      case LENGTH -> length(a, b, step.factor() == 0 ? zero : forms[step.c()], out);
      case MULTIPLY, SQUARE -> {
        IntervalRules.bound(Op.MULTIPLY, a.range, b.range, step.a() == step.b(), out.range);
        out.scale(b.centre, a, -a.centre * b.centre, 0);
        out.add(a.centre, b);
        out.addProduct(1, a, b);
      }
      case ABS -> {
        out.range.set(a.range.nearest(), a.range.farthest(), a.range.nan);
        tangent(step, a, a, out);
      }
      case MIN, MAX, CORNER, BLEND -> choice(step, a, b, out);
      case SINE -> sine(step, a, out);
      case ATAN2 -> angle(a, b, 0, out);
      default -> applyRare(step, a, b, out);
    }
    out.narrow();
    if (CURVED.contains(step.kind())) {
      out.noteBumps();
    }
  }

  private void applyRare(Step step, QuadraticForm a, QuadraticForm b, QuadraticForm out) {
    switch (step.kind()) {
      case SQRT -> {
        IntervalRules.bound(Op.SQRT, a.range, a.range, true, out.range);
        fit.sampled(Math::sqrt, Math.max(0, a.range.low), a.range.high);
        fit.writeTo(out, a);
      }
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
      default -> other(step, a, b, out);
    }
  }

  /** Nothing is known of how such an operation bends, so its error is an estimate. */
  private void other(Step step, QuadraticForm a, QuadraticForm b, QuadraticForm out) {
    IntervalRules.bound(step.op(), a.range, b.range, step.a() == step.b(), out.range);
    if (out.range.isPoint() || out.range.holdsInfinity()) {
      out.flatten();
      return;
    }
    DoubleBinaryOperator function = step.op().function;
    if (step.op().arity == 1 || b.range.isPoint()) {
      fit.sampled(t -> function.applyAsDouble(t, b.centre), a.range.low, a.range.high);
      fit.writeTo(out, a);
    } else if (a.range.isPoint()) {
      fit.sampled(t -> function.applyAsDouble(a.centre, t), b.range.low, b.range.high);
      fit.writeTo(out, b);
    } else {
      tangent(step, a, b, out);
    }
    out.certain = false;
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

  private void plane(Step step, QuadraticForm out) {
    if (step.isConstant()) {
      out.constant(step.offset());
      return;
    }
    double middle = step.planeAt(centre);
    out.linear(middle, step.alongX() * half, step.alongY() * half, step.alongZ() * half, 0);
    out.error = ROUNDING * (Math.abs(middle) + Math.abs(step.offset()) + out.rise());
    out.range.open(!Double.isFinite(out.error));
  }

  static void scale(QuadraticForm a, double factor, double offset, QuadraticForm out) {
    out.range.between(factor * a.range.low + offset, factor * a.range.high + offset, a.range.nan);
    out.scale(factor, a, offset, 0);
  }

  private static void sum(
      double p, QuadraticForm a, double q, QuadraticForm b, double offset, QuadraticForm out) {
    double lowA = p * (p < 0 ? a.range.high : a.range.low);
    double highA = p * (p < 0 ? a.range.low : a.range.high);
    double lowB = q * (q < 0 ? b.range.high : b.range.low);
    double highB = q * (q < 0 ? b.range.low : b.range.high);
    // Infinity less infinity is NaN.
    boolean nan =
        a.range.nan || b.range.nan || Double.isNaN(lowA + highB) || Double.isNaN(highA + lowB);
    out.range.between(lowA + lowB + offset, highA + highB + offset, nan);
    out.scale(p, a, offset, 0);
    out.add(q, b);
  }

  /** The range of {@code a + sign * b}. It is narrow where their changes cancel out. */
  Range rangeOfSum(QuadraticForm a, int sign, QuadraticForm b) {
    sum(1, a, sign, b, 0, sum);
    sum.narrow();
    return sum.range;
  }

  /**
   * Say that the vector (a, b, c) has length r at the cube's centre, and then moves. The move along
   * it adds to its length. By Pythagoras's theorem, a small move across it adds about its square
   * over 2r.
   */
  private void length(QuadraticForm a, QuadraticForm b, QuadraticForm c, QuadraticForm out) {
    out.range.set(
        Math.sqrt(squares(a.range.nearest(), b.range.nearest(), c.range.nearest())),
        Math.sqrt(squares(a.range.farthest(), b.range.farthest(), c.range.farthest())),
        a.range.nan || b.range.nan || c.range.nan);
    double r = Math.sqrt(squares(a.centre, b.centre, c.centre));
    double inverse = 1 / r;
    double move = farthestMove(a, b, c);
    along.scale(a.centre * inverse, a, 0, ROUNDING * r);
    along.add(b.centre * inverse, b);
    along.add(c.centre * inverse, c);
    if (move < FARTHEST_MOVE * r) {
      // The rest of the series is in powers of move / r, and none of its factors is over a fifth.
      out.scale(1, along, 0, 0.2 * move * move * move * inverse / (r - move));
      out.addProduct(inverse / 2, a, a);
      out.addProduct(inverse / 2, b, b);
      out.addProduct(inverse / 2, c, c);
      out.addProduct(-inverse / 2, along, along);
    } else {
      double least = r - along.radius();
      double bulge = (Math.sqrt(least * least + move * move) - least) / 2;
      out.scale(1, along, bulge, bulge);
    }
  }

  /** How far the vector (a, b, c) can be from the vector of their centres. */
  private static double farthestMove(QuadraticForm a, QuadraticForm b, QuadraticForm c) {
    // Steps along x, y and z each make a move. These are the dot products of those moves.
    double own = squares(a.x, b.x, c.x) + squares(a.y, b.y, c.y) + squares(a.z, b.z, c.z);
    double mixed =
        Math.abs(a.x * a.y + b.x * b.y + c.x * c.y)
            + Math.abs(a.y * a.z + b.y * b.z + c.y * c.z)
            + Math.abs(a.z * a.x + b.z * b.x + c.z * c.x);
    return Math.sqrt(own + 2 * mixed)
        + Math.sqrt(squares(a.offLinear(), b.offLinear(), c.offLinear()));
  }

  private static double squares(double x, double y, double z) {
    return x * x + y * y + z * z;
  }

  /**
   * Follows the tangent at the middle of the operands' ranges. A function that bends only one way
   * is farthest from its tangent at a corner of those ranges. Returns its slope by a.
   */
  private double tangent(Step step, QuadraticForm a, QuadraticForm b, QuadraticForm out) {
    double p = (a.range.low + a.range.high) / 2;
    double q = (b.range.low + b.range.high) / 2;
    double value = derivatives.apply(step, p, q);
    double byA = derivatives.byA;
    double byB = derivatives.byB;
    double offset = value - byA * p - byB * q;
    double below = 0;
    double above = 0;
    for (int corner = 0; corner < (a.equals(b) ? 2 : 4); corner++) {
      double first = (corner & 1) == 0 ? a.range.low : a.range.high;
      double second = corner == 0 || corner == 3 ? b.range.low : b.range.high;
      double gap = derivatives.apply(step, first, second) - (byA * first + byB * second + offset);
      below = Math.min(below, gap);
      above = Math.max(above, gap);
    }
    out.scale(byA, a, offset + (below + above) / 2, (above - below) / 2);
    out.add(byB, b);
    return byA;
  }

  private void choice(Step step, QuadraticForm a, QuadraticForm b, QuadraticForm out) {
    if (step.kind() == Kind.CORNER && a.range.low > 0 && b.range.low > 0) {
      length(a, b, zero, out);
      return;
    }
    // These never fall when an operand rises.
    double low = derivatives.apply(step, a.range.low, b.range.low);
    double high = derivatives.apply(step, a.range.high, b.range.high);
    out.range.between(low, high, a.range.nan || b.range.nan);
    if (step.kind() == Kind.CORNER) {
      tangent(step, a, b, out);
      return;
    }
    // A min, a max or a blend is b, plus the same function of a less b and 0.
    Range gap = rangeOfSum(a, -1, b);
    double share;
    if (step.kind() == Kind.BLEND) {
      fit.blend(step.factor(), gap.low, gap.high);
      share = fit.writeTo(out, sum);
    } else {
      share = tangent(step, sum, zero, out);
    }
    // Adding b counts its error twice, where really a and b share the result between them.
    out.add(1, b);
    if (sum.rise() > 0) {
      out.error -= (1 + Math.abs(share) - Math.abs(1 - share)) * b.error;
    }
  }

  /**
   * With t as the angle from the middle, it is {@code value * cos(t) + slope * sin(t)}. The third
   * and fourth powers in their series are replaced by the lower powers that fit them best.
   */
  private void sine(Step step, QuadraticForm a, QuadraticForm out) {
    int quarters = (int) step.offset();
    double reach = (a.range.high - a.range.low) / 2;
    if (!(reach < WIDEST_ARC)) {
      IntervalRules.bound(quarters == 0 ? Op.SIN : Op.COS, a.range, a.range, true, out.range);
      out.flatten();
      return;
    }
    double middle = a.range.low + reach;
    double value = angles.wave(middle, quarters);
    double slope = angles.slope(quarters);
    double square = reach * reach;
    double slack =
        Math.abs(slope) * square * reach * (1.0 / 24 + square / 120)
            + Math.abs(value) * square * square * (1.0 / 96 + square / 720)
            + ROUNDING;
    out.parabola(a, middle, value, slope * (1 - square / 8), value * (square / 24 - 0.5));
    out.error += slack;
    double drop = value * square / 4;
    double rise = Math.abs(slope) * reach + Math.abs(drop) + ROUNDING;
    double low = value - drop - rise;
    double high = value - drop + rise;
    out.range.set(low < -1 ? -1 : low, high > 1 ? 1 : high, a.range.nan);
  }

  /** Whether atan2(y, x) jumps from -PI to PI in the cube, but is smooth on each side. */
  static boolean crossesCut(QuadraticForm y, QuadraticForm x) {
    return y.range.holdsZero() && x.range.high < 0;
  }

  /**
   * Bounds atan2(y, x). Measure the vector's move in lengths of the vector. It then turns by about
   * the move across it, less the product of that and the move along it.
   *
   * @param side 1 or -1 to go on smoothly from that side of the cut, and otherwise 0
   */
  void angle(QuadraticForm y, QuadraticForm x, int side, QuadraticForm out) {
    double p = x.centre;
    double q = y.centre;
    double squared = p * p + q * q;
    double move = farthestMove(x, y, zero) / Math.sqrt(squared);
    out.range.set(-Math.PI, Math.PI, y.range.nan || x.range.nan);
    if (!(move < FARTHEST_MOVE) || (side == 0 && y.range.holdsZero() && x.range.low <= 0)) {
      out.flatten();
      return;
    }
    along.scale(p / squared, x, 0, 0);
    along.add(q / squared, y);
    across.scale(p / squared, y, 0, 0);
    across.add(-q / squared, x);
    double value = side == 0 ? Angles.atan2(q, p) : Angles.atan2(-q, -p) + side * Math.PI;
    // The rest of the series is in powers of the move, and none of its factors is over a third.
    out.scale(1, across, value, move * move * move / (3 * (1 - move)) + ROUNDING);
    out.addProduct(-1, along, across);
    if (side != 0) {
      out.range.open(out.range.nan);
    }
  }
}
