package fieldbook.internal.engine.base;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The threads behind {@link Workers}. A frame runs several short rounds back to back, so helpers
 * spin for a moment before they sleep: waking one costs as much as a small round.
 */
final class WorkerThreads {
  private static final long SPIN_NANOS = 200_000;
  private static final List<Thread> HELPERS = new ArrayList<>();
  private static volatile @Nullable Round current;

  private static final AtomicBoolean BUSY = new AtomicBoolean();

  private WorkerThreads() {}

  /**
   * Runs a round, or returns false if one is under way. That round may be waiting for the caller,
   * as when a field itself computes a mesh, so the caller must not wait for it.
   */
  static boolean tryRun(int threads, int tasks, Workers.Job job) {
    if (!BUSY.compareAndSet(false, true)) {
      return false;
    }
    try {
      run(threads, tasks, job);
      return true;
    } finally {
      current = null;
      BUSY.set(false);
    }
  }

  private static void run(int threads, int tasks, Workers.Job job) {
    while (HELPERS.size() < threads - 1) {
      int worker = HELPERS.size() + 1;
      Thread helper = new Thread(() -> help(worker), "fieldbook-worker-" + worker);
      helper.setDaemon(true);
      helper.setContextClassLoader(WorkerThreads.class.getClassLoader());
      helper.start();
      HELPERS.add(helper);
    }
    Round round = new Round(threads, tasks, job);
    current = round;
    for (int i = 0; i < threads - 1; i++) {
      LockSupport.unpark(HELPERS.get(i));
    }
    round.work(0);
    long since = System.nanoTime();
    while (round.unfinished.get() > 0) {
      if (System.nanoTime() - since < SPIN_NANOS) {
        Thread.onSpinWait();
      } else {
        LockSupport.parkNanos(SPIN_NANOS / 8);
      }
    }
    Throwable thrown = round.thrown;
    if (thrown instanceof Error error) {
      throw error;
    } else if (thrown instanceof RuntimeException exception) {
      throw exception;
    }
  }

  private static void help(int worker) {
    long idleSince = System.nanoTime();
    while (true) {
      if (joinRound(worker)) {
        idleSince = System.nanoTime();
      } else if (System.nanoTime() - idleSince < SPIN_NANOS) {
        Thread.onSpinWait();
      } else {
        LockSupport.park();
      }
    }
  }

  private static boolean joinRound(int worker) {
    Round round = current;
    if (round == null || worker >= round.threads || round.next.get() >= round.tasks) {
      return false;
    }
    round.work(worker);
    return true;
  }

  private static final class Round {
    final int threads;
    final int tasks;
    final Workers.Job job;
    final AtomicInteger next = new AtomicInteger();
    final AtomicInteger unfinished;
    volatile @Nullable Throwable thrown;

    Round(int threads, int tasks, Workers.Job job) {
      this.threads = threads;
      this.tasks = tasks;
      this.job = job;
      this.unfinished = new AtomicInteger(tasks);
    }

    void work(int worker) {
      for (int task = next.getAndIncrement(); task < tasks; task = next.getAndIncrement()) {
        try {
          if (thrown == null) {
            Workers.runTask(job, task, worker);
          }
        } catch (RuntimeException | Error e) {
          thrown = e;
        } finally {
          unfinished.decrementAndGet();
        }
      }
    }
  }
}
