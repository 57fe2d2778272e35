package fieldbook.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The table that marching cubes uses. Each of a cell's 8 corners is inside or outside the surface,
 * which gives 256 cases.
 *
 * <p>Corners 0-3 go round the bottom (z = 0) and 4-7 lie above them. Edges 0-3 go round the bottom,
 * edge 0 joining corners 0 and 1; 4-7 go round the top; 8-11 stand on corners 0-3. Bit i of a case
 * is set when corner i is below the threshold, that is, outside.
 *
 * <p>On each face the surface is one or two lines between cut edges. They depend on that face's
 * corners alone, so the two cells that share it agree and the mesh has no cracks. The lines join
 * into loops round the cube, and each loop is filled with triangles.
 */
public final class Cube {
  /** Each face's corners, anticlockwise as seen from outside the cube. */
  private static final int[][] FACES = {
    {0, 3, 2, 1}, {4, 5, 6, 7}, {0, 1, 5, 4}, {1, 2, 6, 5}, {2, 3, 7, 6}, {3, 0, 4, 7}
  };

  private static final int[][] TRIANGLES =
      IntStream.range(0, 256).mapToObj(Cube::triangulate).toArray(int[][]::new);

  private Cube() {}

  /**
   * Returns where a corner lies along one axis, which is 0 or 1.
   *
   * @param corner from 0 to 7
   * @param axis 0 for x, 1 for y, and 2 for z
   */
  public static int offset(int corner, int axis) {
    return axis == 0 ? (corner ^ corner >> 1) & 1 : corner >> axis & 1;
  }

  /**
   * Returns the corner at one end of an edge.
   *
   * @param edge from 0 to 11
   * @param end 0 or 1
   */
  public static int end(int edge, int end) {
    return edge < 8 ? (edge & 4) + (edge + end) % 4 : edge - 8 + 4 * end;
  }

  /**
   * Returns whether a corner is below the threshold, and so outside the surface.
   *
   * @param cubeCase from 0 to 255, with bit i set if corner i is outside
   * @param corner from 0 to 7
   */
  public static boolean isBelow(int cubeCase, int corner) {
    return (cubeCase >> corner & 1) != 0;
  }

  /**
   * Returns a number whose bit e is set if edge e has one end inside and one outside.
   *
   * @param cubeCase from 0 to 255, with bit i set if corner i is outside
   */
  public static int cutEdges(int cubeCase) {
    int mask = 0;
    for (int edge = 0; edge < 12; edge++) {
      mask |= isBelow(cubeCase, end(edge, 0)) != isBelow(cubeCase, end(edge, 1)) ? 1 << edge : 0;
    }
    return mask;
  }

  /**
   * Returns a case's triangles, as three edges for each. They run anticlockwise as seen from
   * outside the surface.
   *
   * @param cubeCase from 0 to 255, with bit i set if corner i is outside
   */
  public static int[] triangles(int cubeCase) {
    return TRIANGLES[cubeCase].clone();
  }

  /**
   * Returns the four corners of a face, in order round it.
   *
   * @param face from 0 to 5
   */
  public static int[] face(int face) {
    return FACES[face].clone();
  }

  /**
   * Returns whether a face's corners are inside and outside by turns. Then its four cuts can be
   * joined in two ways.
   *
   * @param cubeCase from 0 to 255, with bit i set if corner i is outside
   * @param face from 0 to 5
   */
  public static boolean isAmbiguous(int cubeCase, int face) {
    return IntStream.range(0, 4)
        .allMatch(
            i -> isBelow(cubeCase, FACES[face][i]) != isBelow(cubeCase, FACES[face][(i + 1) % 4]));
  }

  /**
   * Describes a case in words, with one fact on each line.
   *
   * @param cubeCase from 0 to 255, with bit i set if corner i is outside
   */
  public static String describe(int cubeCase) {
    int[] edges = TRIANGLES[cubeCase];
    String cut =
        Arrays.stream(edges)
            .distinct()
            .sorted()
            .mapToObj(Integer::toString)
            .collect(Collectors.joining(", "));
    String triangles =
        IntStream.range(0, edges.length / 3)
            .mapToObj(t -> edges[3 * t] + "-" + edges[3 * t + 1] + "-" + edges[3 * t + 2])
            .collect(Collectors.joining(", "));
    String ambiguous =
        IntStream.range(0, 6)
            .filter(face -> isAmbiguous(cubeCase, face))
            .mapToObj(
                face ->
                    Arrays.stream(FACES[face])
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining("-")))
            .collect(Collectors.joining(", "));
    return "Case "
        + cubeCase
        + " = "
        + Integer.toBinaryString(256 + cubeCase).substring(1)
        + " (bits 7–0)"
        + "\nCut edges: "
        + (cut.isEmpty() ? "none" : cut)
        + "\nTriangles: "
        + (cut.isEmpty() ? "none" : triangles)
        + (ambiguous.isEmpty()
            ? "\nNo face is ambiguous."
            : "\nAmbiguous: "
                + ambiguous
                + ". Such a face's corners alternate, so its four cuts pair up in two ways."
                + " We always cut off the inside corners; the next cell does too, and so there is no crack.");
  }

  private static int[] triangulate(int cubeCase) {
    int[] next = faceLines(cubeCase);
    List<Integer> corners = new ArrayList<>();
    for (int first = 0; first < 12; first++) {
      List<Integer> loop = new ArrayList<>();
      for (int edge = first; next[edge] >= 0; ) {
        loop.add(edge);
        int following = next[edge];
        next[edge] = -1;
        edge = following;
      }
      corners.addAll(fill(loop));
    }
    return corners.stream().mapToInt(Integer::intValue).toArray();
  }

  /**
   * For each cut edge, the edge that the surface runs to next. Going round a face, a line starts
   * where we step inside and ends where we next step out; so on an ambiguous face each inside
   * corner is cut off by itself.
   */
  private static int[] faceLines(int cubeCase) {
    int[] next = new int[12];
    Arrays.fill(next, -1);
    for (int[] face : FACES) {
      for (int i = 0; i < 4; i++) {
        if (isBelow(cubeCase, face[i]) && !isBelow(cubeCase, face[(i + 1) % 4])) {
          int last = i + 1;
          while (!isBelow(cubeCase, face[(last + 1) % 4])) {
            last++;
          }
          next[edge(face[i], face[(i + 1) % 4])] = edge(face[last % 4], face[(last + 1) % 4]);
        }
      }
    }
    return next;
  }

  private static int edge(int a, int b) {
    return IntStream.range(0, 12)
        .filter(edge -> (1 << end(edge, 0) | 1 << end(edge, 1)) == (1 << a | 1 << b))
        .findFirst()
        .orElseThrow();
  }

  /**
   * The cheapest way to fill a loop. The side that closes any run of it makes a triangle with one
   * of the points between, and leaves two shorter runs; so the shortest runs are settled first. A
   * recursion would be shorter, but the JIT compiler spends seconds on it while the first frames
   * wait.
   */
  private static List<Integer> fill(List<Integer> loop) {
    int size = loop.size();
    double[][] cost = new double[size][size];
    int[][] apex = new int[size][size];
    for (int span = 2; span < size; span++) {
      for (int first = 0, last = span; last < size; first++, last++) {
        double best = Double.POSITIVE_INFINITY;
        for (int between = first + 1; between < last; between++) {
          if (cost[first][between] + cost[between][last] < best) {
            best = cost[first][between] + cost[between][last];
            apex[first][last] = between;
          }
        }
        cost[first][last] = best + diagonalCost(loop.get(first), loop.get(last));
      }
    }
    List<Integer> corners = new ArrayList<>();
    collect(loop, apex, 0, size - 1, corners);
    return corners;
  }

  private static void collect(
      List<Integer> loop, int[][] apex, int first, int last, List<Integer> corners) {
    if (last - first >= 2) {
      Collections.addAll(corners, loop.get(first), loop.get(apex[first][last]), loop.get(last));
      collect(loop, apex, first, apex[first][last], corners);
      collect(loop, apex, apex[first][last], last, corners);
    }
  }

  /**
   * A diagonal must not lie in a face of the cube: the neighbouring cell might draw it too, and
   * four triangles would meet along it. Of the rest we take the longest, which cut least off a
   * rounded surface.
   */
  private static double diagonalCost(int a, int b) {
    double squared = 0;
    for (int axis = 0; axis < 3; axis++) {
      int p = offset(end(a, 0), axis) + offset(end(a, 1), axis);
      int q = offset(end(b, 0), axis) + offset(end(b, 1), axis);
      if (p == q && p != 1) {
        return Double.POSITIVE_INFINITY;
      }
      squared += (p - q) * (p - q);
    }
    return -squared;
  }
}
