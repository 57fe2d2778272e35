package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Vec3;
import java.util.Arrays;

/**
 * Removes loose parts and cavities that are smaller than the tolerance. They appear where a needle
 * or a blade becomes thinner than the smallest cell, and would be reported as parts of a print.
 */
final class Specks {
  private Specks() {}

  static void removeFrom(WorkingMesh mesh, double tolerance) {
    // Union-find: following the leaders from any vertex of a part ends at the same vertex.
    int[] leader = new int[mesh.vertices.length];
    Arrays.setAll(leader, vertex -> vertex);
    for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
      int first = WorkingMesh.firstCorner(triangle);
      int root = root(leader, mesh.corners[first]);
      leader[root(leader, mesh.corners[first + 1])] = root;
      leader[root(leader, mesh.corners[first + 2])] = root;
    }
    boolean[] large = new boolean[leader.length];
    for (int vertex = 0; vertex < leader.length; vertex++) {
      int root = root(leader, vertex);
      Vec3 point = mesh.point(vertex);
      large[root] = large[root] || point.distance(mesh.point(root)) > 0.75 * tolerance;
    }
    for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
      mesh.removed[triangle] |=
          !large[root(leader, mesh.corners[WorkingMesh.firstCorner(triangle)])];
    }
  }

  private static int root(int[] leader, int vertex) {
    int at = vertex;
    while (leader[at] != at) {
      leader[at] = leader[leader[at]];
      at = leader[at];
    }
    return at;
  }
}
