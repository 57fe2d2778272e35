package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.WorkingMesh.NONE;
import static fieldbook.internal.engine.mesher.WorkingMesh.triangleOf;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Remembers each collapse, by the vertex that it removed, so that any of them can be taken back.
 * Taking one back also takes back the later ones that changed the same triangles.
 */
final class CollapseHistory {
  private final WorkingMesh mesh;

  /** For each triangle, the last collapse that changed it. */
  private final int[] lastChange;

  /** For each collapse, pairs of a corner that it moved and that triangle's change before. */
  private final int[][] changes;

  CollapseHistory(WorkingMesh mesh) {
    this.mesh = mesh;
    lastChange = new int[mesh.triangleCount()];
    changes = new int[mesh.vertices.length][];
    Arrays.fill(lastChange, NONE);
  }

  void record(int vertex, int[] corners, int count) {
    int[] pairs = new int[2 * count];
    for (int i = 0; i < count; i++) {
      pairs[2 * i] = corners[i];
      pairs[2 * i + 1] = lastChange[triangleOf(corners[i])];
      lastChange[triangleOf(corners[i])] = vertex;
    }
    changes[vertex] = pairs;
  }

  boolean isChanged(int triangle) {
    return lastChange[triangle] != NONE;
  }

  /**
   * Takes back the last change of a triangle, and marks every triangle that this alters. It does
   * not mend the mesh's links between corners, so no collapse may follow.
   */
  void undoLastChange(int triangle, boolean[] altered) {
    Deque<Integer> waiting = new ArrayDeque<>();
    waiting.push(lastChange[triangle]);
    while (!waiting.isEmpty()) {
      int vertex = waiting.element();
      int later = laterChange(vertex);
      if (later != NONE) {
        waiting.push(later);
        continue;
      }
      int[] pairs = changes[waiting.pop()];
      for (int i = 0; i < pairs.length; i += 2) {
        int restored = triangleOf(pairs[i]);
        mesh.corners[pairs[i]] = vertex;
        mesh.removed[restored] = false;
        lastChange[restored] = pairs[i + 1];
        altered[restored] = true;
      }
    }
  }

  private int laterChange(int vertex) {
    int[] pairs = changes[vertex];
    for (int i = 0; i < pairs.length; i += 2) {
      if (lastChange[triangleOf(pairs[i])] != vertex) {
        return lastChange[triangleOf(pairs[i])];
      }
    }
    return NONE;
  }
}
