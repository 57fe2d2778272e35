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
  /** How many of the most promising neighbours are measured in full. */
  private static final int MOST_TRIES = 2;

  /** Cosines: of the angle at which an edge counts as sharp, and at which normals still agree. */
  private static final double SHARP = 0.96;

  private static final double AGREE = 0.94;

  /** A new edge that is within this share of the limit of the old triangles is not measured. */
  private static final double SLIGHT = 0.35;

  /** A new edge near a fold is measured at the ends of up to so many equal parts. */
  private static final int MOST_PARTS = 6;

  final VertexRing ring;

  private final WorkingMesh mesh;
  private final Octree.Search original;
  private final RemovedPoints points;
  private final CollapseHistory history;
  private final double tolerance;
  private final double[] costs = new double[VertexRing.MOST];
  private final int[] targetCorners = new int[VertexRing.MOST];
  private final NewTriangles replacements = new NewTriangles(VertexRing.MOST);

  /** Pairs of a removed vertex and the triangle that it is to be listed under. */
  private final GrowingInts moves = new GrowingInts();

  EdgeCollapser(
      WorkingMesh mesh,
      Octree.Search original,
      RemovedPoints points,
      CollapseHistory history,
      double tolerance) {
    this.mesh = mesh;
    this.original = original;
    this.points = points;
    this.history = history;
    this.tolerance = tolerance;
    ring = new VertexRing(mesh);
  }

  /**
   * Removes the ring's vertex, if the mesh then stays within this distance of what it first was.
   */
  boolean collapse(double limit) {
    for (int i = 0; i < ring.count; i++) {
      costs[i] = ring.costOfSliding(i);
    }
    for (int tries = 0; tries < MOST_TRIES; ) {
      int best = takeCheapest();
      if (best == NONE) {
        return false;
      }
      int target = ring.left[best];
      if (keepsSharpEdges(target) && makeReplacements(target)) {
        if (!keepsPointsWithin(limit)) {
          tries++;
        } else if (staysManifold(target) && keepsEdgesWithin(limit, best)) {
          apply(target);
          return true;
        }
      }
    }
    return false;
  }

  private int takeCheapest() {
    int best = NONE;
    for (int i = 0; i < ring.count; i++) {
      best = costs[i] < (best == NONE ? Double.POSITIVE_INFINITY : costs[best]) ? i : best;
    }
    if (best != NONE) {
      costs[best] = Double.POSITIVE_INFINITY;
    }
    return best;
  }

  /** A vertex on a sharp edge may slide only along it, and a corner may not move. */
  private boolean keepsSharpEdges(int target) {
    Vertex own = mesh.vertices[ring.vertex];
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
    Vertex own = mesh.vertices[ring.vertex];
    Vertex tip = mesh.vertices[target];
    for (int i = 0; i < ring.count; i++) {
      if (ring.triangleHas(i, target)) {
        replacements.drop(i);
        continue;
      }
      Vertex a = mesh.vertices[ring.left[i]];
      Vertex b = mesh.vertices[ring.right[i]];
      Triangle triangle = new Triangle(tip.point, a.point, b.point);
      Vec3 areaNormal = triangle.areaNormal();
      double twiceArea = areaNormal.length();
      Vec3 normal = areaNormal.times(1 / twiceArea);
      double agreement = agreement(tip, a, b, normal);
      double thickness = twiceArea / triangle.longestSide();
      // A triangle that is poor may still replace one that is no better.
      boolean facesOut =
          agreement > AGREE
              || (normal.dot(ring.normal(i)) > 0.5
                  && agreement > agreement(own, a, b, ring.normal(i)) - 0.01);
      boolean thickEnough =
          thickness > tolerance / 16
              || thickness > 0.9 * new Triangle(own.point, a.point, b.point).thickness();
      if (!facesOut || !thickEnough) {
        return false;
      }
      replacements.set(i, triangle, normal);
    }
    replacements.prepare(ring.count);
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
      for (int i = 0; i < ring.count; i++) {
        shared += ring.left[i] == neighbour ? 1 : 0;
      }
    }
    int after = ring.count + theirs - 4;
    return shared == 2 && after >= 3 && after <= VertexRing.MOST;
  }

  /** Whether every vertex that was removed here, this one included, is near a new triangle. */
  private boolean keepsPointsWithin(double limit) {
    moves.size = 0;
    if (!place(ring.vertex, 0, limit)) {
      return false;
    }
    for (int i = 0; i < ring.count; i++) {
      int triangle = ring.corners[i] / 3;
      for (int point = points.first(triangle); point != NONE; point = points.next(point)) {
        if (!place(point, i, limit)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean place(int point, int likely, double limit) {
    int found = replacements.findWithin(mesh.point(point), limit, likely, ring.count);
    if (found != NONE) {
      moves.add(point);
      moves.add(ring.corners[found] / 3);
    }
    return found != NONE;
  }

  /**
   * Whether the new edges are near the first mesh. One could bridge a valley between the removed
   * vertices. Where the surface folds, it could also stick out over a hole or past a thin blade.
   */
  private boolean keepsEdgesWithin(double limit, int best) {
    int target = ring.left[best];
    Vec3 tip = mesh.point(target);
    for (int i = 0; i < ring.count; i++) {
      if (!ring.triangleHas(i, target) && ring.left[i] != ring.right[best]) {
        Vec3 end = mesh.point(ring.left[i]);
        Vec3 gap = ring.widestGap(tip, end, SLIGHT * limit);
        if ((gap != null && !original.hasTriangleWithin(gap, limit))
            || (ring.bent && !followsSurface(tip, end, limit))) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean followsSurface(Vec3 from, Vec3 to, double limit) {
    int parts = (int) Math.min(MOST_PARTS, Math.ceil(from.distance(to) / (4 * limit)));
    for (int n = 1; n < parts; n++) {
      if (!original.hasTriangleWithin(from.toward(to, (double) n / parts), limit)) {
        return false;
      }
    }
    Vec3 nearest = Triangle.nearestOnSegment(mesh.point(ring.vertex), from, to);
    return original.hasTriangleWithin(nearest, limit);
  }

  private void apply(int target) {
    history.record(ring.vertex, ring.corners, ring.count);
    mesh.forgetCorners(ring.vertex);
    for (int i = 0; i < ring.count; i++) {
      points.clear(ring.corners[i] / 3);
      if (ring.triangleHas(i, target)) {
        mesh.removed[ring.corners[i] / 3] = true;
      } else {
        mesh.attach(ring.corners[i], target);
      }
    }
    for (int at = 0; at < moves.size; at += 2) {
      points.add(moves.items[at], moves.items[at + 1]);
    }
  }
}
