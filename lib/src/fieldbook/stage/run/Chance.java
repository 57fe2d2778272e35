package fieldbook.stage.run;

import fieldbook.base.Internal;
import fieldbook.base.Workers;
import java.lang.ref.WeakReference;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;

/**
 * Stands in for the generator behind a sketch's random(). While an effect runs, the numbers come
 * from that effect's own generator, so they do not depend on how often draw() has asked.
 */
@Internal
public final class Chance extends Random {
  private static final long serialVersionUID = 1;
  private static final String WARNING =
      "random() in a field or a force gives another result on each run, since several threads call those at once."
          + " Use noise(x, y, z) in a field, and new Dice().start(stage.seed(), p.id) in a force";

  private final Random own;
  private final transient Notices notices;
  private final AtomicBoolean warned = new AtomicBoolean();
  private Random current;
  private transient DoubleUnaryOperator filter = DoubleUnaryOperator.identity();

  private Chance(Random own, Notices notices) {
    this.own = own;
    this.notices = notices;
    current = own;
  }

  public static Chance install(PApplet applet, Session session) {
    Object seeded = AppletFields.get(applet, "internalRandom");
    if (seeded instanceof Chance installed) {
      return installed;
    }
    Chance chance =
        new Chance(seeded instanceof Random random ? random : new Random(), session.notices);
    AppletFields.set(applet, "internalRandom", chance);
    if (AppletFields.get(applet, "perlinRandom") == null) {
      applet.noiseSeed(session.seed());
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
    return chance;
  }

  /** The generator that draw() takes its numbers from. */
  public Random own() {
    return own;
  }

  /** Hands random() to another generator; null hands it back. */
  void use(@Nullable Random generator) {
    current = generator == null ? own : generator;
  }

  /** Passes each number through this on its way to the sketch. */
  public void filter(DoubleUnaryOperator filter) {
    this.filter = filter;
  }

  private Random source() {
    if (Workers.isInTask() && !warned.getAndSet(true)) {
      notices.warn(WARNING);
    }
    return current;
  }

  @Override
  public float nextFloat() {
    return (float) filter.applyAsDouble(source().nextFloat());
  }

  @Override
  public synchronized double nextGaussian() {
    return filter.applyAsDouble(source().nextGaussian());
  }

  /** Random's constructor calls this too, before there is anything to seed. */
  @Override
  public synchronized void setSeed(long seed) {
    if (current != null) {
      current.setSeed(seed);
    }
  }
}
