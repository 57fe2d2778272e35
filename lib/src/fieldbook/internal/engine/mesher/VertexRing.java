package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.WorkingMesh.next;
import static fieldbook.internal.engine.mesher.WorkingMesh.previous;

/** The triangles round one vertex, in order. Triangle i runs from it to neighbours i and i + 1. */
final class VertexRing {
  static final int MOST = 32;

  private final WorkingMesh mesh;

  int vertex;
  int count;

  /** The vertex's own corner in each triangle. */
  final int[] corners = new int[MOST];

  final int[] neighbours = new int[MOST];

  VertexRing(WorkingMesh mesh) {
    this.mesh = mesh;
  }

  /** Turns to a vertex. Returns false if it has too many neighbours. */
  boolean moveTo(int number) {
    vertex = number;
    count = 0;
    int first = mesh.cornerOf[number];
    int corner = first;
    do {
      corners[count] = corner;
      neighbours[count++] = mesh.corners[next(corner)];
      corner = mesh.across[previous(corner)];
    } while (corner != first && count < MOST);
    return corner == first;
  }

  /** Whether all the neighbours are in this run of numbers. */
  boolean isWithin(int from, int to) {
    for (int i = 0; i < count; i++) {
      if (neighbours[i] < from || neighbours[i] >= to) {
        return false;
      }
    }
    return true;
  }

  /** The place that is so many steps on from place i, for up to one turn. */
  int after(int i, int steps) {
    return i + steps < count ? i + steps : i + steps - count;
  }

  Vertex neighbour(int i) {
    return mesh.vertices[neighbours[i]];
  }

  /** What is left if the vertex slides onto neighbour i. Its triangle n replaces i + 1 + n. */
  Fan fanFrom(int i) {
    Vertex[] rim = new Vertex[count - 1];
    for (int n = 0; n < rim.length; n++) {
      rim[n] = neighbour(after(i, 1 + n));
    }
    return new Fan(neighbour(i), rim);
  }

  /** Slides the vertex onto neighbour i, which removes the two triangles that have them both. */
  void collapseOnto(int i) {
    int first = corners[after(i, 1)];
    int last = corners[after(i, count - 2)];
    int before = corners[after(i, count - 1)];
    for (int n = 1; n < count - 1; n++) {
      mesh.corners[corners[after(i, n)]] = neighbours[i];
    }
    mesh.removed[WorkingMesh.triangleOf(corners[i])] = true;
    mesh.removed[WorkingMesh.triangleOf(before)] = true;
    mesh.join(first, mesh.across[next(corners[i])]);
    mesh.join(previous(last), mesh.across[next(before)]);
  }
}
