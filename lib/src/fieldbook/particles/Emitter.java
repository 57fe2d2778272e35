package fieldbook.particles;

import fieldbook.base.Dice;
import fieldbook.internal.engine.particles.StandardEmitter;
import fieldbook.internal.engine.particles.SurfaceEmitter;
import fieldbook.mesh.Mesh;
import java.util.function.Supplier;

/** Gives a newborn its place and velocity. The swarm then multiplies the velocity by its speed. */
@FunctionalInterface
public interface Emitter {
  /** From the middle, in all directions. */
  Emitter POINT = StandardEmitter.POINT;

  /** Upward from the floor, in a narrow cone. */
  Emitter CONE = StandardEmitter.CONE;

  /** From a level ring, moving along it. */
  Emitter RING = StandardEmitter.RING;

  /** Twice a second, all that are due at once, from a random place. */
  Emitter BURST = StandardEmitter.BURST;

  /** Along two turning spiral arms, in orbit. */
  Emitter SPIRAL = StandardEmitter.SPIRAL;

  /** Nearly straight up, from anywhere on the floor. */
  Emitter ROCKET = StandardEmitter.ROCKET;

  /** From all over a mesh's surface, outward, in the mesh's colours if it has any. */
  static Emitter on(Mesh mesh) {
    return on(() -> mesh);
  }

  /** The same for a mesh that changes, which is asked for once in each step that has a birth. */
  static Emitter on(Supplier<Mesh> mesh) {
    return new SurfaceEmitter(mesh);
  }

  /** The particle starts at rest in the middle. Use only these dice, so that replays agree. */
  void launch(Particle particle, Dice dice);
}
