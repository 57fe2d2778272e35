package fieldbook.internal.engine.mesher;

import fieldbook.mesh.Mesh;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks a mesh's shape by plain means, and shares no code with the mesher. */
public final class MeshAudit {
  /** The vertices, with those at one place made one. */
  final List<double[]> points = new ArrayList<>();

  final int[][] triangles;

  /** For each triangle, its least x, y and z, and then its greatest. */
  private final double[][] boxes;

  public MeshAudit(Mesh mesh) {
    Map<List<Float>, Integer> numbers = new HashMap<>();
    triangles = new int[mesh.triangleCount()][3];
    boxes = new double[triangles.length][6];
    for (int at = 0; at < 3 * triangles.length; at++) {
      int i = mesh.corners[at];
      List<Float> place = List.of(mesh.x[i] + 0f, mesh.y[i] + 0f, mesh.z[i] + 0f);
      if (numbers.putIfAbsent(place, points.size()) == null) {
        points.add(new double[] {mesh.x[i], mesh.y[i], mesh.z[i]});
      }
      triangles[at / 3][at % 3] = numbers.getOrDefault(place, -1);
    }
    for (int t = 0; t < triangles.length; t++) {
      for (int axis = 0; axis < 3; axis++) {
        double[] along = {corner(t, 0)[axis], corner(t, 1)[axis], corner(t, 2)[axis]};
        Arrays.sort(along);
        boxes[t][axis] = along[0];
        boxes[t][axis + 3] = along[2];
      }
    }
  }

  double[] corner(int triangle, int n) {
    return points.get(triangles[triangle][n % 3]);
  }

  /** All that keeps it from being closed, manifold, and free of empty and crossing faces. */
  public List<String> faults() {
    List<String> faults = new ArrayList<>();
    List<Map<Integer, Integer>> rings = new ArrayList<>();
    points.forEach(point -> rings.add(new HashMap<>()));
    for (int t = 0; t < triangles.length; t++) {
      if (length(normal(t)) == 0) {
        faults.add("no area at " + Arrays.toString(corner(t, 0)));
      }
      for (int n = 0; n < 3; n++) {
        int[] own = triangles[t];
        if (rings.get(own[n]).put(own[(n + 1) % 3], own[(n + 2) % 3]) != null) {
          faults.add("an edge is used twice at " + Arrays.toString(corner(t, n)));
        }
      }
    }
    for (int vertex = 0; vertex < points.size(); vertex++) {
      if (!isOneLoop(rings.get(vertex))) {
        faults.add("open or pinched at " + Arrays.toString(points.get(vertex)));
      }
    }
    addCrossings(faults);
    return faults;
  }

  private static boolean isOneLoop(Map<Integer, Integer> ring) {
    int start = ring.keySet().iterator().next();
    int at = start;
    for (int steps = 1; steps <= ring.size(); steps++) {
      at = ring.getOrDefault(at, -1);
      if (at == start) {
        return steps == ring.size();
      }
    }
    return false;
  }

  /** Two for each separate surface, less two for each handle. */
  public int eulerCharacteristic() {
    return points.size() - triangles.length / 2;
  }

  /** Sweeps along x, and tries each pair of triangles whose boxes overlap. */
  private void addCrossings(List<String> faults) {
    Integer[] order = new Integer[triangles.length];
    Arrays.setAll(order, t -> t);
    Arrays.sort(order, Comparator.comparingDouble(t -> boxes[t][0]));
    double[][] sorted = Arrays.stream(order).map(t -> boxes[t]).toArray(double[][]::new);
    for (int i = 0; i < order.length; i++) {
      double[] a = sorted[i];
      for (int j = i + 1; j < order.length && sorted[j][0] <= a[3]; j++) {
        double[] b = sorted[j];
        if (a[1] <= b[4] && b[1] <= a[4] && a[2] <= b[5] && b[2] <= a[5]) {
          if (pierces(order[i], order[j]) || pierces(order[j], order[i])) {
            faults.add("faces cross at " + Arrays.toString(corner(order[i], 0)));
          }
        }
      }
    }
  }

  private boolean pierces(int triangle, int other) {
    double[] a = corner(other, 0);
    double[] b = corner(other, 1);
    double[] c = corner(other, 2);
    for (int n = 0; n < 3; n++) {
      double[] p = corner(triangle, n);
      double[] q = corner(triangle, n + 1);
      if (side(a, b, c, p) * side(a, b, c, q) < 0
          && Math.abs(side(p, q, a, b) + side(p, q, b, c) + side(p, q, c, a)) >= 2) {
        return true;
      }
    }
    return false;
  }

  /** The exact sign of a tetrahedron's volume. */
  private static int side(double[] a, double[] b, double[] c, double[] d) {
    double[][] rows = {minus(b, a), minus(c, a), minus(d, a)};
    double volume = 0;
    double scale = 0;
    for (int n = 0; n < 3; n++) {
      double plus = rows[0][n] * rows[1][(n + 1) % 3] * rows[2][(n + 2) % 3];
      double minus = rows[0][n] * rows[1][(n + 2) % 3] * rows[2][(n + 1) % 3];
      volume += plus - minus;
      scale += Math.abs(plus) + Math.abs(minus);
    }
    if (Math.abs(volume) > 1e-14 * scale || scale == 0) {
      return (int) Math.signum(volume);
    } else if (Arrays.equals(b, d) || Arrays.equals(c, d) || Arrays.equals(b, c)) {
      return 0;
    }
    BigDecimal exact = BigDecimal.ZERO;
    for (int n = 0; n < 3; n++) {
      exact =
          exact
              .add(product(rows[0][n], rows[1][(n + 1) % 3], rows[2][(n + 2) % 3]))
              .subtract(product(rows[0][n], rows[1][(n + 2) % 3], rows[2][(n + 1) % 3]));
    }
    return exact.signum();
  }

  private static BigDecimal product(double a, double b, double c) {
    return new BigDecimal(a).multiply(new BigDecimal(b)).multiply(new BigDecimal(c));
  }

  /** The distance from a point to the mesh, by trying every triangle. */
  public double distance(double[] p) {
    double best = Double.POSITIVE_INFINITY;
    for (int t = 0; t < triangles.length; t++) {
      double[] box = boxes[t];
      if (box[0] - p[0] < best
          && p[0] - box[3] < best
          && box[1] - p[1] < best
          && p[1] - box[4] < best
          && box[2] - p[2] < best
          && p[2] - box[5] < best) {
        best = Math.min(best, distance(p, t));
      }
    }
    return best;
  }

  private double distance(double[] p, int t) {
    double[] normal = normal(t);
    double toSides = Double.POSITIVE_INFINITY;
    boolean over = true;
    for (int n = 0; n < 3; n++) {
      double[] side = minus(corner(t, n + 1), corner(t, n));
      double[] offset = minus(p, corner(t, n));
      double share = Math.max(0, Math.min(1, dot(offset, side) / dot(side, side)));
      toSides = Math.min(toSides, length(along(offset, side, -share)));
      over &= dot(cross(side, offset), normal) > 0;
    }
    return over ? Math.abs(dot(minus(p, corner(t, 0)), normal)) / length(normal) : toSides;
  }

  double[] normal(int t) {
    return cross(minus(corner(t, 1), corner(t, 0)), minus(corner(t, 2), corner(t, 0)));
  }

  static double[] along(double[] from, double[] way, double times) {
    return new double[] {
      from[0] + times * way[0], from[1] + times * way[1], from[2] + times * way[2]
    };
  }

  static double[] minus(double[] a, double[] b) {
    return along(a, b, -1);
  }

  static double dot(double[] a, double[] b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  }

  static double length(double[] a) {
    return Math.sqrt(dot(a, a));
  }

  private static double[] cross(double[] a, double[] b) {
    return new double[] {
      a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
    };
  }
}
