package fieldbook.particles;

import fieldbook.base.Swatches;
import fieldbook.field.Field;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/**
 * Particles that are born, pushed about and die. Each step removes the dead, lets every emitter
 * emit for the time that passed, and then moves the rest.
 *
 * <p>Get one from {@code stage.swarm()}.
 */
public interface Swarm {

  /**
   * Adds an emitter. Its settings are read anew at every step.
   *
   * @param rate particles a second; fractions carry over
   * @param life seconds that each one lives
   */
  Swarm emit(
      Supplier<? extends Emitter> emitter,
      DoubleSupplier rate,
      DoubleSupplier life,
      DoubleSupplier speed);

  /** The same, with an emitter that never changes. */
  Swarm emit(Emitter emitter, DoubleSupplier rate, DoubleSupplier life, DoubleSupplier speed);

  /** The same, where only the rate changes. */
  Swarm emit(Emitter emitter, DoubleSupplier rate, double life, double speed);

  /** The same, where nothing changes. */
  Swarm emit(Emitter emitter, double rate, double life, double speed);

  /** The same, where only the emitter changes. */
  Swarm emit(Supplier<? extends Emitter> emitter, double rate, double life, double speed);

  /** Adds a force, under the name that the inspector shows. Forces act in the order added. */
  Swarm force(String name, Force force);

  /** Where particles that their emitter gives no colour get one. It is read anew at every birth. */
  Swarm palette(Supplier<? extends Swatches> palette);

  /** The same, with colours that never change. */
  Swarm palette(Swatches palette);

  /** Makes each emitted particle burst into so many sparks when it dies. */
  Swarm sparks(DoubleSupplier count);

  /** Makes particles and sparks leave so many embers a second behind them. */
  Swarm embers(DoubleSupplier rate);

  /** How many are alive. */
  int size();

  /** How many were ever born. */
  long born();

  /** Fills {@code into} with a living particle, and returns it. Deaths change the order. */
  Particle get(int index, Particle into);

  /** The particles as compact balls, which shrink away as they die. The next call reuses it. */
  Field field(float radius);
}
