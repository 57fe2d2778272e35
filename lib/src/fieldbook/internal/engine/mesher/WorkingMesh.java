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

  /** Three vertex numbers for each triangle. */
  final int[] corners;

  /** The triangles that a collapse has removed. */
  final boolean[] removed;

  /** For each vertex, a linked list of the places in {@link #corners} that name it. */
  private final int[] firstCorner;

  private final int[] nextCorner;

  WorkingMesh(List<Fan> fans) {
    int triangles = fans.stream().mapToInt(Fan::size).sum();
    corners = new int[3 * triangles];
    removed = new boolean[triangles];
    Welder welder = new Welder(triangles / 2 + 2 * fans.size());
    int at = 0;
    for (Fan fan : fans) {
      int apex = fan.closed() ? welder.add(fan.apex()) : welder.numberOf(fan.apex());
      int first = welder.numberOf(fan.rim().get(0));
      int from = first;
      for (int n = 1; n <= fan.size(); n++) {
        int to = n == fan.rim().size() ? first : welder.numberOf(fan.rim().get(n));
        corners[at++] = apex;
        corners[at++] = from;
        corners[at++] = to;
        from = to;
      }
    }
    vertices = Arrays.copyOf(welder.vertices, welder.count);
    firstCorner = new int[vertices.length];
    nextCorner = new int[corners.length];
    Arrays.fill(firstCorner, NONE);
    for (int corner = 0; corner < corners.length; corner++) {
      attach(corner, corners[corner]);
    }
    requireClosed();
  }

  /**
   * Each edge must be run along once each way, so a scrambled sum of them all is 0. That can fail
   * only if a formula gives different values at one point, so that its cells do not fit together.
   */
  private void requireClosed() {
    long unmatched = 0;
    for (int corner = 0; corner < corners.length; corner++) {
      long from = corners[corner];
      long to = corners[next(corner)];
      unmatched += (long) KeySet.hash(from << 32 | to) - KeySet.hash(to << 32 | from);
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

    int add(Vertex vertex) {
      vertices[count] = vertex;
      return count++;
    }

    int numberOf(Vertex vertex) {
      Vec3 point = vertex.point;
      long bits = (bitsOf(point.x()) * 0x100000001b3L + bitsOf(point.y())) * 0x100000001b3L;
      int slot = KeySet.hash(bits + bitsOf(point.z())) & table.length - 1;
      while (table[slot] != NONE && !vertices[table[slot]].point.isAt(point)) {
        slot = slot + 1 & table.length - 1;
      }
      if (table[slot] == NONE) {
        table[slot] = add(vertex);
      }
      return table[slot];
    }

    private static long bitsOf(double coordinate) {
      return Float.floatToRawIntBits((float) coordinate + 0f);
    }
  }

  /** The corner after this one, round its triangle. */
  static int next(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
  }

  int triangleCount() {
    return removed.length;
  }

  Vec3 point(int vertex) {
    return vertices[vertex].point;
  }

  Triangle triangle(int number) {
    int at = 3 * number;
    return new Triangle(point(corners[at]), point(corners[at + 1]), point(corners[at + 2]));
  }

  /** Makes a corner name a vertex. */
  void attach(int corner, int vertex) {
    corners[corner] = vertex;
    nextCorner[corner] = firstCorner[vertex];
    firstCorner[vertex] = corner;
  }

  void forgetCorners(int vertex) {
    firstCorner[vertex] = NONE;
  }

  /** Lists a vertex's corners, and returns how many it has; or 0 if they do not all fit. */
  int cornersOf(int vertex, int[] into) {
    int count = 0;
    int before = NONE;
    for (int corner = firstCorner[vertex]; corner != NONE; corner = nextCorner[corner]) {
      if (!removed[corner / 3]) {
        if (count == into.length) {
          return 0;
        }
        into[count++] = corner;
        before = corner;
      } else if (before == NONE) {
        firstCorner[vertex] = nextCorner[corner];
      } else {
        nextCorner[before] = nextCorner[corner];
      }
    }
    return count;
  }
}
