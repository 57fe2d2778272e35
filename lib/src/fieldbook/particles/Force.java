package fieldbook.particles;

/**
 * Something that pushes particles. {@link Forces} has the usual ones, and your own is a lambda such
 * as {@code (p, dt) -> p.vy -= 2 * dt}.
 */
@FunctionalInterface
public interface Force {
  /**
   * Changes one particle's velocity for one step. It may change its place and its colour too, but
   * not its life.
   *
   * <p>If your force changes nothing but the particle, several threads call it at once. If it
   * changes anything else or calls {@code random()}, it gets the particles one by one, always in
   * the same order.
   *
   * @param particle the particle to push
   * @param seconds the length of a step, which is 1/120
   */
  void push(Particle particle, float seconds);
}
