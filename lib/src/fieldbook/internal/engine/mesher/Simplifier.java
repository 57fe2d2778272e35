package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.TriangleTree;
import fieldbook.internal.engine.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Removes the vertices that the tolerance can do without. At the end it looks for triangles that
 * now cross each other, and takes back the collapses that made them.
 */
final class Simplifier {
  /** This share of the tolerance is left after the cells have had theirs. */
  private static final double SHARE = 0.55;

  /** Collapses that change little go first, since each one limits those that can follow. */
  private static final double[] STAGES = {0.3, 1};

  /** Neighbours have close numbers, so a run of vertices is a patch that one thread can have. */
  private static final int PATCH = 1 << 14;

  private final WorkingMesh mesh;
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
    this.job = job;
    this.tolerance = tolerance;
    history = new CollapseHistory(mesh);
    untried = new boolean[mesh.vertices.length];
    onBorder = new boolean[mesh.vertices.length];
    lastTouched = new int[mesh.vertices.length];
    RemovedPoints points = new RemovedPoints(mesh);
    for (int worker = 0; worker < job.threads(); worker++) {
      collapsers.add(new EdgeCollapser(mesh, original, points, history, tolerance));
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
    undoCrossings();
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
        if (!collapser.takeUp(vertex, from, to)) {
          onBorder[vertex] = true;
        } else if (collapser.collapse(limit)) {
          changed = true;
          for (int i = 0; i < collapser.neighbourCount(); i++) {
            untried[collapser.neighbour(i)] = true;
            lastTouched[collapser.neighbour(i)] = sweep;
          }
        }
      }
    }
  }

  /** This must end, since the mesh had no crossings before any collapse. */
  private void undoCrossings() {
    boolean[] altered = new boolean[mesh.triangleCount()];
    Arrays.fill(altered, true);
    while (true) {
      int[] crossing = crossingTriangles(altered);
      if (crossing.length == 0) {
        return;
      }
      Arrays.fill(altered, false);
      for (int triangle : crossing) {
        if (!altered[triangle]) {
          history.undoLastChange(triangle, altered);
        }
      }
    }
  }

  /** One changed triangle from each pair that crosses, of the pairs that have a suspect in them. */
  private int[] crossingTriangles(boolean[] suspect) {
    int[] live = IntStream.range(0, mesh.triangleCount()).filter(t -> !mesh.removed[t]).toArray();
    float[] places = new float[9 * live.length];
    for (int corner = 0; corner < 3 * live.length; corner++) {
      Vec3 point = mesh.point(mesh.corners[3 * live[corner / 3] + corner % 3]);
      places[3 * corner] = (float) point.x();
      places[3 * corner + 1] = (float) point.y();
      places[3 * corner + 2] = (float) point.z();
    }
    TriangleTree tree = new TriangleTree(places);
    int[] culprits = new int[live.length];
    Arrays.fill(culprits, WorkingMesh.NONE);
    job.forEach(
        live.length,
        512,
        (i, worker) -> {
          if (suspect[live[i]]) {
            Triangle own = tree.triangle(i);
            tree.forEachNear(
                i,
                j -> {
                  int culprit = history.isChanged(live[i]) ? live[i] : live[j];
                  if ((j < i || !suspect[live[j]])
                      && history.isChanged(culprit)
                      && own.intersects(tree.triangle(j))) {
                    culprits[i] = culprit;
                  }
                });
          }
        });
    return Arrays.stream(culprits).filter(t -> t != WorkingMesh.NONE).toArray();
  }
}
