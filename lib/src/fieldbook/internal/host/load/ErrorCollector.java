package fieldbook.internal.host.load;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Hears of whatever leaves one load's code, on any thread. Whoever called that code may be a
 * library that only prints it, or a thread that only ends.
 */
public final class ErrorCollector {
  /** A class loader whose classes' faults are collected. */
  interface Owner {
    ErrorCollector faults();

    boolean owns(Class<?> type);
  }

  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  /** What this thread last reported, so that an ended load's last gasp is not laid on the next. */
  private static final ThreadLocal<WeakReference<Throwable>> REPORTED =
      ThreadLocal.withInitial(() -> new WeakReference<>(null));

  private final AtomicReference<@Nullable Throwable> first = new AtomicReference<>();

  /** Called by a sketch's method as something is thrown out of it. */
  public static void leaving(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) {
      HeapMonitor.releaseReserve();
    }
    // The host's own thread answers a refusal with a remark.
    boolean answered =
        Watchdog.isWatching() && (thrown instanceof BadInput || thrown instanceof Failure);
    if (!answered
        && !(thrown instanceof LineCounter.Stop)
        && STACK.getCallerClass().getClassLoader() instanceof Owner owner
        && STACK.walk(
            frames -> frames.skip(2).noneMatch(frame -> owner.owns(frame.getDeclaringClass())))) {
      REPORTED.set(new WeakReference<>(thrown));
      owner.faults().report(thrown);
    }
  }

  /** Whether this thread's load has heard of it already. */
  public static boolean isReported(Throwable thrown) {
    Throwable last = REPORTED.get().get();
    return last != null && (last == thrown || last == thrown.getCause());
  }

  void report(Throwable thrown) {
    first.compareAndSet(null, thrown);
  }

  @Nullable Throwable take() {
    return first.getAndSet(null);
  }
}
