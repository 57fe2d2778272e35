package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.WorkingMesh.next;

import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/** The triangles round one vertex. Triangle i runs from it to left[i], and on to right[i]. */
final class VertexRing {
  static final int MOST = 32;

  /** The ring is bent if a triangle is tilted from the mean by more than this cosine. */
  private static final double FLAT = 0.9;

  private final WorkingMesh mesh;

  int vertex;
  int count;

  /** The vertex's own corner in each triangle. */
  final int[] corners = new int[MOST];

  final int[] left = new int[MOST];
  final int[] right = new int[MOST];

  /** Whether the triangles face very different ways. */
  boolean bent;

  /** Three numbers for each triangle: the way to its left vertex, and its unit normal. */
  private final double[] spokes = new double[3 * MOST];

  private final double[] normals = new double[3 * MOST];
  private Vec3 meanNormal = Vec3.ZERO;

  VertexRing(WorkingMesh mesh) {
    this.mesh = mesh;
  }

  /** Turns to a vertex. Returns false if it has a neighbour outside this run of numbers. */
  boolean moveTo(int number, int from, int to) {
    vertex = number;
    count = mesh.cornersOf(vertex, corners);
    for (int i = 0; i < count; i++) {
      left[i] = mesh.corners[next(corners[i])];
      right[i] = mesh.corners[next(next(corners[i]))];
      if (left[i] < from || left[i] >= to) {
        return false;
      }
    }
    measure();
    return true;
  }

  private void measure() {
    Vec3 own = mesh.point(vertex);
    double sumX = 0;
    double sumY = 0;
    double sumZ = 0;
    for (int i = 0; i < count; i++) {
      Vec3 end = mesh.point(left[i]);
      Vec3 normal = new Triangle(own, end, mesh.point(right[i])).areaNormal();
      double scale = 1 / normal.length();
      set(spokes, i, end.x() - own.x(), end.y() - own.y(), end.z() - own.z());
      set(normals, i, normal.x() * scale, normal.y() * scale, normal.z() * scale);
      sumX += normal.x();
      sumY += normal.y();
      sumZ += normal.z();
    }
    meanNormal = new Vec3(sumX, sumY, sumZ).unit();
    bent = false;
    for (int i = 0; i < count; i++) {
      bent |= dot(normals, i, meanNormal.x(), meanNormal.y(), meanNormal.z()) < FLAT;
    }
  }

  private static void set(double[] vectors, int i, double x, double y, double z) {
    vectors[3 * i] = x;
    vectors[3 * i + 1] = y;
    vectors[3 * i + 2] = z;
  }

  private static double dot(double[] vectors, int i, double x, double y, double z) {
    return vectors[3 * i] * x + vectors[3 * i + 1] * y + vectors[3 * i + 2] * z;
  }

  Vec3 normal(int i) {
    return new Vec3(normals[3 * i], normals[3 * i + 1], normals[3 * i + 2]);
  }

  boolean triangleHas(int i, int neighbour) {
    return left[i] == neighbour || right[i] == neighbour;
  }

  /** A neighbour that lies in the planes of all the triangles costs least, and then a near one. */
  double costOfSliding(int i) {
    double x = spokes[3 * i];
    double y = spokes[3 * i + 1];
    double z = spokes[3 * i + 2];
    double cost = 0;
    for (int j = 0; j < count; j++) {
      double height = Math.abs(dot(normals, j, x, y, z));
      cost = height > cost ? height : cost;
    }
    return cost + 0.02 * Math.sqrt(x * x + y * y + z * z);
  }

  /**
   * A new edge between two neighbours is farthest from the triangles where it passes over or under
   * one of their spokes. This gives that point of the edge, or null if the gap is under a limit.
   */
  @Nullable Vec3 widestGap(Vec3 from, Vec3 to, double limit) {
    Vec3 own = mesh.point(vertex);
    Vec3 across = to.minus(from).cross(meanNormal);
    double ownSide = across.dot(from, own);
    Vec3 widest = null;
    double greatest = limit * limit;
    for (int j = 0; j < count; j++) {
      double share = -ownSide / dot(spokes, j, across.x(), across.y(), across.z());
      if (share > 0 && share < 0.999) {
        Vec3 crossing = own.toward(mesh.point(left[j]), share);
        double squared = Triangle.distanceSquaredToSegment(crossing, from, to);
        widest = squared > greatest ? crossing : widest;
        greatest = squared > greatest ? squared : greatest;
      }
    }
    return widest == null ? null : Triangle.nearestOnSegment(widest, from, to);
  }
}
