package fieldbook.field;

import fieldbook.internal.engine.field.DecreasingFalloff;
import fieldbook.internal.engine.field.StandardFalloff;
import java.io.Serializable;

/**
 * How a ball's strength fades with distance. In the formulas here, d is the distance from the
 * ball's centre and r is its radius. Each built-in falloff gives 1 at the radius.
 *
 * <p>Your own falloff is a lambda, such as {@code (d, r) -> exp(2 * (r - d) / r)}. Fieldbook reads
 * its code, so that it can skip empty space. If the code cannot be read, every point is worked out,
 * which is slower. {@link #decreasing} avoids that.
 */
@FunctionalInterface
public interface Falloff extends Serializable {
  /** The formula r / d. It fades slowly, so balls melt together from far away. */
  Falloff INVERSE = StandardFalloff.INVERSE;

  /** The formula r / (|dx| + |dy| + |dz|). It makes diamonds in place of circles. */
  Falloff DIAMOND = StandardFalloff.DIAMOND;

  /** The formula r² / d². This is the usual choice. */
  Falloff INVERSE_SQUARE = StandardFalloff.INVERSE_SQUARE;

  /**
   * The formula (16/9)(1 - d²/4r²)², which reaches 0 at twice the radius and stays there. A ball
   * changes only its close neighbours, so this is the fastest for thousands of balls.
   */
  Falloff COMPACT = StandardFalloff.COMPACT;

  /**
   * Returns a ball's strength at some distance from it.
   *
   * @param distance how far the point is from the ball's centre
   * @param radius the ball's radius
   */
  float at(float distance, float radius);

  /**
   * Returns the same falloff, with your promise that it never grows with distance. If that promise
   * is false, parts of the picture may be missing.
   *
   * @param formula your own falloff
   */
  static Falloff decreasing(Falloff formula) {
    return (DecreasingFalloff) formula::at;
  }
}
