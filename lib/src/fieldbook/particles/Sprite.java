package fieldbook.particles;

import fieldbook.internal.engine.particles.StandardSprite;

/**
 * How a particle looks during its life. It never changes how the particle moves. You can write your
 * own as a lambda.
 */
@FunctionalInterface
public interface Sprite {
  /** Small solid triangles. */
  Sprite TRIANGLES = StandardSprite.TRIANGLES;

  /** Spots of light that flare up and fade. */
  Sprite GLOW = StandardSprite.GLOW;

  /** Lines of light that start white and then cool. */
  Sprite STREAKS = StandardSprite.STREAKS;

  /** Faint puffs that grow. */
  Sprite SMOKE = StandardSprite.SMOKE;

  /**
   * Sets a particle's {@code size}, {@code alpha} and {@code color}, and returns its form. The form
   * must be the same for all the particles.
   *
   * @param particle the particle that is about to be drawn
   */
  Form style(Particle particle);
}
