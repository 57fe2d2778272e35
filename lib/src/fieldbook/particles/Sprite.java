package fieldbook.particles;

import fieldbook.internal.engine.particles.StandardSprite;

/** A particle's look over its life. Drawing never changes the simulation. */
@FunctionalInterface
public interface Sprite {
  /** Small solid triangles. */
  Sprite TRIANGLES = StandardSprite.TRIANGLES;

  /** Additive spots that flare and fade. */
  Sprite GLOW = StandardSprite.GLOW;

  /** Additive lines that start white-hot and cool. */
  Sprite STREAKS = StandardSprite.STREAKS;

  /** Faint puffs that swell. */
  Sprite SMOKE = StandardSprite.SMOKE;

  /** Sets the particle's size, alpha and colour. The form must be the same for all of them. */
  Form style(Particle particle);
}
