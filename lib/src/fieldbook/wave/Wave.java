package fieldbook.wave;

import fieldbook.internal.engine.base.Limits;
import java.util.function.DoubleUnaryOperator;

/**
 * The rings round a stone, at progress p: swell(p) · envelope(r/R) · sin(2π(r/wavelength + 1 - p))
 * out to R = waves · wavelength, and flat beyond.
 *
 * @param envelope how the height dies away, from the middle (0) to the rim (1)
 * @param swell how it grows and sinks, from the drop (0) to the end (1)
 */
public record Wave(
    double wavelength, double waves, DoubleUnaryOperator envelope, DoubleUnaryOperator swell) {
  public Wave {
    Limits.check("wavelength", wavelength, 1e-6, 1e9);
    Limits.check("waves", waves, 0, 1e9);
  }

  /** R, the distance at which the rings end. */
  public double reach() {
    return waves * wavelength;
  }

  /** The height of rings of amplitude 1, straight from the formula. */
  public double height(double r, double progress) {
    return r < reach()
        ? swell.applyAsDouble(progress)
            * envelope.applyAsDouble(r / reach())
            * Math.sin(2 * Math.PI * (r / wavelength + 1 - progress))
        : 0;
  }
}
