package fieldbook.internal.engine.mesher;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.Computation;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.mesh.Mesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What {@code solid.mesh()} does. It gives a mesh that is already made if it can. In a window, a
 * solid that changes from one frame to the next gets a quick draft until it has come to rest.
 */
public final class SolidMeshes extends Computation {
  private static final int DRAFT_SAMPLES = 88;

  /** A solid that took less time than this is meshed in full even while it changes. */
  private static final long QUICK_NANOS = 40_000_000;

  /** It outlives a reload of the sketch, so that saving a file does not mesh its solids again. */
  private static final MeshCache CACHE = new MeshCache();

  /** The one whose frame is being drawn on this thread. */
  private static final ThreadLocal<@Nullable SolidMeshes> DRAWING = new ThreadLocal<>();

  /** How long the last mesh took, to judge the next by. */
  private static volatile long lastNanos;

  private final Consumer<SolidMeshes> onFirstUse;
  private final List<PendingMesh> pending = new ArrayList<>();

  /** Those that the last frame asked for, or showed the draft of. */
  private final List<PendingMesh> wanted = new ArrayList<>();

  private @Nullable SurfaceExtractor drafts;
  private boolean used;
  private boolean inWindow;
  private boolean mayDraft;
  private boolean changed;
  private boolean usedInThisFrame;
  private boolean begun;
  private boolean drawing;
  private long frameStart;
  private long triangles;
  private long vertices;

  /** {@code onFirstUse} is told when a sketch first meshes a solid in draw(). */
  public SolidMeshes(Workers workers, Consumer<SolidMeshes> onFirstUse) {
    super(workers);
    this.onFirstUse = onFirstUse;
  }

  /** With no tolerance, it is a thousandth of the solid's size. */
  public static Mesh of(Field solid, OptionalDouble tolerance) {
    SolidMeshes frame = DRAWING.get();
    if (frame != null) {
      return frame.meshInFrame(solid, tolerance);
    }
    MeshRequest request = new MeshRequest(solid, tolerance, false);
    MeshCache.Entry entry = CACHE.find(request);
    if (entry == null) {
      entry = CACHE.add(request, SolidMesher.mesh(request, Workers.allCores()));
    }
    return entry.copyFor(solid, false);
  }

  /**
   * Call it before draw().
   *
   * @param live whether the frame is only for a window, and is not being saved
   */
  public void beginFrame(boolean live) {
    inWindow = live;
    // A sketch that meshes only now and then is not being dragged, so it waits for its mesh.
    mayDraft = live && (usedInThisFrame || !begun);
    begun = true;
    usedInThisFrame = false;
    wanted.clear();
    drawing = true;
    frameStart = System.nanoTime();
    for (PendingMesh waiting : List.copyOf(pending)) {
      if (waiting.isDone() || !live) {
        pending.remove(waiting);
        waiting.replaceDraft();
        noteTime(waiting.nanos());
      }
    }
    workers.postponeDeadline(System.nanoTime() - frameStart);
    DRAWING.set(this);
  }

  /**
   * Call it after each frame, even one that left out draw(). A draft that has lasted for a whole
   * frame is now worth finishing, unless the sketch has moved on from it.
   */
  public void endFrame() {
    leaveFrame();
    for (PendingMesh waiting : List.copyOf(pending)) {
      // A draft that was asked for just once may have been kept, and be drawn without the stage.
      boolean repeated = waiting.timesGiven() > 1;
      if (!wanted.contains(waiting) && (changed || repeated)) {
        waiting.cancel();
        pending.remove(waiting);
      } else if (!changed || repeated) {
        waiting.standBack(drawing);
        waiting.start();
      }
    }
    changed = false;
    drawing = false;
  }

  /** Hears that a draft is on show. Its mesh is taken up again if it had been cancelled. */
  static void stillWants(PendingMesh shown) {
    SolidMeshes frame = DRAWING.get();
    if (frame != null) {
      frame.wanted.add(shown);
      if (!frame.pending.contains(shown)) {
        frame.pending.add(shown);
      }
    }
  }

  /** Call it when the sketch ends, or is loaded again. */
  public void cancelAll() {
    pending.forEach(PendingMesh::cancel);
    pending.clear();
  }

  /** A count that changes whenever a resting window should draw again. */
  public static int finishedInBackground() {
    return PendingMesh.FINISHED.get();
  }

  /** From now on this thread gets no drafts, even if a frame has failed before its end. */
  public static void leaveFrame() {
    DRAWING.remove();
  }

  private Mesh meshInFrame(Field solid, OptionalDouble tolerance) {
    if (!used) {
      used = true;
      onFirstUse.accept(this);
    }
    if (!usedInThisFrame) {
      usedInThisFrame = true;
      triangles = 0;
      vertices = 0;
    }
    Mesh[] result = {new Mesh()};
    runTimed(() -> result[0] = meshOrDraft(new MeshRequest(solid, tolerance, inWindow)));
    triangles += result[0].triangleCount();
    vertices += result[0].vertexCount();
    return result[0];
  }

  private Mesh meshOrDraft(MeshRequest request) {
    MeshCache.Entry entry = CACHE.find(request);
    if (entry != null) {
      return entry.copyFor(request.solid(), inWindow);
    }
    PendingMesh waiting =
        pending.stream()
            .filter(known -> known.request.key().matches(request.key()))
            .findAny()
            .orElse(null);
    changed |= waiting == null;
    if (waiting == null && !(mayDraft && lastNanos > QUICK_NANOS)) {
      return meshNow(request);
    } else if (waiting == null) {
      request.box(); // This refuses an endless solid, which marching cubes would cut off.
      drafts = drafts != null ? drafts : new SurfaceExtractor(workers);
      Mesh draft = drafts.extract(request.solid(), 0, DRAFT_SAMPLES).scaled(1);
      waiting = new PendingMesh(request, draft, workers.threads(), CACHE);
      pending.add(waiting);
    }
    wanted.add(waiting);
    return waiting.copyOfDraft();
  }

  /** A window that could show a draft waits only a moment, in case the solid has become slow. */
  private Mesh meshNow(MeshRequest request) {
    long start = System.nanoTime();
    Workers own = new Workers(workers.threads());
    own.allow(mayDraft ? 4 * QUICK_NANOS : 0);
    Mesh[] plain = {new Mesh()};
    boolean finished = own.finishes(() -> plain[0] = SolidMesher.mesh(request, own));
    noteTime(System.nanoTime() - start);
    return finished
        ? CACHE.add(request, plain[0]).copyFor(request.solid(), inWindow)
        : meshOrDraft(request);
  }

  private static void noteTime(long nanos) {
    lastNanos = nanos;
  }

  @Override
  public void count(Map<String, Long> counters) {
    if (usedInThisFrame) {
      counters.merge("triangles", triangles, Long::sum);
      counters.merge("vertices", vertices, Long::sum);
    }
  }

  @Override
  public boolean standsInFor(Computation other) {
    return usedInThisFrame && other instanceof SurfaceExtractor && !other.ranSince(frameStart);
  }

  @Override
  public String remark() {
    return pending.isEmpty() ? "" : "a draft, while the mesh is made";
  }
}
