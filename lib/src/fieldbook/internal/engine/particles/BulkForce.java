package fieldbook.internal.engine.particles;

import fieldbook.particles.Force;
import fieldbook.particles.Particle;
import java.util.function.DoubleSupplier;

/** A force that works on a run of a pool's arrays at once, in loops that vectorise. */
public final class BulkForce implements Force {
  /** Pushes the particles from {@code from} up to {@code to}. */
  public interface Push {
    void apply(ParticleArrays pool, int from, int to, float strength, float seconds);
  }

  private final DoubleSupplier source;
  private final Push push;
  private float strength;

  public BulkForce(DoubleSupplier source, Push push) {
    this.source = source;
    this.push = push;
  }

  /** The strength may be the user's code, so it is read once a step, before any thread starts. */
  void readStrength() {
    strength = (float) source.getAsDouble();
  }

  void push(ParticleArrays pool, int from, int to, float seconds) {
    push.apply(pool, from, to, strength, seconds);
  }

  @Override
  public void push(Particle particle, float seconds) {
    ParticleArrays one = new ParticleArrays();
    one.time = particle.time;
    one.loopTime = particle.time;
    one.loop = ParticleLoop.of(particle);
    one.add(particle, particle.time - particle.age);
    push.apply(one, 0, 1, (float) source.getAsDouble(), seconds);
    int id = particle.id;
    one.get(0, particle).id = id;
  }
}
