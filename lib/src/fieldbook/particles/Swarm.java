package fieldbook.particles;

import fieldbook.base.Swatches;
import fieldbook.field.Field;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/**
 * Particles that are born, are pushed about, and die. Get a swarm from {@code stage.swarm()}, and
 * give it emitters and forces in {@code setup()}.
 *
 * <p>In each step it removes the dead particles, adds the new ones, and moves the rest. Most of its
 * methods return the swarm, so you can chain them.
 */
public interface Swarm {

  /**
   * Adds a source of particles. Each argument can be a parameter, which is read at every step.
   *
   * @param emitter where they start, such as {@code Emitter.CONE}
   * @param rate how many are born in a second, usually 100 to 20,000
   * @param life how many seconds each one lives, usually 1 to 5
   * @param speed how fast they start, usually 0.1 to 3; the cube is 2 wide
   */
  Swarm emit(
      Supplier<? extends Emitter> emitter,
      DoubleSupplier rate,
      DoubleSupplier life,
      DoubleSupplier speed);

  /** The same, with a fixed emitter. */
  Swarm emit(Emitter emitter, DoubleSupplier rate, DoubleSupplier life, DoubleSupplier speed);

  /** The same, where only the rate can change. */
  Swarm emit(Emitter emitter, DoubleSupplier rate, double life, double speed);

  /** The same, with fixed values for everything. */
  Swarm emit(Emitter emitter, double rate, double life, double speed);

  /** The same, where only the emitter can change. */
  Swarm emit(Supplier<? extends Emitter> emitter, double rate, double life, double speed);

  /**
   * Adds a force. Forces act in the order in which you add them.
   *
   * @param name what the inspector calls it
   * @param force one of the {@link Forces}, or your own lambda
   */
  Swarm force(String name, Force force);

  /**
   * Sets the colours for particles that get none from their emitter. It is read at every birth.
   *
   * @param palette such as {@code Palette.STARS}, or a parameter from {@code stage.palette}
   */
  Swarm palette(Supplier<? extends Swatches> palette);

  /** The same, with fixed colours. */
  Swarm palette(Swatches palette);

  /**
   * Makes each particle burst into sparks when it dies.
   *
   * @param count how many sparks: a parameter, or a lambda such as {@code () -> 100}
   */
  Swarm sparks(DoubleSupplier count);

  /**
   * Makes particles and sparks leave embers behind them.
   *
   * @param rate how many in a second: a parameter, or a lambda such as {@code () -> 30}
   */
  Swarm embers(DoubleSupplier rate);

  /** Returns how many particles are alive. */
  int size();

  /** Returns how many particles have been born so far. */
  long born();

  /**
   * Copies a living particle into {@code into}, and returns that. Their order changes when some
   * die.
   *
   * @param index which particle, from 0 to {@code size() - 1}
   * @param into a spare particle, from {@code new Particle()}
   */
  Particle get(int index, Particle into);

  /**
   * Returns a field in which each particle is a small ball, so that marching cubes can turn them
   * into liquid. The balls shrink as the particles die. The next call reuses the same object.
   *
   * @param radius the radius of each ball, usually 0.02 to 0.06
   */
  Field field(float radius);
}
