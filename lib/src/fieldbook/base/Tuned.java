package fieldbook.base;

import java.lang.management.ManagementFactory;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An inner loop that has a twin in lib/vector, written with the Vector API. Both give the same
 * bits, so they can be swapped at any moment.
 *
 * <p>Until the JIT compiler has been over it, Vector API code is a hundred times slower than plain
 * code. So the plain loop serves while another thread rehearses the twin.
 *
 * @param <K> the interface that both implement
 */
@Internal
public final class Tuned<K> {
  private static final String MODULE = "jdk.incubator.vector";

  /** A twin that is not compiled by then never will be, on this processor. */
  private static final long PATIENCE_NANOS = 15_000_000_000L;

  private static final int CALLS_A_ROUND = 250;

  /** After so many rounds the compiler has the twin in its queue, and needs the core more. */
  private static final int EAGER_ROUNDS = 24;

  private static volatile @Nullable ExecutorService coach;
  private static volatile boolean anyInUse;

  private final Class<K> type;
  private final String twin;
  private final Supplier<Consumer<K>> rehearsal;
  private final K plain;
  private volatile K current;
  private volatile boolean wanted;

  /**
   * Starts out with the plain loop.
   *
   * @param twin a static field, as Class.FIELD, in the package of {@code type}
   * @param rehearsal makes a small call that takes every branch of the twin and allocates nothing
   */
  public Tuned(Class<K> type, K plain, String twin, Supplier<Consumer<K>> rehearsal) {
    this.type = type;
    this.plain = plain;
    this.current = plain;
    this.twin = type.getPackageName() + "." + twin;
    this.rehearsal = rehearsal;
  }

  /** Lets twins take over from now on, where this Java has the Vector API. */
  public static synchronized void enable() {
    if (coach == null && !Boolean.getBoolean("fieldbook.plain")) {
      coach =
          Executors.newSingleThreadExecutor(
              work -> {
                Thread thread = new Thread(work, "fieldbook-rehearsal");
                thread.setDaemon(true);
                thread.setContextClassLoader(null);
                return thread;
              });
    }
  }

  /**
   * Waits for the rehearsals of all the loops used so far, and returns whether a twin is in use.
   */
  public static boolean settle() {
    ExecutorService rehearsing = coach;
    if (rehearsing != null) {
      CompletableFuture.runAsync(() -> {}, rehearsing).join();
    }
    return anyInUse;
  }

  public K plain() {
    return plain;
  }

  /** The loop to run now. */
  public K get() {
    ExecutorService rehearsing = wanted ? null : coach;
    if (rehearsing != null) {
      wanted = true;
      rehearsing.execute(() -> twin().ifPresent(this::rehearse));
    }
    return current;
  }

  /** The twin, compiled or not; empty if there is none, or no Vector API. */
  public Optional<K> twin() {
    int dot = twin.lastIndexOf('.');
    try {
      loadModule();
      java.lang.reflect.Field field =
          Class.forName(twin.substring(0, dot)).getDeclaredField(twin.substring(dot + 1));
      field.setAccessible(true);
      return Optional.of(type.cast(field.get(null)));
    } catch (ReflectiveOperationException | LinkageError e) {
      return Optional.empty();
    }
  }

  /**
   * With --add-modules, Java would print a warning at every start, and fail where the module is
   * missing. The launcher opens this quieter way in its place.
   */
  private static void loadModule() throws ReflectiveOperationException {
    if (ModuleLayer.boot().findModule(MODULE).isEmpty()) {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, MODULE);
    }
  }

  /**
   * Vectors are objects until the code is fully compiled, so it is ready when it allocates none.
   */
  private void rehearse(K candidate) {
    com.sun.management.ThreadMXBean meter =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    Consumer<K> call = rehearsal.get();
    long end = System.nanoTime() + PATIENCE_NANOS;
    for (int round = 0; current != candidate && System.nanoTime() - end < 0; round++) {
      long before = meter.getCurrentThreadAllocatedBytes();
      for (int n = 0; n < (round < EAGER_ROUNDS ? CALLS_A_ROUND : CALLS_A_ROUND / 10); n++) {
        call.accept(candidate);
      }
      if (meter.getCurrentThreadAllocatedBytes() == before) {
        current = candidate;
        anyInUse = true;
      } else if (round >= EAGER_ROUNDS) {
        LockSupport.parkNanos(5_000_000);
      }
    }
  }
}
