package fieldbook.internal.engine.particles;

import fieldbook.internal.engine.base.Loop;
import fieldbook.internal.engine.base.Reflect;
import fieldbook.particles.Particle;
import java.lang.invoke.VarHandle;

/**
 * The loop that a particle lives in, which the built-in emitters and forces fit their motion to.
 */
final class ParticleLoop {
  private static final VarHandle LOOP = Reflect.privateField(Particle.class, "loop", Loop.class);

  private ParticleLoop() {}

  static Loop of(Particle particle) {
    return (Loop) LOOP.get(particle);
  }

  @SuppressWarnings("ReferenceEquality") // Storing an equal loop again would do no harm.
  static void set(Particle particle, Loop loop) {
    // Storing a reference costs far more than reading one, and this is called for each particle.
    if (of(particle) != loop) {
      LOOP.set(particle, loop);
    }
  }
}
