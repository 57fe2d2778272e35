package fieldbook.internal.engine.particles;

import fieldbook.base.Dice;
import fieldbook.base.Palette;
import fieldbook.base.Swatches;
import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.base.Limits;
import fieldbook.particles.Emitter;
import fieldbook.particles.Particle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** Who is born in a step: from emitters, from the bursts of the dying, and along trails. */
final class ParticleSpawner {
  /** Sparks and embers multiply so fast that they stop here, well short of the limit. */
  static final int CROWDED = 500_000;

  private static final int STEPS_A_BURST = FixedStep.STEPS_A_SECOND / 2;
  private static final float SPARK_LIFE = 1.9f;
  private static final float SPARK_SPEED = 0.95f;
  private static final float EMBER_LIFE = 0.7f;

  record Source(
      Supplier<? extends Emitter> emitter,
      DoubleSupplier rate,
      DoubleSupplier life,
      DoubleSupplier speed) {}

  final List<Source> sources = new ArrayList<>();
  Supplier<? extends Swatches> palette = () -> Palette.RAINBOW;
  DoubleSupplier sparks = () -> 0;
  DoubleSupplier embers = () -> 0;
  long seed;

  private final ParticleArrays pool;
  private final Dice dice = new Dice();
  private final Particle child = new Particle();
  private int step;

  /** How many sparks and embers this step has made, by generation. */
  private final int[] offspring = new int[3];

  ParticleSpawner(ParticleArrays pool) {
    this.pool = pool;
  }

  void checkLimit() {
    double steady = 0;
    for (int s = 0; s < sources.size(); s++) {
      steady +=
          sources.get(s).rate().getAsDouble()
              * Math.max(FixedStep.STEP, sources.get(s).life().getAsDouble());
    }
    Limits.check("the number of particles, rate times life,", steady, 0, Limits.PARTICLES);
  }

  void begin(int step) {
    this.step = step;
    Arrays.fill(offspring, 0);
  }

  /** The seconds from a birth until the last of its sparks and embers has died. */
  double longestLife() {
    double life =
        sources.stream()
            .mapToDouble(source -> source.life().getAsDouble())
            .reduce(pool.longestLife, Math::max);
    return life
        + (sparks.getAsDouble() > 0 ? SPARK_LIFE : 0)
        + (embers.getAsDouble() > 0 ? EMBER_LIFE : 0);
  }

  void emit() {
    if (pool.owed.length != sources.size()) {
      pool.owed = Arrays.copyOf(pool.owed, sources.size());
    }
    int inLoop = pool.loop.step(step);
    boolean loopStarts = pool.loop.isOn() && inLoop == 1;
    pool.launched = loopStarts ? 0 : pool.launched;
    for (int s = 0; s < sources.size(); s++) {
      Source source = sources.get(s);
      Emitter emitter = source.emitter().get();
      double rate = source.rate().getAsDouble();
      boolean pulsed = emitter == Emitter.BURST;
      if (loopStarts) {
        // Each loop has the nearest whole number of births, and at least one.
        pool.owed[s] = Math.max(0.5, 1 - rate * pool.loop.seconds() / 2);
      }
      pool.owed[s] += rate / FixedStep.STEPS_A_SECOND;
      if (rate <= 0 || (pulsed && inLoop % STEPS_A_BURST != 0 && inLoop != pool.loop.steps())) {
        continue;
      }
      while (pool.owed[s] > 1 - 1e-9) {
        // What is still owed fell due after this one, which says how long ago it was born.
        pool.owed[s]--;
        double age = pulsed ? 0 : Math.max(0, Math.min(FixedStep.STEP, pool.owed[s] / rate));
        launch(source, emitter, age);
      }
    }
  }

  private void launch(Source source, Emitter emitter, double ago) {
    Particle p = child;
    float age = (float) ago;
    long number = pool.loop.isOn() ? pool.launched++ : pool.births;
    dice.start(seed, number);
    p.x = p.y = p.z = p.vx = p.vy = p.vz = p.age = 0;
    p.color = p.generation = 0;
    p.id = (int) number;
    ParticleLoop.set(p, pool.loop);
    p.shade = dice.next();
    p.time = (float) (seconds(pool.loop.step(step)) - ago);
    p.life = (float) source.life().getAsDouble();
    emitter.launch(p, dice);
    p.id = (int) number;
    pool.longestLife = Math.max(pool.longestLife, p.life);
    float speed = (float) source.speed().getAsDouble();
    p.vx *= speed;
    p.vy *= speed;
    p.vz *= speed;
    p.x += p.vx * age;
    p.y += p.vy * age;
    p.z += p.vz * age;
    p.color = p.color != 0 ? p.color : palette.get().at(p.shade);
    if (p.life > age && pool.count < Limits.PARTICLES) {
      pool.add(p, seconds(step) - ago);
    } else {
      pool.births++;
    }
  }

  private static double seconds(int steps) {
    return (double) steps / FixedStep.STEPS_A_SECOND;
  }

  /** Throws sparks from a particle that has just been removed. */
  void burst(Particle parent) {
    int count = parent.generation == 0 ? (int) sparks.getAsDouble() : 0;
    float reach = SPARK_SPEED * dice.start(seed, ~parent.id).between(0.65f, 1.15f);
    for (int n = 0; n < count && pool.count < CROWDED; n++) {
      inherit(parent, 1, reach * (n % 4 == 0 ? 0.5f : 1), SPARK_LIFE);
    }
  }

  /** Each of the first {@code count} particles that is no ember itself drops one now and then. */
  void leaveEmbers(int count, Particle parent) {
    double perStep = embers.getAsDouble() / FixedStep.STEPS_A_SECOND;
    for (int i = 0; i < count && perStep > 0 && pool.count < CROWDED; i++) {
      if (pool.generation[i] < 2) {
        long own = pool.loop.step(step) + (pool.id[i] & 1023L);
        if ((long) (own * perStep) != (long) ((own + 1) * perStep)) {
          inherit(pool.get(i, parent), 2, 0.012f, EMBER_LIFE);
        }
      }
    }
  }

  private void inherit(Particle parent, int generation, float speed, float life) {
    Particle p = child;
    if (pool.loop.isOn()) {
      // Numbered by nothing that an earlier step could shift, or no loop would be like the last.
      dice.start(seed + generation, (long) pool.loop.step(step) << 32 | offspring[generation]++);
      p.id = 1 << 30 | (int) dice.between(0, 1 << 24);
    } else {
      dice.start(seed, pool.births);
      p.id = (int) pool.births;
    }
    StandardEmitter.scatter(p, dice, -1, speed);
    p.x = parent.x;
    p.y = parent.y;
    p.z = parent.z;
    p.vx += parent.vx * 0.25f;
    p.vy += parent.vy * 0.25f;
    p.vz += parent.vz * 0.25f;
    p.color = parent.color;
    p.generation = generation;
    p.life = life * dice.between(0.6f, 1);
    pool.add(p, pool.loop.isOn() ? seconds(step) : pool.time);
  }
}
