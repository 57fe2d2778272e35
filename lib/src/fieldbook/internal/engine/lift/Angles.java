package fieldbook.internal.engine.lift;

import java.util.stream.IntStream;

/**
 * Sines and angles for the adaptive mesher, right to about 11 digits and much sooner than Math's.
 * One thread's.
 */
final class Angles {
  private static final int STEPS = 64;
  private static final double[] ARC_TANGENTS =
      IntStream.rangeClosed(0, STEPS).mapToDouble(n -> Math.atan((double) n / STEPS)).toArray();

  /** A formula that turns a point asks for a sine and a cosine of one angle, so they are kept. */
  private double angle;

  private double sine;
  private double cosine = 1;

  /** The sine of an angle, or with 1 quarter turn its cosine. */
  double wave(double wanted, int quarters) {
    if (wanted != angle) {
      turnTo(wanted);
    }
    return quarters == 0 ? sine : cosine;
  }

  private void turnTo(double wanted) {
    boolean near = Math.abs(wanted) < FastMath.WIDEST;
    angle = wanted;
    sine = near ? FastMath.sine(wanted, 0) : Math.sin(wanted);
    cosine = near ? FastMath.sine(wanted, 1) : Math.cos(wanted);
  }

  /** The slope of the last {@link #wave}. */
  double slope(int quarters) {
    return quarters == 0 ? cosine : -sine;
  }

  /** The nearest angle in a table, turned on by a series for the rest. */
  static double atan2(double y, double x) {
    double up = Math.abs(y);
    double across = Math.abs(x);
    double ratio = up > across ? across / up : up / across;
    if (!(ratio > 0)) {
      return Math.atan2(y, x);
    }
    int step = (int) (ratio * STEPS + 0.5);
    double known = (double) step / STEPS;
    double rest = (ratio - known) / (1 + ratio * known);
    double square = rest * rest;
    double eighth = ARC_TANGENTS[step] + rest * (1 + square * (square * 0.2 - 1.0 / 3));
    double quarter = up > across ? Math.PI / 2 - eighth : eighth;
    return Math.copySign(x < 0 ? Math.PI - quarter : quarter, y);
  }
}
