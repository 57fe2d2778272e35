package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.field.Extent;
import fieldbook.mesh.Mesh;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** A closed mesh's separate surfaces: its solid parts, and the cavities in them. */
public final class MeshComponents {
  /** One surface's triangles. A cavity's volume is negative. */
  record Part(GrowingInts triangles, double volume, Extent box) {
    double size() {
      return box.longestSide();
    }
  }

  private MeshComponents() {}

  /** Refuses a mesh that is not closed. */
  public static void requireClosed(Mesh mesh) {
    of(mesh);
  }

  /** Refuses a mesh that is not closed. */
  static List<Part> of(Mesh mesh) {
    WeldedVertices places = new WeldedVertices(mesh);
    int[] welded = new int[mesh.vertexCount()];
    Arrays.setAll(welded, i -> places.vertexAt(places.placeOf(i)));
    int[] leader = welded.clone();
    // In a closed mesh each edge is run along once each way, so a scrambled sum of them all is 0.
    long unmatched = 0;
    for (int at = 0; at < 3 * mesh.triangleCount(); at++) {
      int from = welded[mesh.corners[at]];
      int to = welded[mesh.corners[at - at % 3 + (at + 1) % 3]];
      leader[root(leader, from)] = root(leader, to);
      unmatched += scrambled(from, to) - scrambled(to, from);
    }
    if (unmatched != 0) {
      throw new BadInput("this mesh is not closed, so it has no inside to print");
    }
    Map<Integer, GrowingInts> groups = new LinkedHashMap<>();
    for (int t = 0; t < mesh.triangleCount(); t++) {
      groups.computeIfAbsent(root(leader, mesh.corners[3 * t]), absent -> new GrowingInts()).add(t);
    }
    return groups.values().stream()
        .map(triangles -> new Part(triangles, volume(mesh, triangles), box(mesh, triangles)))
        .toList();
  }

  private static long scrambled(int from, int to) {
    return new SplittableRandom((long) from << 32 | to).nextLong();
  }

  private static int root(int[] leader, int vertex) {
    int at = vertex;
    while (leader[at] != at) {
      leader[at] = leader[leader[at]];
      at = leader[at];
    }
    return at;
  }

  private static Extent box(Mesh mesh, GrowingInts triangles) {
    float[][] places = {mesh.x, mesh.y, mesh.z};
    Extent box = Extent.ENDLESS;
    for (int axis = 0; axis < 3; axis++) {
      DoubleSummaryStatistics along = new DoubleSummaryStatistics();
      for (int n = 0; n < 3 * triangles.size; n++) {
        along.accept(places[axis][mesh.corners[3 * triangles.items[n / 3] + n % 3]]);
      }
      box = box.along(axis, along.getMin(), along.getMax());
    }
    return box;
  }

  private static double volume(Mesh mesh, GrowingInts triangles) {
    double[] n = new double[3];
    double sum = 0;
    for (int i = 0; i < triangles.size; i++) {
      int a = mesh.corners[3 * triangles.items[i]];
      sum +=
          mesh.faceNormal(triangles.items[i], n)
              * (n[0] * mesh.x[a] + n[1] * mesh.y[a] + n[2] * mesh.z[a])
              / 3;
    }
    return sum;
  }

  /**
   * Whether one surface lies within another: seen from a point of it, the other fills the whole
   * sky.
   */
  static boolean isWithin(Part inner, Part outer, Mesh mesh) {
    int eye = mesh.corners[3 * inner.triangles().items[0]];
    double[] normal = new double[3];
    double sky = 0;
    for (int i = 0; i < outer.triangles().size; i++) {
      int t = outer.triangles().items[i];
      double[][] to = new double[3][];
      Arrays.setAll(to, c -> offset(mesh, eye, mesh.corners[3 * t + c]));
      double spanned = 2 * mesh.faceNormal(t, normal) * dot(normal, to[0]);
      double[] length = Arrays.stream(to).mapToDouble(ray -> Math.sqrt(dot(ray, ray))).toArray();
      // Van Oosterom and Strackee's formula for a triangle's solid angle.
      sky +=
          2
              * Math.atan2(
                  spanned,
                  length[0] * length[1] * length[2]
                      + dot(to[0], to[1]) * length[2]
                      + dot(to[1], to[2]) * length[0]
                      + dot(to[2], to[0]) * length[1]);
    }
    return sky > 2 * Math.PI;
  }

  private static double[] offset(Mesh mesh, int from, int to) {
    return new double[] {
      (double) mesh.x[to] - mesh.x[from],
      (double) mesh.y[to] - mesh.y[from],
      (double) mesh.z[to] - mesh.z[from]
    };
  }

  private static double dot(double[] a, double[] b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  }
}
