package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.WorkingMesh.NONE;

import java.util.Arrays;

/**
 * The vertices that have been removed, each listed under a triangle that is close to it. They lie
 * on the true surface, so measuring from them keeps small errors from adding up.
 */
final class RemovedPoints {
  private final int[] first;
  private final int[] next;

  RemovedPoints(WorkingMesh mesh) {
    first = new int[mesh.triangleCount()];
    next = new int[mesh.vertices.length];
    Arrays.fill(first, NONE);
  }

  int first(int triangle) {
    return first[triangle];
  }

  int next(int vertex) {
    return next[vertex];
  }

  void clear(int triangle) {
    first[triangle] = NONE;
  }

  void add(int vertex, int triangle) {
    next[vertex] = first[triangle];
    first[triangle] = vertex;
  }
}
