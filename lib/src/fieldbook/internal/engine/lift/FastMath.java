package fieldbook.internal.engine.lift;

import java.util.stream.IntStream;

/**
 * Sines and exponentials of floats, several times sooner than Math's and with the same bits. Each
 * is worked out in doubles with a known error, and Math is asked only if that leaves the float in
 * doubt.
 */
final class FastMath {
  /** No {@link #sine} is farther than this from the truth, up to an angle of {@link #WIDEST}. */
  static final double ERROR = 1e-11;

  static final double WIDEST = 2000;

  /** Added to a double, this leaves the nearest whole number in its lowest bits. */
  private static final double ROUNDER = 0x1.8p52;

  private static final double LN_2 = Math.log(2);
  private static final int STEPS = 256;
  private static final double[] SINES =
      IntStream.range(0, STEPS).mapToDouble(n -> Math.sin(2 * Math.PI * n / STEPS)).toArray();
  private static final double[] POWERS =
      IntStream.range(0, STEPS).mapToDouble(n -> Math.pow(2, (double) n / STEPS)).toArray();

  private FastMath() {}

  /**
   * The sine of an angle and so many quarter turns: the nearest in a table, turned on by the rest.
   */
  static double sine(double angle, int quarters) {
    double rounded = angle * (STEPS / (2 * Math.PI)) + ROUNDER;
    int step = (int) Double.doubleToRawLongBits(rounded) + quarters * (STEPS / 4);
    double rest = angle - (rounded - ROUNDER) * (2 * Math.PI / STEPS);
    double square = rest * rest;
    return SINES[step & STEPS - 1] * (1 + square * (square * (1.0 / 24) - 0.5))
        + SINES[step + STEPS / 4 & STEPS - 1]
            * (rest + rest * square * (square * (1.0 / 120) - 1.0 / 6));
  }

  static float sin(float angle) {
    double near = sine(angle, 0);
    float low = (float) (near - ERROR);
    return low == (float) (near + ERROR) && Math.abs(angle) < WIDEST
        ? low
        : (float) Math.sin(angle);
  }

  static float cos(float angle) {
    double near = sine(angle, 1);
    float low = (float) (near - ERROR);
    return low == (float) (near + ERROR) && Math.abs(angle) < WIDEST
        ? low
        : (float) Math.cos(angle);
  }

  static float exp(float x) {
    double rounded = x * (STEPS / LN_2) + ROUNDER;
    int step = (int) Double.doubleToRawLongBits(rounded);
    double rest = x - (rounded - ROUNDER) * (LN_2 / STEPS);
    double power =
        POWERS[step & STEPS - 1] * Double.longBitsToDouble((long) ((step >> 8) + 1023) << 52);
    double near = power * (1 + rest + rest * rest * (0.5 + rest * (1.0 / 6)));
    float low = (float) (near * (1 - ERROR));
    return low == (float) (near * (1 + ERROR)) && Math.abs(x) < 600 ? low : (float) Math.exp(x);
  }
}
