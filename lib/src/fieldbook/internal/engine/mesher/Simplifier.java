package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.base.GrowingInts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Removes the vertices that the tolerance can do without, and then undoes any crossings. */
final class Simplifier {
  /** Neighbours have close numbers, so a run of vertices is a region that one thread can have. */
  private static final int RUN = 1 << 14;

  private final WorkingMesh mesh;
  private final OctreeGrid grid;
  private final MeshJob job;
  private final CollapseHistory history;
  private final List<VertexRing> rings = new ArrayList<>();
  private final List<EdgeCollapser> collapsers = new ArrayList<>();

  /** The vertices that have not been tried since the triangles round them changed. */
  private final boolean[] untried;

  /** The vertices that have a neighbour in another run. */
  private final boolean[] onBorder;

  /** For each vertex, the last sweep in which it took a neighbour's place or lost a neighbour. */
  private final int[] lastTouched;

  Simplifier(WorkingMesh mesh, Octree original, MeshJob job) {
    grid = original.grid;
    this.mesh = mesh;
    this.job = job;
    history = new CollapseHistory(mesh);
    untried = new boolean[mesh.vertices.length];
    onBorder = new boolean[mesh.vertices.length];
    lastTouched = new int[mesh.vertices.length];
    RemovedPoints points = new RemovedPoints(mesh, grid.tolerance());
    for (int worker = 0; worker < job.threads(); worker++) {
      VertexRing ring = new VertexRing(mesh);
      rings.add(ring);
      collapsers.add(new EdgeCollapser(mesh, ring, original.newSearch(), points, history, grid));
    }
  }

  void run() {
    int count = mesh.vertices.length;
    for (int vertex = 0; vertex < count; vertex++) {
      untried[vertex] = !mesh.removed[WorkingMesh.triangleOf(mesh.cornerOf[vertex])];
    }
    job.forEach(
        (count + RUN - 1) / RUN,
        1,
        (run, worker) -> sweep(run * RUN, Math.min(count, (run + 1) * RUN), worker));
    System.arraycopy(onBorder, 0, untried, 0, count);
    job.forEach(1, 1, (task, worker) -> sweep(0, count, worker));
    job.forEach(1, 1, (task, worker) -> undoCrossings());
  }

  /** This must end, since no triangles crossed before the first collapse. */
  private void undoCrossings() {
    boolean[] suspect = new boolean[mesh.triangleCount()];
    for (int triangle = 0; triangle < suspect.length; triangle++) {
      suspect[triangle] = history.isChanged(triangle);
    }
    long[] keys = new long[mesh.vertices.length];
    Arrays.setAll(keys, vertex -> grid.keyBelow(mesh.point(vertex)));
    GrowingInts pairs;
    do {
      pairs = CrossingFinder.pairsIn(mesh, keys, suspect);
      Arrays.fill(suspect, false);
      for (int at = 0; at < pairs.size; at += 2) {
        int first = pairs.items[at];
        int second = pairs.items[at + 1];
        int culprit = history.isChanged(first) ? first : second;
        if (!suspect[first] && !suspect[second] && history.isChanged(culprit)) {
          history.undoLastChange(culprit, suspect);
        }
      }
    } while (pairs.size > 0);
  }

  /** Goes over a run of vertices again and again, until none of them can be removed. */
  private void sweep(int from, int to, int worker) {
    EdgeCollapser collapser = collapsers.get(worker);
    VertexRing ring = rings.get(worker);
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
        if (!ring.moveTo(vertex) || !ring.isWithin(from, to)) {
          onBorder[vertex] = true;
        } else if (collapser.collapse()) {
          changed = true;
          for (int i = 0; i < ring.count; i++) {
            untried[ring.neighbours[i]] = true;
            lastTouched[ring.neighbours[i]] = sweep;
          }
        }
      }
    }
  }
}
