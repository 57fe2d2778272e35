package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.Vec3;
import java.util.Arrays;
import java.util.List;

/** The cells' triangles, joined into one mesh from which vertices can be removed. */
final class WorkingMesh {
  static final int NONE = -1;

  final Vertex[] vertices;

  /**
   * The vertex at each corner. A triangle has four places, so that finding it takes no division.
   */
  final int[] corners;

  /** For the edge from each corner to the next, the corner at which it starts the other way. */
  final int[] across;

  /** For each vertex, one of its corners. */
  final int[] cornerOf;

  /** The triangles that a collapse has removed. */
  final boolean[] removed;

  /** For each triangle, the key of the cell that it was made in. */
  final long[] cellOf;

  WorkingMesh(List<Cell> cells) {
    int triangles = 0;
    int patches = 0;
    for (Cell cell : cells) {
      for (Patch patch : cell.patches) {
        triangles += patch.size();
        patches++;
      }
    }
    cellOf = new long[triangles];
    corners = new int[firstCorner(triangles)];
    across = new int[corners.length];
    removed = new boolean[triangles];
    // A closed surface has at most 2 more vertices than half the number of its triangles.
    Welder welder = new Welder(triangles / 2 + 2 * patches);
    int corner = 0;
    for (Cell cell : cells) {
      for (Patch patch : cell.patches) {
        for (Vertex vertex : patch.corners) {
          cellOf[triangleOf(corner)] = cell.corner;
          corners[corner] = welder.numberOf(vertex);
          corner = following(corner);
        }
      }
    }
    vertices = Arrays.copyOf(welder.vertices, welder.count);
    cornerOf = new int[vertices.length];
    joinEdges();
  }

  /**
   * Each edge must be run along once each way. That can fail only if a formula gives different
   * values at one point, so that its cells do not fit together.
   */
  private void joinEdges() {
    // For each vertex, a linked list of its corners whose edges were met first.
    int[] first = new int[vertices.length];
    int[] later = new int[corners.length];
    Arrays.fill(first, NONE);
    int unmatched = 0;
    for (int corner = 0; corner < corners.length; corner = following(corner)) {
      int from = corners[corner];
      int other = first[corners[next(corner)]];
      while (other != NONE && corners[next(other)] != from) {
        other = later[other];
      }
      if (other == NONE) {
        later[corner] = first[from];
        first[from] = corner;
        unmatched++;
      } else {
        join(corner, other);
        unmatched--;
      }
    }
    if (unmatched != 0) {
      throw unsteadyFormula();
    }
  }

  static BadInput unsteadyFormula() {
    return new BadInput(
        "this solid's formula gives different values at the same point, so it has no surface to"
            + " mesh; use noise() in place of random()");
  }

  /** Gives one number to the vertices that neighbouring cells have at the same place. */
  private static final class Welder {
    final Vertex[] vertices;
    int count;

    /** A hash table of vertex numbers. */
    private final int[] table;

    Welder(int most) {
      vertices = new Vertex[most];
      table = new int[2 * Integer.highestOneBit(most + 1)];
      Arrays.fill(table, NONE);
    }

    int numberOf(Vertex vertex) {
      if (vertex.number == NONE) {
        vertex.number = lookUp(vertex);
      }
      return vertex.number;
    }

    private int lookUp(Vertex vertex) {
      Vec3 point = vertex.point;
      long bits = (bitsOf(point.x()) * 0x100000001b3L + bitsOf(point.y())) * 0x100000001b3L;
      int slot = GridPoints.hash(bits + bitsOf(point.z())) & table.length - 1;
      while (table[slot] != NONE && !vertices[table[slot]].point.isAt(point)) {
        slot = slot + 1 & table.length - 1;
      }
      if (table[slot] == NONE) {
        vertices[count] = vertex.copy();
        vertices[count].number = count;
        table[slot] = count++;
      }
      return table[slot];
    }

    private static long bitsOf(double coordinate) {
      return Float.floatToRawIntBits((float) coordinate + 0f);
    }
  }

  static int firstCorner(int triangle) {
    return 4 * triangle;
  }

  static int triangleOf(int corner) {
    return corner >> 2;
  }

  /** The corner after this one, round its triangle. */
  static int next(int corner) {
    return (corner & 3) == 2 ? corner - 2 : corner + 1;
  }

  /** The next corner of the whole mesh, which may be in the next triangle. */
  static int following(int corner) {
    return corner + ((corner & 3) == 2 ? 2 : 1);
  }

  static int previous(int corner) {
    return (corner & 3) == 0 ? corner + 2 : corner - 1;
  }

  int triangleCount() {
    return removed.length;
  }

  int[] liveTriangles() {
    int[] live = new int[removed.length];
    int count = 0;
    for (int triangle = 0; triangle < removed.length; triangle++) {
      if (!removed[triangle]) {
        live[count++] = triangle;
      }
    }
    return Arrays.copyOf(live, count);
  }

  Vec3 point(int vertex) {
    return vertices[vertex].point;
  }

  Triangle triangle(int number) {
    int at = firstCorner(number);
    return new Triangle(point(corners[at]), point(corners[at + 1]), point(corners[at + 2]));
  }

  /** Notes that the edges from two corners are one edge, run along opposite ways. */
  void join(int corner, int other) {
    across[corner] = other;
    across[other] = corner;
    cornerOf[corners[corner]] = corner;
    cornerOf[corners[other]] = other;
  }
}
