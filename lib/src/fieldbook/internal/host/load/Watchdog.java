package fieldbook.internal.host.load;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.base.Workers;
import fieldbook.stage.Stage;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Ends a sketch's endless loops and recursions. Java cannot stop a thread, but every loop of a
 * sketch calls {@link #check}, through a call site that does nothing and so compiles to nothing.
 * When a frame takes too long, the site is pointed at a method that throws, and the stack trace
 * gives the loop's line.
 */
public final class Watchdog {
  /** An Error, so that a sketch's catch of Exception does not swallow it. */
  static final class Stuck extends Error {
    private static final long serialVersionUID = 1;

    Stuck(String what) {
      super(
          "this "
              + what
              + " was stopped after "
              + Words.number(allowed, 3)
              + " s; is it endless? If not, set FIELDBOOK_PATIENCE to more seconds");
    }
  }

  /** The name of each sketch's class loader, which marks its frames in a stack trace. */
  public static final String SKETCH = "sketch";

  private static final long EVICTION_NANOS = 500_000_000;
  private static final double TICK = 0.25;

  /** Time in the library counts for less: it may be one long computation that will end. */
  private static final double LIBRARY_DISCOUNT = 8;

  private static final MethodHandle NOTHING =
      MethodHandles.empty(MethodType.methodType(void.class));
  private static final MutableCallSite SITE = new MutableCallSite(NOTHING);
  private static final MethodHandle CHECK = SITE.dynamicInvoker();
  private static final double PATIENCE =
      Words.parse("FIELDBOOK_PATIENCE", System.getenv().getOrDefault("FIELDBOOK_PATIENCE", "0"));
  private static volatile @Nullable Thread watched;
  private static volatile double allowed;
  private static final AtomicReference<@Nullable Stuck> THROWN = new AtomicReference<>();
  private static double spent;
  private static boolean tripped;
  private static volatile boolean overdue;
  private static volatile Set<Thread> evicted = Set.of();

  static {
    Thread thread = new Thread(Watchdog::patrol, "fieldbook-watchdog");
    thread.setDaemon(true);
    thread.setContextClassLoader(null);
    thread.start();
  }

  private Watchdog() {}

  public static void check() throws Throwable {
    CHECK.invokeExact();
  }

  /** The same on entry to a method that may call itself. The stack trace tells the two apart. */
  public static void checkRecursion() throws Throwable {
    CHECK.invokeExact();
  }

  static boolean isWatching() {
    return Thread.currentThread() == watched;
  }

  /** What it has thrown in this watch, which the sketch may have caught. */
  static @Nullable Stuck thrown() {
    return THROWN.get();
  }

  /** Starts timing the calling thread. */
  static synchronized void watch(double seconds) {
    watched = Thread.currentThread();
    allowed = PATIENCE > 0 ? PATIENCE : seconds;
    spent = 0;
  }

  /** Starts the time again, because the work has shown progress. */
  public static synchronized void feed() {
    spent = 0;
  }

  static synchronized void release() {
    watched = null;
    THROWN.set(null);
    overdue = false;
    if (tripped) {
      tripped = false;
      SITE.setTarget(NOTHING);
      Thread.interrupted();
    }
  }

  /**
   * Ends every other thread that is in a sketch's code, at its next loop. Waits a moment for them.
   */
  static void stopSketchThreads(Runnable unblock) {
    evicted =
        Thread.getAllStackTraces().entrySet().stream()
            .filter(thread -> isInSketch(thread.getValue()))
            .map(Map.Entry::getKey)
            .filter(
                thread ->
                    thread != Thread.currentThread()
                        && !thread
                            .getName()
                            .matches("AWT-EventQueue.*|Animation Thread|.*FPSAWTAnimator.*"))
            .collect(Collectors.toSet());
    if (evicted.isEmpty()) {
      unblock.run();
      return;
    }
    trip();
    evicted.forEach(Thread::interrupt);
    unblock.run();
    long end = System.nanoTime() + EVICTION_NANOS;

    while (evicted.stream().map(Thread::getStackTrace).anyMatch(Watchdog::isInSketch)
        && System.nanoTime() - end < 0) {
      trip(); // Closing ran under a watch of its own, whose end has undone this.
      LockSupport.parkNanos(2_000_000);
    }
    evicted = Set.of();
    release();
  }

  private static synchronized void trip() {
    tripped = true;
    try {
      SITE.setTarget(MethodHandles.lookup().findStatic(Watchdog.class, "stop", NOTHING.type()));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("stop", e);
    }
    MutableCallSite.syncAll(new MutableCallSite[] {SITE});
  }

  private static void patrol() {
    while (true) {
      LockSupport.parkNanos((long) (TICK * 1e9));
      try {
        look();
      } catch (OutOfMemoryError e) {
        // The sketch has taken it all, and will meet this too.
      }
    }
  }

  private static synchronized void look() {
    Thread thread = watched;
    if (thread == null || overdue) {
      return;
    }
    spent += spent > 0 && inLibrary(thread) ? TICK / LIBRARY_DISCOUNT : TICK;
    if (spent > allowed) {
      overdue = true;
      trip();
      thread.interrupt();
    }
  }

  private static boolean inLibrary(Thread thread) {
    return Arrays.stream(thread.getStackTrace())
        .filter(
            frame ->
                SKETCH.equals(frame.getClassLoaderName())
                    || Stream.of(Workers.class, Stage.class)
                        .anyMatch(ours -> frame.getClassName().startsWith(ours.getPackageName())))
        .findFirst()
        .map(frame -> !SKETCH.equals(frame.getClassLoaderName()))
        .orElse(true);
  }

  /** Threads that the sketch started itself may loop for as long as it is loaded. */
  static void stop() {
    Thread thread = Thread.currentThread();
    if (evicted.contains(thread)) {
      throw new Stuck("thread");
    }
    if (overdue && (thread == watched || thread.getName().startsWith("fieldbook-worker"))) {
      boolean recursion =
          StackWalker.getInstance()
              .walk(
                  frames ->
                      frames
                          .limit(8)
                          .anyMatch(frame -> frame.getMethodName().equals("checkRecursion")));
      Stuck stuck = new Stuck(recursion ? "recursion" : "loop");
      THROWN.compareAndSet(null, stuck);
      throw stuck;
    }
  }

  private static boolean isInSketch(StackTraceElement[] stack) {
    return Arrays.stream(stack).anyMatch(frame -> SKETCH.equals(frame.getClassLoaderName()));
  }
}
