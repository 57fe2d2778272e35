package fieldbook.particles;

/** Changes a particle's velocity over one step. {@link Forces} has the usual ones. */
@FunctionalInterface
public interface Force {
  /**
   * It may change the place and the colour too, but not the life. A force that changes nothing else
   * is called from several threads at once, each with a particle of its own. Any other, such as one
   * that calls random(), gets the particles one by one, always in the same order.
   */
  void push(Particle particle, float seconds);
}
