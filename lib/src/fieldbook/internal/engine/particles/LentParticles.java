package fieldbook.internal.engine.particles;

import fieldbook.particles.Particle;
import java.util.stream.Stream;

/** One particle for each thread, to fill in and hand to a user's force or sprite. */
final class LentParticles {
  /**
   * Unused particles lie between those in use. If two threads wrote to one line of the processor's
   * cache, each would keep taking it from the other, and they would be slower than one.
   */
  private static final int SPACING = 4;

  private final Particle[] particles;

  LentParticles(int threads) {
    particles =
        Stream.generate(Particle::new).limit(SPACING * (threads + 1L)).toArray(Particle[]::new);
  }

  Particle of(int worker) {
    return particles[SPACING * (worker + 1)];
  }
}
