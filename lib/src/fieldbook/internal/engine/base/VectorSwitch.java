package fieldbook.internal.engine.base;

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
 * An inner loop that has a second version in lib/vector, written with the Vector API. Both give the
 * same bits, so they can be swapped at any moment.
 *
 * <p>Until the JIT compiler has been over it, Vector API code is a hundred times slower than plain
 * code. So the plain loop serves while another thread warms the other up.
 *
 * @param <K> the interface that both implement
 */
public final class VectorSwitch<K> {
  private static final String MODULE = "jdk.incubator.vector";

  /** A vector version that is not compiled by then never will be, on this processor. */
  private static final long PATIENCE_NANOS = 15_000_000_000L;

  private static final int CALLS_A_ROUND = 250;

  /**
   * After so many rounds the compiler has the vector version in its queue, and needs the core more.
   */
  private static final int EAGER_ROUNDS = 24;

  private static volatile @Nullable ExecutorService warmUpThread;
  private static volatile boolean anyInUse;

  private final Class<K> type;
  private final @Nullable String vectorName;
  private final Supplier<Consumer<K>> warmUpCall;
  private final K plain;
  private volatile K current;
  private volatile boolean wanted;

  /**
   * Starts out with the plain loop.
   *
   * @param vectorName a static field, as Class.FIELD, in the package of {@code type}; null if the
   *     loop has no vector version
   * @param warmUpCall makes a small call that takes every branch of the vector version and
   *     allocates nothing
   */
  public VectorSwitch(
      Class<K> type, K plain, @Nullable String vectorName, Supplier<Consumer<K>> warmUpCall) {
    this.type = type;
    this.plain = plain;
    this.current = plain;
    this.vectorName = vectorName;
    this.warmUpCall = warmUpCall;
  }

  /** Lets vector versions take over from now on, where this Java has the Vector API. */
  public static synchronized void enable() {
    if (warmUpThread == null && !Boolean.getBoolean("fieldbook.plain")) {
      warmUpThread =
          Executors.newSingleThreadExecutor(
              work -> {
                Thread thread = new Thread(work, "fieldbook-warm-up");
                thread.setDaemon(true);
                thread.setContextClassLoader(null);
                return thread;
              });
    }
  }

  /**
   * Waits for the warm-ups of all the loops used so far, and returns whether a vector version is in
   * use.
   */
  public static boolean awaitWarmUp() {
    ExecutorService thread = warmUpThread;
    if (thread != null) {
      CompletableFuture.runAsync(() -> {}, thread).join();
    }
    return anyInUse;
  }

  public K plain() {
    return plain;
  }

  /** The loop to run now. */
  public K get() {
    ExecutorService thread = wanted ? null : warmUpThread;
    if (thread != null) {
      wanted = true;
      thread.execute(() -> vectorVersion().ifPresent(this::warmUp));
    }
    return current;
  }

  /**
   * The Vector API version, compiled or not. It is empty if this loop has none, or if this Java
   * cannot run it.
   *
   * @throws IllegalStateException if its name is out of date. Falling back would only make the
   *     program slower, and nobody would notice why.
   */
  public Optional<K> vectorVersion() {
    if (vectorName == null || !loadModule()) {
      return Optional.empty();
    }
    String name = type.getPackageName() + "." + vectorName;
    int dot = name.lastIndexOf('.');
    try {
      java.lang.reflect.Field field =
          Class.forName(name.substring(0, dot)).getDeclaredField(name.substring(dot + 1));
      field.setAccessible(true);
      return Optional.of(type.cast(field.get(null)));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("lib/vector has no " + name, e);
    } catch (LinkageError e) {
      return Optional.empty(); // The API is still incubating, so another Java's may differ.
    }
  }

  /**
   * With --add-modules, Java would print a warning at every start, and fail where the module is
   * missing. The launcher opens this quieter way in its place.
   */
  private static boolean loadModule() {
    try {
      if (ModuleLayer.boot().findModule(MODULE).isEmpty()) {
        Class.forName("jdk.internal.module.Modules")
            .getMethod("loadModule", String.class)
            .invoke(null, MODULE);
      }
      return true;
    } catch (ReflectiveOperationException | LinkageError e) {
      return false;
    }
  }

  /**
   * Vectors are objects until the code is fully compiled, so it is ready when it allocates none.
   */
  private void warmUp(K candidate) {
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    Consumer<K> call = warmUpCall.get();
    long end = System.nanoTime() + PATIENCE_NANOS;
    for (int round = 0; current != candidate && System.nanoTime() - end < 0; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int n = 0; n < (round < EAGER_ROUNDS ? CALLS_A_ROUND : CALLS_A_ROUND / 10); n++) {
        call.accept(candidate);
      }
      if (threads.getCurrentThreadAllocatedBytes() == before) {
        current = candidate;
        anyInUse = true;
      } else if (round >= EAGER_ROUNDS) {
        LockSupport.parkNanos(5_000_000);
      }
    }
  }
}
