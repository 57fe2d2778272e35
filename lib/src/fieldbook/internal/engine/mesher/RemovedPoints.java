package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.WorkingMesh.NONE;

import java.util.Arrays;

/**
 * The vertices that have been removed, each listed under a triangle that is close to it. They lie
 * on the true surface, so measuring from them keeps small errors from adding up. A vertex on a
 * sharp edge is listed twice, since the piece on each side must stay close to it. So an entry is twice
 * the vertex's number, plus 1 for its second side.
 */
final class RemovedPoints {
  private final int[] first;
  private final int[] next;

  RemovedPoints(WorkingMesh mesh) {
    first = new int[mesh.triangleCount()];
    next = new int[2 * mesh.vertices.length];
    Arrays.fill(first, NONE);
  }

  int first(int triangle) {
    return first[triangle];
  }

  int next(int entry) {
    return next[entry];
  }

  void clear(int triangle) {
    first[triangle] = NONE;
  }

  void add(int entry, int triangle) {
    next[entry] = first[triangle];
    first[triangle] = entry;
  }
}
