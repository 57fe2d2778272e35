package fieldbook.internal.engine.files;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * What must be done if the program is interrupted. Java runs its own hooks side by side; these run
 * one after another, the newest first, so that a recording is saved before its draft is removed.
 */
public final class ShutdownTasks {
  private static final Deque<Runnable> DUTIES = new ConcurrentLinkedDeque<>();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(ShutdownTasks::runAll, "fieldbook-shutdown"));
  }

  private ShutdownTasks() {}

  public static void add(Runnable duty) {
    DUTIES.push(duty);
  }

  public static void remove(Runnable duty) {
    DUTIES.remove(duty);
  }

  /** For the moment before the program halts. */
  public static synchronized void runAll() {
    for (Runnable duty = DUTIES.poll(); duty != null; duty = DUTIES.poll()) {
      duty.run();
    }
  }
}
