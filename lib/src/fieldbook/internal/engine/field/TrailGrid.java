package fieldbook.internal.engine.field;

import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.field.Field;
import fieldbook.field.Trail;
import fieldbook.field.TrailRule;
import fieldbook.internal.engine.base.Computation;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.bytecode.SideEffects;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;

/** The grid behind a {@link Trail}, with its ticks and its smoothing. */
public final class TrailGrid extends Computation implements Trail {

  private static final int FOLLOWERS = 6;
  private static final float SHRINK = 0.87f;
  private static final int TINTS = 12;

  private final Batch[] batches;
  private final Blur[] blurs;
  private final BallField past = new BallField();
  private final Workers.Job job = this::tickPlane;
  private final Runnable tick = this::tickGrid;
  private Grid grid = new Grid(2);
  private BatchField field = grid;
  private TrailRule rule = TrailRule.FADE;
  private float fade;
  private boolean blank = true;
  private int smoothing;
  private Grid smoothed = new Grid(2);
  private boolean smoothedIsStale = true;

  /** The balls' time at the last tick, and the seconds from the one before. */
  private double tickedAt = Double.NaN;

  private double interval = TICK;
  private boolean movesBetweenTicks;
  private Grid between = new Grid(2);

  /** The grid that is being ticked or smoothed: the memory, or else {@link #between}. */
  private Grid worked = grid;

  private final Workers.Job smoothJob = this::smoothPlane;
  private final Runnable smooth = this::smoothGrid;

  public TrailGrid(Workers workers) {
    super(workers);
    batches = Batch.forEach(workers);
    blurs = Stream.generate(Blur::new).limit(workers.threads()).toArray(Blur[]::new);
  }

  @Override
  public void tick(Balls balls, Falloff falloff, int samples, TrailRule rule, float fade) {
    if (rule == TrailRule.CHAIN) {
      clear();
      return;
    }
    resize(samples);
    interval = balls.time() > tickedAt ? balls.time() - tickedAt : TICK;
    tickedAt = balls.time();
    blank = false;
    advance(grid, BallPaths.of(balls).field(falloff), rule, fade);
  }

  private void advance(Grid target, BatchField now, TrailRule rule, float fade) {
    worked = target;
    this.field = now;
    this.rule = rule;
    this.fade = fade;
    runTimed(tick);
    smoothedIsStale = true;
  }

  /**
   * Has {@link #field} move on smoothly from one tick toward the next. Motion blur needs that,
   * since it looks many times within a tick.
   */
  public void moveBetweenTicks(boolean wanted) {
    movesBetweenTicks = wanted;
  }

  /** The memory, blended toward what a tick at this moment would make of it. */
  private Grid partlyTicked(BatchField now, TrailRule rule, float fade, float share) {
    between = between.samples() == grid.samples() ? between : new Grid(grid.samples());
    float[] from = grid.values;
    float[] to = between.values;
    System.arraycopy(from, 0, to, 0, from.length);
    advance(between, now, rule, fade);
    for (int i = 0; i < to.length; i++) {
      to[i] = from[i] + share * (to[i] - from[i]);
    }
    return between;
  }

  @Override
  public TrailGrid smooth(int samples) {
    Limits.check("smooth", samples, 0, 8);
    smoothedIsStale |= samples != smoothing;
    smoothing = samples;
    return this;
  }

  @Override
  public Field field(Balls balls, Falloff falloff, int samples, TrailRule rule, float fade) {
    // How long a mark takes to fade from the ceiling to 1.
    double lasts = Math.min(4, TICK * (StandardTrailRule.CEILING - 1) / fade);
    if (rule == TrailRule.CHAIN) {
      return BallPaths.of(balls).withFollowers(falloff, FOLLOWERS, lasts / FOLLOWERS, SHRINK, past);
    }
    if (blank) {
      // Before the first tick there is no trail yet, only the balls.
      return BallPaths.of(balls).field(falloff);
    }
    float share = (float) Math.min(1, (balls.time() - tickedAt) / interval);
    Grid sharp =
        movesBetweenTicks && share > 0
            ? partlyTicked(BallPaths.of(balls).field(falloff), rule, fade, share)
            : grid;
    smoothedIsStale |= sharp != worked;
    worked = sharp;
    // Only a tick resizes the memory, so that it does not depend on when frames are drawn.
    if (smoothing > 0 && (smoothedIsStale || smoothed.samples() != grid.samples())) {
      runTimed(smooth);
    }
    Grid shown = smoothing > 0 ? smoothed : sharp;
    // The grid remembers no colours, but each ball's earlier places can be worked out.
    shown.tint(
        BallPaths.of(balls)
            .withFollowers(Falloff.INVERSE_SQUARE, TINTS, lasts / TINTS, 0.95f, past));
    return shown;
  }

  private void smoothGrid() {
    smoothed = smoothed.samples() == grid.samples() ? smoothed : new Grid(grid.samples());
    workers.run(grid.samples(), smoothJob);
    smoothedIsStale = false;
  }

  private void smoothPlane(int k, int worker) {
    blurs[worker].plane(worked, k, smoothing, smoothed);
  }

  /** The seconds after which a mark is gone, with room for rules that fade it ever more slowly. */
  public double memory() {
    return blank
        ? 2 * TICK
        : (rule == TrailRule.FADE ? 1 : 4) * TICK * (1 + StandardTrailRule.CEILING / fade);
  }

  /** A copy of all that it remembers: the samples along an axis, and then the grid. */
  public float[] snapshot() {
    float[] all = new float[blank ? 0 : 1 + grid.values.length];
    if (!blank) {
      all[0] = grid.samples();
      System.arraycopy(grid.values, 0, all, 1, grid.values.length);
    }
    return all;
  }

  /** Takes up what {@link #snapshot} gave. */
  public void restore(float[] all) {
    clear();
    if (all.length > 0) {
      grid = new Grid((int) all[0]);
      System.arraycopy(all, 1, grid.values, 0, grid.values.length);
      blank = false;
      smoothedIsStale = true;
    }
  }

  @Override
  public void clear() {
    if (!blank) {
      grid.clear();
    }
    blank = true;
    tickedAt = Double.NaN;
  }

  private void resize(int samples) {
    if (grid.samples() != samples) {
      grid = blank ? new Grid(samples) : Grid.of(grid, samples);
    }
  }

  private void tickGrid() {
    workers.keepOrder(
        FieldReader.mayHaveSideEffects(field)
            || (!(rule instanceof StandardTrailRule) && SideEffects.mayHave(TrailRule.class)));
    workers.run(grid.samples(), job);
  }

  private void tickPlane(int k, int worker) {
    workers.checkDeadline();
    Batch batch = batches[worker];
    int n = grid.samples();
    int rows = Math.min(n, Batch.CAPACITY / n);
    for (int i = 0; i < n; i++) {
      batch.x[i] = Grid.place(i, n);
    }
    for (int row = 1; row < rows; row++) {
      System.arraycopy(batch.x, 0, batch.x, row * n, n);
    }
    Arrays.fill(batch.z, 0, rows * n, batch.x[k]);
    for (int first = 0; first < n; first += rows) {
      int count = Math.min(rows, n - first);
      for (int row = 0; row < count; row++) {
        Arrays.fill(batch.y, row * n, row * n + n, batch.x[first + row]);
      }
      batch.count = count * n;
      field.sample(batch);
      for (int row = 0; row < count; row++) {
        System.arraycopy(worked.values, grid.index(0, first + row, k), batch.low, row * n, n);
      }
      apply(batch.low, batch.value, batch.count);
      for (int row = 0; row < count; row++) {
        System.arraycopy(batch.low, row * n, worked.values, grid.index(0, first + row, k), n);
      }
    }
  }

  /** The default rule has a loop of its own, which vectorises whatever other rules have run. */
  private void apply(float[] sample, float[] now, int count) {
    float loss = fade;
    if (rule == TrailRule.FADE) {
      for (int i = 0; i < count; i++) {
        sample[i] = Math.max(sample[i] - loss, Math.min(now[i], StandardTrailRule.CEILING));
      }
    } else {
      for (int i = 0; i < count; i++) {
        sample[i] = rule.next(sample[i], now[i], loss);
      }
    }
  }

  @Override
  public void count(Map<String, Long> counters) {
    counters.merge("samplesTaken", blank ? 0L : Grid.cubed(grid.samples()), Long::sum);
  }
}
