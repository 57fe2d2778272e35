package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.WorkingMesh.NONE;
import static fieldbook.internal.engine.mesher.WorkingMesh.next;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.Vec3;

/**
 * Removes a vertex by sliding it along an edge onto a neighbour. It does that only if the mesh
 * stays manifold, keeps its sharp edges, and stays close to the surface. One thread's.
 */
final class EdgeCollapser {
  private static final int MOST_NEIGHBOURS = 32;

  /** How many of the most promising neighbours are measured in full. */
  private static final int MOST_TRIES = 2;

  /** Cosines: of the angle at which an edge counts as sharp, and at which normals still agree. */
  private static final double SHARP = 0.96;

  private static final double AGREE = 0.8;

  /** A new edge that is within this share of the limit of the old triangles is not measured. */
  private static final double SLIGHT = 0.2;

  /** A new edge near a fold is measured at the ends of up to so many equal parts. */
  private static final int MOST_PARTS = 8;

  private final WorkingMesh mesh;
  private final Octree original;
  private final RemovedPoints points;
  private final CollapseHistory history;
  private final double tolerance;

  /** The vertex, and its triangles. Triangle i runs from it to left[i] and on to right[i]. */
  private int vertex;

  private int count;
  private final int[] corners = new int[MOST_NEIGHBOURS];
  private final int[] left = new int[MOST_NEIGHBOURS];
  private final int[] right = new int[MOST_NEIGHBOURS];
  private final Vec3[] normals = new Vec3[MOST_NEIGHBOURS];
  private final double[] costs = new double[MOST_NEIGHBOURS];
  private Vec3 meanNormal = Vec3.ZERO;

  /** Whether the triangles face very different ways. */
  private boolean bent;

  private final int[] targetCorners = new int[MOST_NEIGHBOURS];
  private final NewTriangles replacements = new NewTriangles(MOST_NEIGHBOURS);

  /** Pairs of a removed vertex and the triangle that it is to be listed under. */
  private final GrowingInts moves = new GrowingInts();

  EdgeCollapser(
      WorkingMesh mesh,
      Octree original,
      RemovedPoints points,
      CollapseHistory history,
      double tolerance) {
    this.mesh = mesh;
    this.original = original;
    this.points = points;
    this.history = history;
    this.tolerance = tolerance;
  }

  /** Turns to a vertex. Returns false if it has a neighbour outside this run of numbers. */
  boolean takeUp(int number, int from, int to) {
    vertex = number;
    count = mesh.cornersOf(vertex, corners);
    for (int i = 0; i < count; i++) {
      left[i] = mesh.corners[next(corners[i])];
      right[i] = mesh.corners[next(next(corners[i]))];
      if (left[i] < from || left[i] >= to) {
        return false;
      }
    }
    return true;
  }

  int neighbourCount() {
    return count;
  }

  int neighbour(int i) {
    return left[i];
  }

  /** Removes the vertex, if the mesh then stays within this distance of all removed vertices. */
  boolean collapse(double limit) {
    rankNeighbours();
    for (int tries = 0; tries < MOST_TRIES; ) {
      int best = NONE;
      for (int i = 0; i < count; i++) {
        best = costs[i] < (best == NONE ? Double.POSITIVE_INFINITY : costs[best]) ? i : best;
      }
      if (best == NONE) {
        return false;
      }
      costs[best] = Double.POSITIVE_INFINITY;
      int target = left[best];
      if (keepsSharpEdges(target) && makeReplacements(target) && staysManifold(target)) {
        if (keepsPointsWithin(limit) && keepsEdgesWithin(limit, target)) {
          apply(target);
          return true;
        }
        tries++;
      }
    }
    return false;
  }

  /** A neighbour that lies in the planes of all the triangles is best, and then a near one. */
  private void rankNeighbours() {
    Vec3 own = mesh.point(vertex);
    Vec3 sum = Vec3.ZERO;
    for (int i = 0; i < count; i++) {
      Vec3 normal = mesh.point(left[i]).minus(own).cross(mesh.point(right[i]).minus(own));
      normals[i] = normal.unit();
      sum = sum.plus(normal);
    }
    meanNormal = sum.unit();
    bent = false;
    for (int i = 0; i < count; i++) {
      bent |= normals[i].dot(meanNormal) < 0.9;
      Vec3 along = mesh.point(left[i]).minus(own);
      double cost = 0;
      for (int j = 0; j < count; j++) {
        double height = Math.abs(normals[j].dot(along));
        cost = height > cost ? height : cost;
      }
      costs[i] = cost + 0.02 * along.length();
    }
  }

  /** A vertex on a sharp edge may slide only along it, and a corner may not move. */
  private boolean keepsSharpEdges(int target) {
    Vertex own = mesh.vertices[vertex];
    Vertex other = mesh.vertices[target];
    if (!own.isSharp()) {
      return true;
    } else if (own.point.distance(other.point) < tolerance / 2) {
      return other.normals.length >= own.normals.length;
    }
    for (int i = 0; i < own.normals.length; i++) {
      for (int j = 0; j < i; j++) {
        Vec3 first = own.normals[i];
        Vec3 second = own.normals[j];
        if (first.dot(second) < SHARP
            && other.normalNearest(first).isAt(other.normalNearest(second))) {
          return false;
        }
      }
    }
    return true;
  }

  /** Returns false if a new triangle would be a sliver, or would face away from the surface. */
  private boolean makeReplacements(int target) {
    Vertex tip = mesh.vertices[target];
    for (int i = 0; i < count; i++) {
      if (left[i] == target || right[i] == target) {
        replacements.drop(i);
        continue;
      }
      Vertex a = mesh.vertices[left[i]];
      Vertex b = mesh.vertices[right[i]];
      replacements.set(i, tip.point, a.point, b.point);
      Vec3 normal = replacements.normal(i);
      double agreement = agreement(tip, a, b, normal);
      if (!(agreement > AGREE)
          && !(normal.dot(normals[i]) > 0.5
              && agreement > agreement(mesh.vertices[vertex], a, b, normals[i]) - 0.01)) {
        return false;
      }
      double height = replacements.height(i);
      if (!(height > tolerance / 16)
          && !(height > 0.9 * NewTriangles.height(mesh.point(vertex), a.point, b.point))) {
        return false;
      }
    }
    return true;
  }

  private static double agreement(Vertex a, Vertex b, Vertex c, Vec3 normal) {
    return Math.min(a.agreement(normal), Math.min(b.agreement(normal), c.agreement(normal)));
  }

  /** The two ends of the edge may share only the two neighbours on either side of it. */
  private boolean staysManifold(int target) {
    int theirs = mesh.cornersOf(target, targetCorners);
    int shared = 0;
    for (int j = 0; j < theirs; j++) {
      int neighbour = mesh.corners[next(targetCorners[j])];
      for (int i = 0; i < count; i++) {
        shared += left[i] == neighbour ? 1 : 0;
      }
    }
    int after = count + theirs - 4;
    return shared == 2 && after >= 3 && after <= MOST_NEIGHBOURS;
  }

  /**
   * The mesh must stay close to the surface. This looks from the surface, and the next from the
   * mesh.
   */
  private boolean keepsPointsWithin(double limit) {
    moves.size = 0;
    if (!place(vertex, 0, limit)) {
      return false;
    }
    for (int i = 0; i < count; i++) {
      for (int point = points.first(corners[i] / 3); point != NONE; point = points.next(point)) {
        if (!place(point, i, limit)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean place(int point, int likely, double limit) {
    int found = replacements.findWithin(mesh.point(point), limit, likely, count);
    if (found != NONE) {
      moves.add(point);
      moves.add(corners[found] / 3);
    }
    return found != NONE;
  }

  private boolean keepsEdgesWithin(double limit, int target) {
    Vec3 tip = mesh.point(target);
    for (int i = 0; i < count; i++) {
      if (left[i] != target && right[i] != target && !isOldEdge(left[i], target)) {
        Vec3 end = mesh.point(left[i]);
        if (!clearsOldEdges(tip, end, limit) || (bent && !followsSurface(tip, end, limit))) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean isOldEdge(int neighbour, int target) {
    for (int i = 0; i < count; i++) {
      if (left[i] == target) {
        return right[i] == neighbour;
      }
    }
    return false;
  }

  /**
   * A new edge could bridge a valley or cut through a ridge between the removed vertices. It is
   * farthest from the old triangles where it passes over one of their edges.
   */
  private boolean clearsOldEdges(Vec3 from, Vec3 to, double limit) {
    Vec3 own = mesh.point(vertex);
    Vec3 across = to.minus(from).cross(meanNormal);
    double ownSide = across.dot(own.minus(from));
    Vec3 farthest = from;
    double greatest = 0;
    for (int j = 0; j < count; j++) {
      Vec3 other = mesh.point(left[j]);
      double otherSide = across.dot(other.minus(from));
      if (ownSide * otherSide < 0) {
        Vec3 crossing = own.toward(other, ownSide / (ownSide - otherSide));
        Vec3 nearest = Triangle.nearestOnSegment(crossing, from, to);
        double squared = nearest.distanceSquared(crossing);
        farthest = squared > greatest ? nearest : farthest;
        greatest = Math.max(greatest, squared);
      }
    }
    return Math.sqrt(greatest) < SLIGHT * limit || original.hasTriangleWithin(farthest, limit);
  }

  /** Where the surface folds, a new edge could stick out over a hole, or past a thin blade. */
  private boolean followsSurface(Vec3 from, Vec3 to, double limit) {
    int parts = (int) Math.min(MOST_PARTS, Math.ceil(from.distance(to) / (4 * limit)));
    for (int n = 1; n < parts; n++) {
      if (!original.hasTriangleWithin(from.toward(to, (double) n / parts), limit)) {
        return false;
      }
    }
    return original.hasTriangleWithin(
        Triangle.nearestOnSegment(mesh.point(vertex), from, to), limit);
  }

  private void apply(int target) {
    history.record(vertex, corners, count);
    mesh.forgetCorners(vertex);
    for (int i = 0; i < count; i++) {
      points.clear(corners[i] / 3);
      if (left[i] == target || right[i] == target) {
        mesh.removed[corners[i] / 3] = true;
      } else {
        mesh.attach(corners[i], target);
      }
    }
    for (int at = 0; at < moves.size; at += 2) {
      points.add(moves.items[at], moves.items[at + 1]);
    }
  }
}
