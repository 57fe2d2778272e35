package fieldbook.particles;

import fieldbook.base.Computation;
import fieldbook.base.Internal;
import fieldbook.base.Limits;
import fieldbook.base.Loop;
import fieldbook.base.Simulation;
import fieldbook.base.Swatches;
import fieldbook.base.Workers;
import fieldbook.bytecode.SideEffects;
import fieldbook.field.Ball;
import fieldbook.field.BallField;
import fieldbook.field.Falloff;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Particles that are born, pushed about and die. Each step removes the dead, lets every emitter
 * emit for the time that passed, and then moves the rest.
 */
public final class Swarm extends Computation {
  public static final int STEPS_A_SECOND = Simulation.STEPS_A_SECOND;

  /** The length of a step, in seconds. */
  public static final float STEP = Simulation.STEP;

  /** So many particles' arrays stay in the core's own cache while every force has its turn. */
  private static final int RUN = 8192;

  /** Below this many particles, waking a second thread costs more than it saves. */
  private static final int RUNS_A_TASK = 2;

  private final Pool pool;
  private final Births births;
  private final List<String> names = new ArrayList<>();
  private final List<Force> forces = new ArrayList<>();
  private final Particle[] lent;
  private final BallField drops = new BallField();
  private final Ball drop = new Ball(0, 0, 0, 1);
  private final Runnable work = this::work;
  private final Workers.Job job = this::moveTask;
  private int step;
  private int moving;

  public Swarm(Workers workers) {
    this(workers, new Pool());
  }

  @Internal
  public Swarm(Workers workers, Pool pool) {
    super(workers);
    this.pool = pool;
    this.births = new Births(pool);
    this.lent = Stream.generate(Particle::new).limit(workers.threads()).toArray(Particle[]::new);
  }

  /**
   * Adds an emitter. Its settings are read anew at every step.
   *
   * @param rate particles a second; fractions carry over
   * @param life seconds that each one lives
   */
  public Swarm emit(
      Supplier<? extends Emitter> emitter,
      DoubleSupplier rate,
      DoubleSupplier life,
      DoubleSupplier speed) {
    births.sources.add(new Births.Source(emitter, rate, life, speed));
    return this;
  }

  /** The same, with an emitter that never changes. */
  public Swarm emit(
      Emitter emitter, DoubleSupplier rate, DoubleSupplier life, DoubleSupplier speed) {
    return emit(() -> emitter, rate, life, speed);
  }

  /** The same, where only the rate changes. */
  public Swarm emit(Emitter emitter, DoubleSupplier rate, double life, double speed) {
    return emit(emitter, rate, () -> life, () -> speed);
  }

  /** The same, where nothing changes. */
  public Swarm emit(Emitter emitter, double rate, double life, double speed) {
    return emit(emitter, () -> rate, life, speed);
  }

  /** The same, where only the emitter changes. */
  public Swarm emit(Supplier<? extends Emitter> emitter, double rate, double life, double speed) {
    return emit(emitter, () -> rate, () -> life, () -> speed);
  }

  /** Adds a force, under the name that the inspector shows. Forces act in the order added. */
  public Swarm force(String name, Force force) {
    names.add(name);
    forces.add(force);
    return this;
  }

  /** Where particles that their emitter gives no colour get one. It is read anew at every birth. */
  public Swarm palette(Supplier<? extends Swatches> palette) {
    births.palette = palette;
    return this;
  }

  /** The same, with colours that never change. */
  public Swarm palette(Swatches palette) {
    return palette(() -> palette);
  }

  /** Makes each emitted particle burst into so many sparks when it dies. */
  public Swarm sparks(DoubleSupplier count) {
    births.sparks = count;
    return this;
  }

  /** Makes particles and sparks leave so many embers a second behind them. */
  public Swarm embers(DoubleSupplier rate) {
    births.embers = rate;
    return this;
  }

  public Swarm seed(long seed) {
    births.seed = seed;
    return this;
  }

  /** Makes births and eddies repeat. */
  @Internal
  public Swarm loop(Loop loop) {
    pool.loop = loop;
    return this;
  }

  /** The seconds for which a birth goes on showing, as far as that is known yet. */
  @Internal
  public double memory() {
    return births.span();
  }

  /** Advances to the end of step {@code step}; the first is 1. */
  public void step(int step) {
    this.step = step;
    perform(work);
  }

  /** Goes back to how things stood at time 0. */
  public void reset() {
    pool.clear();
  }

  private void work() {
    births.checkLimit();
    pool.time = (float) step / STEPS_A_SECOND;
    pool.loopTime = (float) pool.loop.step(step) / STEPS_A_SECOND;
    births.begin(step);
    removeDead();
    moving = pool.count;
    births.emit();
    births.shed(moving, lent[0]);
    boolean anyOfTheUsers = false;
    for (int f = 0; f < forces.size(); f++) {
      if (forces.get(f) instanceof BulkForce bulk) {
        bulk.readStrength();
      } else {
        anyOfTheUsers = true;
      }
    }
    int tasks = (moving + RUN * RUNS_A_TASK - 1) / (RUN * RUNS_A_TASK);
    workers.keepOrder(tasks > 1 && anyOfTheUsers && SideEffects.mayHave(Force.class));
    workers.run(tasks, job);
  }

  private void removeDead() {
    if (pool.loop.isOn()) {
      for (int i = 0; i < pool.count; i++) {
        if (pool.isDead(i, step)) {
          births.burst(pool.get(i, lent[0]));
        }
      }
      pool.removeInOrder(step);
      return;
    }
    for (int i = pool.nextDead(0, step); i < pool.count; i = pool.nextDead(i, step)) {
      pool.get(i, lent[0]);
      pool.remove(i);
      births.burst(lent[0]);
    }
  }

  private void moveTask(int task, int worker) {
    int end = Math.min(moving, (task + 1) * RUN * RUNS_A_TASK);
    for (int from = task * RUN * RUNS_A_TASK; from < end; from += RUN) {
      int to = Math.min(end, from + RUN);
      for (int f = 0; f < forces.size(); f++) {
        Force force = forces.get(f);
        if (force instanceof BulkForce bulk) {
          bulk.push(pool, from, to, STEP);
        } else {
          for (int i = from; i < to; i++) {
            force.push(pool.get(i, lent[worker]), STEP);
            pool.put(i, lent[worker]);
          }
        }
      }
      drift(pool.x, pool.vx, from, to);
      drift(pool.y, pool.vy, from, to);
      drift(pool.z, pool.vz, from, to);
    }
  }

  private static void drift(float[] place, float[] velocity, int from, int to) {
    for (int i = from; i < to; i++) {
      place[i] += velocity[i] * STEP;
    }
  }

  /** How many are alive. */
  public int size() {
    return pool.count;
  }

  /** How many were ever born. */
  public long born() {
    return pool.births;
  }

  /** Fills {@code into} with a living particle, and returns it. Deaths change the order. */
  public Particle get(int index, Particle into) {
    return pool.get(index, into);
  }

  /** Each force's acceleration of one particle, as x, y and z, by trying it on a copy. */
  public Map<String, float[]> accelerations(int index) {
    Map<String, float[]> all = new LinkedHashMap<>();
    for (int f = 0; f < forces.size(); f++) {
      Particle p = pool.get(index, new Particle());
      forces.get(f).push(p, STEP);
      all.put(
          names.get(f),
          new float[] {
            (p.vx - pool.vx[index]) / STEP,
            (p.vy - pool.vy[index]) / STEP,
            (p.vz - pool.vz[index]) / STEP
          });
    }
    return all;
  }

  /** The particles as compact balls, which shrink away as they die. The next call reuses it. */
  public BallField field(float radius) {
    births.checkLimit();
    Limits.check("the number of balls", pool.count, 0, Limits.BALLS);
    drops.clear(Falloff.COMPACT);
    for (int i = 0; i < pool.count; i++) {
      float left = 1 - (pool.time - pool.born[i]) / pool.life[i];
      drop.x = pool.x[i];
      drop.y = pool.y[i];
      drop.z = pool.z[i];
      drop.r = radius * Math.min(1, 0.2f + 4 * left);
      drops.add(drop, pool.color[i]);
    }
    return drops;
  }

  @Internal
  public Pool pool() {
    births.checkLimit();
    return pool;
  }

  @Override
  public void count(Map<String, Long> counters) {
    counters.merge("particles", (long) pool.count, Long::sum);
  }

  @Override
  public String remark() {
    boolean breeding = births.sparks.getAsDouble() + births.embers.getAsDouble() > 0;
    return breeding && pool.count > Births.CROWDED * 0.98
        ? "too crowded for more sparks and embers"
        : "";
  }
}
