package fieldbook.internal.engine.particles;

import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Loop;
import fieldbook.particles.Particle;
import java.util.Arrays;

/** A swarm's state, one array for each quantity. It holds no behaviour, so it outlives a reload. */
public final class ParticleArrays {
  private static final int GROUP = 32;

  public float[] x = new float[0];
  public float[] y = new float[0];
  public float[] z = new float[0];
  public float[] vx = new float[0];
  public float[] vy = new float[0];
  public float[] vz = new float[0];
  public int count;
  float[] born = new float[0];
  float[] life = new float[0];

  /** The step that removes each particle. */
  int[] dies = new int[0];

  /** For each group of particles, a step before which none of them dies. */
  private int[] soonest = new int[0];

  int[] color = new int[0];
  int[] id = new int[0];
  byte[] generation = new byte[0];
  long births;
  float time;
  Loop loop = Loop.NONE;

  /** The seconds since the loop last began; with no loop, the time. */
  float loopTime;

  /** How many the emitters have launched since then. */
  int launched;

  float longestLife;

  /** For each emitter, the fraction of a particle that it is still to emit. */
  double[] owed = new double[0];

  void clear() {
    count = 0;
    births = 0;
    time = loopTime = longestLife = 0;
    launched = 0;
    Arrays.fill(owed, 0);
  }

  void add(Particle p, double birth) {
    if (count == x.length) {
      grow(Math.min(Limits.PARTICLES, Math.max(16, 2 * count)));
    }
    int i = count++;
    put(i, p);
    born[i] = (float) birth;
    life[i] = p.life;
    dies[i] = (int) Math.ceil((birth + p.life) * FixedStep.STEPS_A_SECOND - 1e-4);
    soonest[i / GROUP] = Math.min(soonest[i / GROUP], dies[i]);
    id[i] = p.id;
    births++;
    generation[i] = (byte) p.generation;
  }

  private void grow(int room) {
    y = Arrays.copyOf(y, room);
    z = Arrays.copyOf(z, room);
    vx = Arrays.copyOf(vx, room);
    vy = Arrays.copyOf(vy, room);
    vz = Arrays.copyOf(vz, room);
    born = Arrays.copyOf(born, room);
    life = Arrays.copyOf(life, room);
    dies = Arrays.copyOf(dies, room);
    soonest = Arrays.copyOf(soonest, room / GROUP + 1);
    color = Arrays.copyOf(color, room);
    id = Arrays.copyOf(id, room);
    generation = Arrays.copyOf(generation, room);
    x = Arrays.copyOf(x, room); // Last, so that running out of memory leaves the pool asking again.
  }

  /** The first particle from {@code from} on whose time has come; the count if there is none. */
  int nextDead(int from, int step) {
    for (int group = from / GROUP; group * GROUP < count; group++) {
      if (soonest[group] <= step) {
        int least = Integer.MAX_VALUE;
        for (int i = group * GROUP; i < Math.min(count, (group + 1) * GROUP); i++) {
          if (dies[i] <= step) {
            return i;
          }
          least = Math.min(least, dies[i]);
        }
        soonest[group] = least;
      }
    }
    return count;
  }

  /** Fills the gap with the last particle, so that nothing has to shuffle down. */
  void remove(int i) {
    int last = --count;
    x[i] = x[last];
    y[i] = y[last];
    z[i] = z[last];
    vx[i] = vx[last];
    vy[i] = vy[last];
    vz[i] = vz[last];
    born[i] = born[last];
    life[i] = life[last];
    dies[i] = dies[last];
    color[i] = color[last];
    id[i] = id[last];
    generation[i] = generation[last];
  }

  /** Removes all whose time has come and keeps the rest in order, which a loop must repeat too. */
  void removeInOrder(int step) {
    Object[] columns = {x, y, z, vx, vy, vz, born, life, dies, color, id, generation};
    int kept = 0;
    for (int from = 0, to; from < count; from = to + 1) {
      for (to = from; to < count && dies[to] > step; to++) {}
      for (int c = 0; c < columns.length && kept < from && from < to; c++) {
        System.arraycopy(columns[c], from, columns[c], kept, to - from);
      }
      kept += to - from;
    }
    count = kept;
    Arrays.fill(soonest, 0);
  }

  boolean isDead(int i, int step) {
    return dies[i] <= step;
  }

  Particle get(int i, Particle p) {
    p.x = x[i];
    p.y = y[i];
    p.z = z[i];
    p.vx = vx[i];
    p.vy = vy[i];
    p.vz = vz[i];
    p.color = color[i];
    p.age = time - born[i];
    p.life = life[i];
    p.time = loopTime;
    ParticleLoop.set(p, loop);
    p.id = id[i];
    p.generation = generation[i];
    return p;
  }

  void put(int i, Particle p) {
    x[i] = p.x;
    y[i] = p.y;
    z[i] = p.z;
    vx[i] = p.vx;
    vy[i] = p.vy;
    vz[i] = p.vz;
    color[i] = p.color;
  }
}
