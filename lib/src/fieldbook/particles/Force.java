package fieldbook.particles;

/** Changes a particle's velocity over one step. {@link Forces} has the usual ones. */
@FunctionalInterface
public interface Force {
  /**
   * It may change the place and the colour too, but not the life. It may be called from several
   * threads at once, each with a particle of its own, so it must not use random(): the particles
   * would get their numbers in another order on each run.
   */
  void push(Particle particle, float seconds);
}
