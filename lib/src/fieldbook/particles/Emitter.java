package fieldbook.particles;

import fieldbook.base.Dice;
import fieldbook.internal.engine.particles.StandardEmitter;
import fieldbook.internal.engine.particles.SurfaceEmitter;
import fieldbook.mesh.Mesh;
import java.util.function.Supplier;

/**
 * Where a new particle starts, and which way it flies. The swarm then multiplies that velocity by
 * its speed. You can write your own as a lambda, such as {@code (p, dice) -> p.vy = dice.between(1,
 * 2)}.
 */
@FunctionalInterface
public interface Emitter {
  /** From the middle, in all directions. */
  Emitter POINT = StandardEmitter.POINT;

  /** Upward from the floor, in a narrow cone. */
  Emitter CONE = StandardEmitter.CONE;

  /** From a level ring, moving along it. */
  Emitter RING = StandardEmitter.RING;

  /** In bursts from random places, twice a second. */
  Emitter BURST = StandardEmitter.BURST;

  /** From two spiral arms that turn, as in a galaxy. */
  Emitter SPIRAL = StandardEmitter.SPIRAL;

  /** Nearly straight up, from anywhere on the floor. */
  Emitter ROCKET = StandardEmitter.ROCKET;

  /**
   * Returns an emitter that sends particles outward from all over a mesh. They take the mesh's
   * colours, if it has any.
   *
   * @param mesh the mesh, or a lambda that returns it
   */
  static Emitter on(Mesh mesh) {
    return on(() -> mesh);
  }

  /**
   * The same, for a mesh that changes. The lambda is called once in each step in which a particle
   * is born.
   */
  static Emitter on(Supplier<Mesh> mesh) {
    return new SurfaceEmitter(mesh);
  }

  /**
   * Sets up a new particle.
   *
   * @param particle the particle, which starts at rest in the middle
   * @param dice where to get random numbers; use only these, so that a replay gives the same
   *     particles
   */
  void launch(Particle particle, Dice dice);
}
