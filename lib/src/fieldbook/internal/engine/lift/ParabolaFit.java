package fieldbook.internal.engine.lift;

import java.util.function.DoubleUnaryOperator;

/**
 * Replaces a function of one step by a parabola over that step's range, and finds how far apart the
 * two can be. The range of the result is left as it is. One thread's.
 */
final class ParabolaFit {
  /** Chebyshev's points: a parabola that meets a curve here and at 0 strays least between them. */
  private static final double NODE = Math.sqrt(3) / 2;

  /** The samples are where a cubic would stray most. Other curves stray a little more nearby. */
  private static final double ROOM_BETWEEN_SAMPLES = 1.25;

  private DoubleUnaryOperator function = t -> t;
  private double middle;
  private double reach;
  private double value;
  private double slope;
  private double bend;

  /** The least and the greatest of the function less the parabola. */
  private double below;

  private double above;

  /** The error is an estimate, unless the function is as tame as a square root. */
  void sampled(DoubleUnaryOperator wanted, double low, double high) {
    through(wanted, low, high);
    compareAt(-reach / 2);
    compareAt(reach / 2);
    below *= ROOM_BETWEEN_SAMPLES;
    above *= ROOM_BETWEEN_SAMPLES;
  }

  /**
   * A blend with 0 is level, then a parabola, and then has a slope of 1. In each of those parts, it
   * strays most where the fit has the same slope.
   */
  void blend(double width, double low, double high) {
    through(t -> StepDerivatives.blend(t, 0, width), low, high);
    compareAt(-slope / (2 * bend));
    compareAt((slope - 0.5 - middle / (2 * width)) / (1 / (2 * width) - 2 * bend));
    compareAt((1 - slope) / (2 * bend));
  }

  private void through(DoubleUnaryOperator wanted, double low, double high) {
    function = wanted;
    reach = (high - low) / 2;
    middle = low + reach;
    double step = NODE * reach;
    double before = function.applyAsDouble(middle - step);
    double after = function.applyAsDouble(middle + step);
    value = function.applyAsDouble(middle);
    slope = (after - before) / (2 * step);
    bend = (after + before - 2 * value) / (2 * step * step);
    below = 0;
    above = 0;
    compareAt(-reach);
    compareAt(reach);
  }

  private void compareAt(double fromMiddle) {
    double t = Math.abs(fromMiddle) < reach ? fromMiddle : Math.copySign(reach, fromMiddle);
    double gap = function.applyAsDouble(middle + t) - (value + (slope + bend * t) * t);
    below = Math.min(below, gap);
    above = Math.max(above, gap);
  }

  /** Puts the last fit into a form, as a function of the operand, and returns its slope there. */
  double writeTo(QuadraticForm out, QuadraticForm operand) {
    out.parabola(operand, middle, value + (below + above) / 2, slope, bend);
    out.error += (above - below) / 2;
    return slope + 2 * bend * (operand.centre - middle);
  }
}
