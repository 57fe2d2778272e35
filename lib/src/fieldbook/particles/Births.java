package fieldbook.particles;

import fieldbook.base.Dice;
import fieldbook.base.Limits;
import fieldbook.base.Palette;
import fieldbook.base.Simulation;
import fieldbook.base.Swatches;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** Who is born in a step: from emitters, from the bursts of the dying, and along trails. */
final class Births {
  /** Sparks and embers multiply so fast that they stop here, well short of the limit. */
  static final int CROWDED = 500_000;

  private static final int STEPS_A_BURST = Simulation.STEPS_A_SECOND / 2;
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

  private final Pool pool;
  private final Dice dice = new Dice();
  private final Particle child = new Particle();

  Births(Pool pool) {
    this.pool = pool;
  }

  void checkLimit() {
    double steady = 0;
    for (int s = 0; s < sources.size(); s++) {
      steady +=
          sources.get(s).rate().getAsDouble()
              * Math.max(Simulation.STEP, sources.get(s).life().getAsDouble());
    }
    Limits.check("the number of particles, rate times life,", steady, 0, Limits.PARTICLES);
  }

  void emit(int step) {
    if (pool.owed.length != sources.size()) {
      pool.owed = Arrays.copyOf(pool.owed, sources.size());
    }
    double now = (double) step / Simulation.STEPS_A_SECOND;
    for (int s = 0; s < sources.size(); s++) {
      Source source = sources.get(s);
      Emitter emitter = source.emitter().get();
      double rate = source.rate().getAsDouble();
      boolean pulsed = emitter == Emitter.BURST;
      pool.owed[s] += rate / Simulation.STEPS_A_SECOND;
      if (rate <= 0 || (pulsed && step % STEPS_A_BURST != 0)) {
        continue;
      }
      while (pool.owed[s] > 1 - 1e-9) {
        // What is still owed fell due after this one, which says how long ago it was born.
        pool.owed[s]--;
        double age = pulsed ? 0 : Math.max(0, Math.min(Simulation.STEP, pool.owed[s] / rate));
        launch(source, emitter, now - age, (float) age);
      }
    }
  }

  private void launch(Source source, Emitter emitter, double birth, float age) {
    Particle p = child;
    dice.start(seed, pool.births);
    p.x = p.y = p.z = p.vx = p.vy = p.vz = p.age = 0;
    p.color = p.generation = 0;
    p.id = (int) pool.births;
    p.shade = dice.next();
    p.time = (float) birth;
    p.life = (float) source.life().getAsDouble();
    emitter.launch(p, dice);
    float speed = (float) source.speed().getAsDouble();
    p.vx *= speed;
    p.vy *= speed;
    p.vz *= speed;
    p.x += p.vx * age;
    p.y += p.vy * age;
    p.z += p.vz * age;
    p.color = p.color != 0 ? p.color : palette.get().at(p.shade);
    if (p.life > age && pool.count < Limits.PARTICLES) {
      pool.add(p, birth);
    } else {
      pool.births++;
    }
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
  void shed(int step, int count, Particle parent) {
    double perStep = embers.getAsDouble() / Simulation.STEPS_A_SECOND;
    for (int i = 0; i < count && perStep > 0 && pool.count < CROWDED; i++) {
      if (pool.generation[i] < 2) {
        long own = step + (pool.id[i] & 1023L);
        if ((long) (own * perStep) != (long) ((own + 1) * perStep)) {
          inherit(pool.get(i, parent), 2, 0.012f, EMBER_LIFE);
        }
      }
    }
  }

  private void inherit(Particle parent, int generation, float speed, float life) {
    Particle p = child;
    StandardEmitter.scatter(p, dice.start(seed, pool.births), -1, speed);
    p.x = parent.x;
    p.y = parent.y;
    p.z = parent.z;
    p.vx += parent.vx * 0.25f;
    p.vy += parent.vy * 0.25f;
    p.vz += parent.vz * 0.25f;
    p.color = parent.color;
    p.generation = generation;
    p.life = life * dice.between(0.6f, 1);
    pool.add(p, pool.time);
  }
}
