package fieldbook.internal.engine.particles;

import fieldbook.base.Swatches;
import fieldbook.field.Ball;
import fieldbook.field.Falloff;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Computation;
import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Loop;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.bytecode.SideEffects;
import fieldbook.internal.engine.field.BallField;
import fieldbook.particles.Emitter;
import fieldbook.particles.Force;
import fieldbook.particles.Particle;
import fieldbook.particles.Swarm;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** The {@link Swarm} that the stage hands out, with the steps that the clock takes. */
public final class ParticleSystem extends Computation implements Swarm {

  /** So many particles' arrays stay in the core's own cache while every force has its turn. */
  private static final int RUN = 8192;

  /** Below this many particles, waking a second thread costs more than it saves. */
  private static final int RUNS_A_TASK = 2;

  private final ParticleArrays pool;
  private final ParticleSpawner spawner;
  private final List<String> names = new ArrayList<>();
  private final List<Force> forces = new ArrayList<>();
  private final LentParticles lent;
  private final BallField drops = new BallField();
  private final Ball drop = new Ball(0, 0, 0, 1);
  private final Runnable work = this::work;
  private final Workers.Job job = this::moveTask;
  private int step;
  private int moving;

  public ParticleSystem(Workers workers) {
    this(workers, new ParticleArrays());
  }

  public ParticleSystem(Workers workers, ParticleArrays pool) {
    super(workers);
    this.pool = pool;
    this.spawner = new ParticleSpawner(pool);
    this.lent = new LentParticles(workers.threads());
  }

  /** The system behind a swarm. */
  public static ParticleSystem of(Swarm swarm) {
    if (swarm instanceof ParticleSystem system) {
      return system;
    }
    throw new BadInput("the stage can show only a swarm that comes from stage.swarm()");
  }

  @Override
  public ParticleSystem emit(
      Supplier<? extends Emitter> emitter,
      DoubleSupplier rate,
      DoubleSupplier life,
      DoubleSupplier speed) {
    spawner.sources.add(new ParticleSpawner.Source(emitter, rate, life, speed));
    return this;
  }

  @Override
  public ParticleSystem emit(
      Emitter emitter, DoubleSupplier rate, DoubleSupplier life, DoubleSupplier speed) {
    return emit(() -> emitter, rate, life, speed);
  }

  @Override
  public ParticleSystem emit(Emitter emitter, DoubleSupplier rate, double life, double speed) {
    return emit(emitter, rate, () -> life, () -> speed);
  }

  @Override
  public ParticleSystem emit(Emitter emitter, double rate, double life, double speed) {
    return emit(emitter, () -> rate, life, speed);
  }

  @Override
  public ParticleSystem emit(
      Supplier<? extends Emitter> emitter, double rate, double life, double speed) {
    return emit(emitter, () -> rate, () -> life, () -> speed);
  }

  @Override
  public ParticleSystem force(String name, Force force) {
    names.add(name);
    forces.add(force);
    return this;
  }

  @Override
  public ParticleSystem palette(Supplier<? extends Swatches> palette) {
    spawner.palette = palette;
    return this;
  }

  @Override
  public ParticleSystem palette(Swatches palette) {
    return palette(() -> palette);
  }

  @Override
  public ParticleSystem sparks(DoubleSupplier count) {
    spawner.sparks = count;
    return this;
  }

  @Override
  public ParticleSystem embers(DoubleSupplier rate) {
    spawner.embers = rate;
    return this;
  }

  public ParticleSystem seed(long seed) {
    spawner.seed = seed;
    return this;
  }

  /** Makes births and eddies repeat. */
  public ParticleSystem loop(Loop loop) {
    pool.loop = loop;
    return this;
  }

  /** The seconds for which a birth goes on showing, as far as that is known yet. */
  public double memory() {
    return spawner.longestLife();
  }

  /** Advances to the end of step {@code step}; the first is 1. */
  public void step(int step) {
    this.step = step;
    runTimed(work);
  }

  /** Goes back to how things stood at time 0. */
  public void reset() {
    pool.clear();
  }

  private void work() {
    spawner.checkLimit();
    pool.time = (float) step / FixedStep.STEPS_A_SECOND;
    pool.loopTime = (float) pool.loop.step(step) / FixedStep.STEPS_A_SECOND;
    spawner.begin(step);
    removeDead();
    moving = pool.count;
    spawner.emit();
    spawner.leaveEmbers(moving, lent.of(0));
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
          spawner.burst(pool.get(i, lent.of(0)));
        }
      }
      pool.removeInOrder(step);
      return;
    }
    for (int i = pool.nextDead(0, step); i < pool.count; i = pool.nextDead(i, step)) {
      pool.get(i, lent.of(0));
      pool.remove(i);
      spawner.burst(lent.of(0));
    }
  }

  private void moveTask(int task, int worker) {
    int end = Math.min(moving, (task + 1) * RUN * RUNS_A_TASK);
    for (int from = task * RUN * RUNS_A_TASK; from < end; from += RUN) {
      int to = Math.min(end, from + RUN);
      for (int f = 0; f < forces.size(); f++) {
        Force force = forces.get(f);
        if (force instanceof BulkForce bulk) {
          bulk.push(pool, from, to, FixedStep.STEP);
        } else {
          pushEach(force, from, to, lent.of(worker));
        }
      }
      drift(pool.x, pool.vx, from, to);
      drift(pool.y, pool.vy, from, to);
      drift(pool.z, pool.vz, from, to);
    }
  }

  private void pushEach(Force force, int from, int to, Particle particle) {
    for (int i = from; i < to; i++) {
      force.push(pool.get(i, particle), FixedStep.STEP);
      pool.put(i, particle);
    }
  }

  private static void drift(float[] place, float[] velocity, int from, int to) {
    for (int i = from; i < to; i++) {
      place[i] += velocity[i] * FixedStep.STEP;
    }
  }

  @Override
  public int size() {
    return pool.count;
  }

  @Override
  public long born() {
    return pool.births;
  }

  @Override
  public Particle get(int index, Particle into) {
    return pool.get(index, into);
  }

  /** Each force's acceleration of one particle, as x, y and z, by trying it on a copy. */
  public Map<String, float[]> accelerations(int index) {
    Map<String, float[]> all = new LinkedHashMap<>();
    for (int f = 0; f < forces.size(); f++) {
      Particle p = pool.get(index, new Particle());
      forces.get(f).push(p, FixedStep.STEP);
      all.put(
          names.get(f),
          new float[] {
            (p.vx - pool.vx[index]) / FixedStep.STEP,
            (p.vy - pool.vy[index]) / FixedStep.STEP,
            (p.vz - pool.vz[index]) / FixedStep.STEP
          });
    }
    return all;
  }

  @Override
  public BallField field(float radius) {
    spawner.checkLimit();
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

  public ParticleArrays pool() {
    spawner.checkLimit();
    return pool;
  }

  @Override
  public void count(Map<String, Long> counters) {
    counters.merge("particles", (long) pool.count, Long::sum);
  }

  @Override
  public String remark() {
    boolean breeding = spawner.sparks.getAsDouble() + spawner.embers.getAsDouble() > 0;
    return breeding && pool.count > ParticleSpawner.CROWDED * 0.98
        ? "too crowded for more sparks and embers"
        : "";
  }
}
