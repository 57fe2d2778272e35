package fieldbook.internal.engine.base;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Work that is done anew each frame, and that reports its time and its counters. */
public abstract class Computation {
  /** The last frame's work by one method, on a copy that leaves the original alone. */
  public record Rerun(String method, Computation copy, Runnable run, Supplier<int[]> result) {}

  protected final Workers workers;
  private long nanos;
  private boolean gaveUp;
  private long lastStart = System.nanoTime();

  protected Computation(Workers workers) {
    this.workers = workers;
  }

  /** Adds the last run's counters to {@code counters}, under the names that --stats prints. */
  public abstract void count(Map<String, Long> counters);

  /** The method in use and anything that a viewer should know about it. */
  public String remark() {
    return "";
  }

  /** Whether it has done another's job in the last frame, so that the other's figures are stale. */
  public boolean standsInFor(Computation other) {
    return false;
  }

  /** Whether it has run since a moment of {@link System#nanoTime}. */
  public final boolean ranSince(long moment) {
    return lastStart - moment > 0;
  }

  /** One rerun for each method, the plainest first; none where there is one way to do the work. */
  public List<Rerun> reruns() {
    return List.of();
  }

  /** The time spent since the last call. */
  public final long takeNanos() {
    long spent = nanos;
    nanos = 0;
    return spent;
  }

  /** Whether a run was cut short since the last call. */
  public final boolean takeTimedOut() {
    boolean was = gaveUp;
    gaveUp = false;
    return was;
  }

  /** Times the work, and returns false if a window's deadline cut it short. */
  protected final boolean runTimed(Runnable work) {
    long start = System.nanoTime();
    lastStart = start;
    try {
      work.run();
      return true;
    } catch (Workers.Overdue e) {
      gaveUp = true;
      return false;
    } finally {
      workers.keepOrder(false);
      nanos += System.nanoTime() - start;
    }
  }
}
