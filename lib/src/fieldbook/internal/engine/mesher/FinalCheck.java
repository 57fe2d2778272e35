package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.TriangleTree;
import fieldbook.internal.engine.geometry.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks over a simplified mesh for triangles that cross each other or have drifted from the
 * surface, and takes back the collapses that made them. That must end, since the mesh had no such
 * fault before any collapse.
 */
final class FinalCheck {
  /** A little more than a collapse may use, so that only real drift is taken back. */
  private static final double MOST_DRIFT_IN_TOLERANCES = 0.66;

  /** A side whose ends' normals agree better than this cosine is measured only in its middle. */
  private static final double SMOOTH = 0.9;

  private static final int MOST_PARTS = 12;

  private final WorkingMesh mesh;
  private final CollapseHistory history;
  private final MeshJob job;
  private final double limit;
  private final List<Octree.Search> searches;

  /** The triangles that have not been looked at since they last changed. */
  private final boolean[] suspect;

  FinalCheck(
      WorkingMesh mesh, Octree original, CollapseHistory history, double tolerance, MeshJob job) {
    this.mesh = mesh;
    this.history = history;
    this.job = job;
    limit = MOST_DRIFT_IN_TOLERANCES * tolerance;
    searches = Stream.generate(original::newSearch).limit(job.threads()).toList();
    suspect = new boolean[mesh.triangleCount()];
  }

  void run() {
    Arrays.fill(suspect, true);
    for (int[] faulty = faultyTriangles(); faulty.length > 0; faulty = faultyTriangles()) {
      Arrays.fill(suspect, false);
      for (int triangle : faulty) {
        if (!suspect[triangle]) {
          history.undoLastChange(triangle, suspect);
        }
      }
    }
  }

  private int[] faultyTriangles() {
    int[] live = IntStream.range(0, mesh.triangleCount()).filter(t -> !mesh.removed[t]).toArray();
    TriangleTree tree = treeOf(live);
    int[] culprits = new int[live.length];
    Arrays.fill(culprits, WorkingMesh.NONE);
    job.forEach(
        live.length,
        512,
        (i, worker) -> {
          if (suspect[live[i]]) {
            boolean drifted =
                history.isChanged(live[i]) && hasDrifted(live[i], searches.get(worker));
            culprits[i] = drifted ? live[i] : culpritOfCrossing(i, live, tree);
          }
        });
    return Arrays.stream(culprits).filter(t -> t != WorkingMesh.NONE).toArray();
  }

  private TriangleTree treeOf(int[] triangles) {
    float[] places = new float[9 * triangles.length];
    for (int corner = 0; corner < 3 * triangles.length; corner++) {
      Vec3 point = mesh.point(mesh.corners[3 * triangles[corner / 3] + corner % 3]);
      places[3 * corner] = (float) point.x();
      places[3 * corner + 1] = (float) point.y();
      places[3 * corner + 2] = (float) point.z();
    }
    return new TriangleTree(places);
  }

  /** If live triangle i crosses another, this gives one of the two that a collapse has made. */
  private int culpritOfCrossing(int i, int[] live, TriangleTree tree) {
    int[] found = {WorkingMesh.NONE};
    Triangle own = mesh.triangle(live[i]);
    tree.forEachNear(
        i,
        j -> {
          int culprit = history.isChanged(live[i]) ? live[i] : live[j];
          if ((j < i || !suspect[live[j]])
              && history.isChanged(culprit)
              && own.intersects(mesh.triangle(live[j]))) {
            found[0] = culprit;
          }
        });
    return found[0];
  }

  private boolean hasDrifted(int triangle, Octree.Search original) {
    for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
      Vertex from = mesh.vertices[mesh.corners[corner]];
      Vertex to = mesh.vertices[mesh.corners[WorkingMesh.next(corner)]];
      boolean smooth = !from.isSharp() && !to.isSharp() && to.agreement(from.normals[0]) > SMOOTH;
      double length = from.point.distance(to.point);
      int parts = smooth ? 2 : (int) Math.min(MOST_PARTS, Math.ceil(length / (2 * limit)));
      // The triangle on the other side has this side the other way round, so one of them is enough.
      for (int n = 1;
          n < parts && mesh.corners[corner] < mesh.corners[WorkingMesh.next(corner)];
          n++) {
        if (!original.hasTriangleWithin(from.point.toward(to.point, (double) n / parts), limit)) {
          return true;
        }
      }
    }
    return !original.hasTriangleWithin(mesh.triangle(triangle).centroid(), limit);
  }
}
