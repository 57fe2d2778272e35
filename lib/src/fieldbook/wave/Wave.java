package fieldbook.wave;

import fieldbook.internal.engine.base.Limits;
import java.util.function.DoubleUnaryOperator;

/**
 * The shape of the rings round a stone. At a distance r and a progress p, their height is swell(p)
 * · envelope(r / R) · sin(2π(r / wavelength + 1 - p)). They end at R = waves · wavelength.
 *
 * @param wavelength the distance from one ring to the next, usually 0.1 to 0.4
 * @param waves how many rings there are, usually 3 to 12
 * @param envelope a lambda for their height from the middle (0) to the rim (1), such as {@code u ->
 *     1 - u}
 * @param swell a lambda for their height from the fall (0) to the end (1), such as {@code p -> 1 -
 *     p}
 */
public record Wave(
    double wavelength, double waves, DoubleUnaryOperator envelope, DoubleUnaryOperator swell) {
  public Wave {
    Limits.check("wavelength", wavelength, 1e-6, 1e9);
    Limits.check("waves", waves, 0, 1e9);
  }

  /** Returns the distance at which the rings end. */
  public double reach() {
    return waves * wavelength;
  }

  /**
   * Returns the height of rings whose amplitude is 1, straight from the formula.
   *
   * @param r the distance from the stone
   * @param progress from 0 when the stone falls to 1 when its rings have gone
   */
  public double height(double r, double progress) {
    return r < reach()
        ? swell.applyAsDouble(progress)
            * envelope.applyAsDouble(r / reach())
            * Math.sin(2 * Math.PI * (r / wavelength + 1 - progress))
        : 0;
  }
}
