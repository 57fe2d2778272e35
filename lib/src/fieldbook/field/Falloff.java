package fieldbook.field;

import fieldbook.internal.engine.field.DecreasingFalloff;
import fieldbook.internal.engine.field.StandardFalloff;
import java.io.Serializable;

/**
 * How a ball's influence fades with distance. The built-in ones are all 1 at the ball's radius.
 *
 * <p>A lambda's bytecode is read, as a {@link Field}'s is, and every method can then skip space.
 * One that cannot be read is sampled everywhere, unless {@link #decreasing} vouches for it.
 */
@FunctionalInterface
public interface Falloff extends Serializable {
  /** r / d. */
  Falloff INVERSE = StandardFalloff.INVERSE;

  /** r / (|dx| + |dy| + |dz|). */
  Falloff DIAMOND = StandardFalloff.DIAMOND;

  /** r² / d². */
  Falloff INVERSE_SQUARE = StandardFalloff.INVERSE_SQUARE;

  /** (16/9)(1 - d²/4r²)² out to 2r, and nothing beyond. */
  Falloff COMPACT = StandardFalloff.COMPACT;

  float at(float distance, float radius);

  /** The same formula, with the promise that it never grows with distance. */
  static Falloff decreasing(Falloff formula) {
    return (DecreasingFalloff) formula::at;
  }
}
