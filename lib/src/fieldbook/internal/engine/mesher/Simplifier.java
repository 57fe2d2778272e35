package fieldbook.internal.engine.mesher;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Removes the vertices that the tolerance can do without, and then has the result checked. */
final class Simplifier {
  /** This share of the tolerance is left after the cells have had theirs. */
  private static final double SHARE = 0.55;

  /** Collapses that change little go first, since each one limits those that can follow. */
  private static final double[] STAGES = {0.3, 1};

  /** Neighbours have close numbers, so a run of vertices is a patch that one thread can have. */
  private static final int PATCH = 1 << 14;

  private final WorkingMesh mesh;
  private final Octree original;
  private final MeshJob job;
  private final double tolerance;
  private final CollapseHistory history;
  private final List<EdgeCollapser> collapsers = new ArrayList<>();

  /** The vertices that have not been tried since the triangles round them changed. */
  private final boolean[] untried;

  /** The vertices that have a neighbour in another patch. */
  private final boolean[] onBorder;

  /** For each vertex, the last sweep in which it took a neighbour's place or lost a neighbour. */
  private final int[] lastTouched;

  Simplifier(WorkingMesh mesh, Octree original, double tolerance, MeshJob job) {
    this.mesh = mesh;
    this.original = original;
    this.job = job;
    this.tolerance = tolerance;
    history = new CollapseHistory(mesh);
    untried = new boolean[mesh.vertices.length];
    onBorder = new boolean[mesh.vertices.length];
    lastTouched = new int[mesh.vertices.length];
    RemovedPoints points = new RemovedPoints(mesh);
    for (int worker = 0; worker < job.threads(); worker++) {
      collapsers.add(new EdgeCollapser(mesh, original.newSearch(), points, history, tolerance));
    }
  }

  void run() {
    int count = mesh.vertices.length;
    for (double stage : STAGES) {
      double limit = stage * SHARE * tolerance;
      Arrays.fill(untried, true);
      job.forEach(
          (count + PATCH - 1) / PATCH,
          1,
          (patch, worker) ->
              sweep(patch * PATCH, Math.min(count, (patch + 1) * PATCH), limit, worker));
      System.arraycopy(onBorder, 0, untried, 0, count);
      Arrays.fill(onBorder, false);
      job.forEach(1, 1, (task, worker) -> sweep(0, count, limit, worker));
    }
    new FinalCheck(mesh, original, history, tolerance, job).run();
  }

  /** Goes over a run of vertices again and again, until none of them can be removed. */
  private void sweep(int from, int to, double limit, int worker) {
    EdgeCollapser collapser = collapsers.get(worker);
    Arrays.fill(lastTouched, from, to, 0);
    boolean changed = true;
    for (int sweep = 1; changed; sweep++) {
      changed = false;
      for (int vertex = from; vertex < to; vertex++) {
        // Leaving a changed place until the next sweep makes the triangles grow evenly.
        if (!untried[vertex] || lastTouched[vertex] == sweep) {
          continue;
        }
        untried[vertex] = false;
        if (!collapser.ring.moveTo(vertex, from, to)) {
          onBorder[vertex] = true;
        } else if (collapser.collapse(limit)) {
          changed = true;
          for (int i = 0; i < collapser.ring.count; i++) {
            untried[collapser.ring.left[i]] = true;
            lastTouched[collapser.ring.left[i]] = sweep;
          }
        }
      }
    }
  }
}
