package fieldbook.internal.stage.run;

import fieldbook.base.Dice;
import fieldbook.internal.engine.base.Workers;
import java.lang.ref.WeakReference;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;

/**
 * Stands in for the generator behind a sketch's random(). While an effect runs, the numbers come
 * from that effect's own generator, so they do not depend on how often draw() has asked.
 */
public final class EffectRandom extends Random {
  private static final long serialVersionUID = 1;

  private final Random own;
  private final Random forSteps = new Random();
  private final transient Dice dice = new Dice();
  private Random current;
  private transient DoubleUnaryOperator filter = DoubleUnaryOperator.identity();

  private EffectRandom(Random own) {
    this.own = own;
    current = own;
  }

  public static EffectRandom install(PApplet applet, long seed) {
    Object seeded = AppletFields.get(applet, "internalRandom");
    if (seeded instanceof EffectRandom installed) {
      return installed;
    }
    EffectRandom effectRandom =
        new EffectRandom(seeded instanceof Random random ? random : new Random());
    AppletFields.set(applet, "internalRandom", effectRandom);
    if (AppletFields.get(applet, "perlinRandom") == null) {
      applet.noiseSeed(seed);
    }
    // Processing fills its table at the first noise() after each noiseSeed(), with no lock.
    WeakReference<PApplet> sketch = new WeakReference<>(applet);
    Workers.beforeThreads(
        () -> {
          PApplet alive = sketch.get();
          if (alive != null) {
            alive.noise(0);
          }
        });
    return effectRandom;
  }

  /** The generator that draw() takes its numbers from. */
  public Random own() {
    return own;
  }

  /** Hands random() to another generator; null hands it back. */
  void use(@Nullable Random generator) {
    current = generator == null ? own : generator;
  }

  /**
   * The same for a step. An effect with no generator of its own gets one that starts from the seed
   * and the step's number, so that it has no state to keep.
   */
  void use(@Nullable Random generator, long seed, int step) {
    current = generator == null ? forSteps : generator;
    if (generator == null) {
      forSteps.setSeed(
          Float.floatToIntBits(dice.start(seed, step).next()) * 0x9E3779B97F4A7C15L + step);
    }
  }

  /** Passes each number through this on its way to the sketch. */
  public void filter(DoubleUnaryOperator filter) {
    this.filter = filter;
  }

  @Override
  public float nextFloat() {
    return (float) filter.applyAsDouble(current.nextFloat());
  }

  @Override
  public synchronized double nextGaussian() {
    return filter.applyAsDouble(current.nextGaussian());
  }

  /** Random's constructor calls this too, before there is anything to seed. */
  @Override
  public synchronized void setSeed(long seed) {
    if (current != null) {
      current.setSeed(seed);
    }
  }
}
