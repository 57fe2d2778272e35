package fieldbook.internal.engine.base;

/**
 * Shares numbered tasks among threads. Each task must write only its own part of the result, so
 * that the result never depends on how many threads there are.
 */
public final class Workers {
  /** The most threads that a computation may ask for. */
  public static final int MOST = 256;

  /** One task's work. {@code worker} is below {@link #threads()}, and picks scratch space. */
  public interface Job {
    void run(int task, int worker);
  }

  /** Thrown out of a computation that has run past its deadline. */
  static final class Overdue extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** How many tasks each thread is inside. */
  private static final ThreadLocal<int[]> DEPTH = ThreadLocal.withInitial(() -> new int[1]);

  private static volatile Runnable beforeThreads = () -> {};

  private final int threads;
  private volatile long deadline;
  private volatile boolean timed;
  private volatile boolean inOrder;
  private volatile boolean standingBack;

  public Workers(int threads) {
    Limits.check("threads", threads, 1, MOST);
    this.threads = threads;
  }

  /** As many threads as the machine has cores. */
  public static Workers allCores() {
    return new Workers(Math.min(MOST, Runtime.getRuntime().availableProcessors()));
  }

  public int threads() {
    return threads;
  }

  /**
   * Has the work go just as it would on one thread, until this is switched off. That is for a
   * user's code that may have side effects, such as taking random numbers.
   */
  public void keepOrder(boolean wanted) {
    inOrder = wanted;
  }

  /**
   * From the next round on, leaves the other threads to whoever else wants them, until this is
   * switched off. Any thread may call it.
   */
  public void standBack(boolean wanted) {
    standingBack = wanted;
  }

  /** How many shares to cut {@code units} of uneven work into, so that no thread idles long. */
  public int shares(int units) {
    return Math.min(units, threads == 1 || inOrder ? 1 : threads * 4);
  }

  /** Where a share begins; the next share's start is its end. */
  public static int shareStart(int share, int shares, int units) {
    return (int) ((long) share * units / shares);
  }

  /** Runs tasks 0 to {@code tasks - 1} and returns when all are done. */
  public void run(int tasks, Job job) {
    if (threads > 1 && tasks > 1 && !inOrder && !standingBack) {
      beforeThreads.run();
      if (WorkerThreads.tryRun(Math.min(threads, tasks), tasks, job)) {
        return;
      }
    }
    for (int task = 0; task < tasks; task++) {
      runTask(job, task, 0);
    }
  }

  static void runTask(Job job, int task, int worker) {
    int[] depth = DEPTH.get();
    depth[0]++;
    try {
      job.run(task, worker);
    } finally {
      depth[0]--;
    }
  }

  /** Whether the caller is inside a task, where the order of calls may be a matter of luck. */
  public static boolean isInTask() {
    return DEPTH.get()[0] > 0;
  }

  /** Sets what to do before work is shared out: fill a table that the tasks would race to fill. */
  public static void beforeThreads(Runnable preparation) {
    beforeThreads = preparation;
  }

  /** Makes computations give up after this long; 0 lets them take any time. */
  public void allow(long nanos) {
    deadline = System.nanoTime() + nanos;
    timed = nanos > 0;
  }

  /** Moves the deadline on, by time that was spent waiting and should not count against it. */
  public void postponeDeadline(long nanos) {
    long later = deadline + nanos; // Only the thread that draws ever sets it.
    deadline = later;
  }

  /** Runs the work, and returns false if the deadline cut it short. */
  public boolean finishes(Runnable work) {
    try {
      work.run();
      return true;
    } catch (Overdue e) {
      return false;
    }
  }

  /** Long loops call this now and then, so that a window can cut them short. */
  public void checkDeadline() {
    if (timed && System.nanoTime() - deadline > 0) {
      throw new Overdue();
    }
  }
}
