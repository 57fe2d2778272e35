package fieldbook.internal.engine.particles;

import fieldbook.internal.engine.base.Computation;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.bytecode.SideEffects;
import fieldbook.particles.Form;
import fieldbook.particles.Particle;
import fieldbook.particles.Sprite;
import java.util.Map;

/** Asks a {@link Sprite} how each particle looks now, and keeps the answers for drawing. */
public final class SpriteStyler extends Computation {
  private static final int A_TASK = 16_384;

  public float[] sizes = new float[0];

  /** 0xAARRGGBB. */
  public int[] colors = new int[0];

  public Form form = Form.GLOW;

  private final LentParticles lent;
  private final Workers.Job job = this::styleTask;
  private final Runnable work = this::work;
  private ParticleArrays pool = new ParticleArrays();
  private Sprite sprite = Sprite.GLOW;

  public SpriteStyler(Workers workers) {
    super(workers);
    lent = new LentParticles(workers.threads());
  }

  public void style(ParticleArrays pool, Sprite sprite) {
    this.pool = pool;
    this.sprite = sprite;
    runTimed(work);
  }

  private void work() {
    if (sizes.length < pool.count) {
      colors = new int[pool.x.length];
      sizes = new float[pool.x.length];
    }
    int tasks = (pool.count + A_TASK - 1) / A_TASK;
    workers.keepOrder(
        tasks > 1 && !(sprite instanceof StandardSprite) && SideEffects.mayHave(Sprite.class));
    workers.run(tasks, job);
  }

  private void styleTask(int task, int worker) {
    Particle p = lent.of(worker);
    for (int i = task * A_TASK; i < Math.min(pool.count, (task + 1) * A_TASK); i++) {
      pool.get(i, p);
      p.size = 1;
      p.alpha = 1;
      Form drawn = sprite.style(p);
      sizes[i] = p.size;
      colors[i] = Math.max(0, Math.min(255, (int) (p.alpha * 255))) << 24 | (p.color & 0xffffff);
      if (i == 0) {
        form = drawn;
      }
    }
  }

  @Override
  public void count(Map<String, Long> counters) {}
}
