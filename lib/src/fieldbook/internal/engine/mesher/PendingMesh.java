package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.mesh.MeshOrigin;
import fieldbook.mesh.Mesh;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A solid that is shown as a draft while its real mesh is made on another thread. */
final class PendingMesh {
  /** How many have been finished, or have failed, since the program started. */
  static final AtomicInteger FINISHED = new AtomicInteger();

  final MeshRequest request;
  private final Mesh draft;
  private final MeshCache cache;

  /** The copy of the draft that the sketch was given last. It may have kept that. */
  private @Nullable Mesh given;

  private @Nullable CompletableFuture<Mesh> work;
  private Workers workers;
  private int timesGiven;
  private boolean replaced;
  private volatile long nanos;

  PendingMesh(MeshRequest request, Mesh draft, int threads, MeshCache cache) {
    this.request = request;
    this.draft = draft;
    this.cache = cache;
    workers = new Workers(threads);
  }

  int timesGiven() {
    return timesGiven;
  }

  Mesh copyOfDraft() {
    timesGiven++;
    Mesh copy = draft.scaled(1);
    MeshOrigin.markAsDraft(copy, this::finished, this::noteShown);
    given = copy;
    return copy;
  }

  private void noteShown() {
    if (!replaced) {
      SolidMeshes.stillWants(this);
    }
  }

  /** A formula that cannot be read is the sketch's own code, so it stays on the sketch's thread. */
  void start() {
    if (work == null) {
      Workers own = workers;
      work =
          CompletableFuture.supplyAsync(
              () -> compute(own),
              request.tape() == null ? Runnable::run : PendingMesh::inBackground);
      CompletableFuture<Mesh> unused = work.whenComplete((mesh, e) -> FINISHED.incrementAndGet());
    }
  }

  private static void inBackground(Runnable task) {
    Thread thread = new Thread(task, "fieldbook-mesher");
    thread.setDaemon(true);
    thread.start();
  }

  private Mesh compute(Workers own) {
    long start = System.nanoTime();
    Mesh mesh = SolidMesher.mesh(request, own);
    nanos = System.nanoTime() - start;
    return mesh;
  }

  boolean isDone() {
    return work != null && work.isDone();
  }

  /** How long the real mesh took. */
  long nanos() {
    return nanos;
  }

  /** While a window's picture moves, its frames need the other cores more. */
  void standBack(boolean wanted) {
    workers.standBack(wanted);
  }

  /** Stops the work and forgets it. It can be started again. */
  void cancel() {
    workers.allow(1);
    workers = new Workers(workers.threads());
    work = null;
  }

  /** Waits for the real mesh, and throws whatever making it threw. */
  private Mesh finished() {
    MeshCache.Entry entry = cache.find(request);
    if (entry == null) {
      workers.standBack(false);
      entry = cache.add(request, work == null ? compute(workers) : resultOf(work));
    }
    return entry.copyFor(request.solid(), true);
  }

  private static Mesh resultOf(CompletableFuture<Mesh> work) {
    try {
      return work.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Waits for the real mesh, and puts it in the place of the draft that the sketch has. */
  void replaceDraft() {
    replaced = true;
    Mesh real = finished();
    if (given != null) {
      MeshOrigin.refill(given, real);
    }
  }
}
