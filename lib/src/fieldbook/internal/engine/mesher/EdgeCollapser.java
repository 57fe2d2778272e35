package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.WorkingMesh.NONE;
import static fieldbook.internal.engine.mesher.WorkingMesh.triangleOf;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.geometry.Plane;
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

  /** The sides of a blade face away from each other by more than this cosine. */
  private static final double BLADE = -0.2;

  /** Among neighbours that fit the surface equally, this makes the nearest one the cheapest. */
  private static final double COST_OF_LENGTH = 0.02;

  /** How far a new edge may be from the cells' triangles, where normals cannot be trusted. */
  private static final double DRIFT_IN_TOLERANCES = 0.55;

  /** Such an edge is measured at the ends of up to so many equal parts. */
  private static final int MOST_PARTS = 8;

  /** How far the surface may be between the removed vertices, at worst, in tolerances. */
  private static final double MOST_BESIDE = 0.9;

  private final WorkingMesh mesh;
  private final CellSearch original;
  private final RemovedPoints points;
  private final CollapseHistory history;
  private final double tolerance;
  private final double limit;

  private final VertexRing ring;
  private final VertexRing targetRing;
  private final SmoothRing smoothRing = new SmoothRing();
  private final double[] costs = new double[VertexRing.MOST];
  private final NewTriangles replacements = new NewTriangles(VertexRing.MOST);

  /** Whether one of the replacements faces a way that its corners' normals do not. */
  private boolean askew;

  /** Pairs of an entry of the removed points and the triangle that it is to be listed under. */
  private final GrowingInts moves = new GrowingInts();

  /** It removes whichever vertex the ring has been moved to. */
  EdgeCollapser(
      WorkingMesh mesh,
      VertexRing ring,
      CellSearch original,
      RemovedPoints points,
      CollapseHistory history,
      OctreeGrid grid) {
    this.mesh = mesh;
    this.ring = ring;
    this.original = original;
    this.points = points;
    this.history = history;
    tolerance = grid.tolerance();
    limit = grid.meshError();
    targetRing = new VertexRing(mesh);
  }

  /** Removes the ring's vertex if it can. */
  boolean collapse() {
    Vertex own = mesh.vertices[ring.vertex];
    findCosts(own);
    for (int tries = 0; tries < MOST_TRIES; ) {
      int best = takeCheapest();
      if (best == NONE) {
        return false;
      }
      Fan fan = ring.fanFrom(best);
      if (makeReplacements(own, fan) && fan.looksClose(limit) && staysManifold(best)) {
        if (keepsPoints(best, fan)
            && samplesAgree(own, fan)
            && (!(askew || isOnBlade(own)) || followsOriginal(own, fan))) {
          apply(best);
          return true;
        }
        tries++;
      }
    }
    return false;
  }

  /** Infinity stands for a neighbour that the vertex cannot slide onto. */
  private void findCosts(Vertex own) {
    if (own.isSharp()) {
      findSagsAlongEdges(own);
    } else {
      smoothRing.findSags(ring, own, costs);
    }
    for (int i = 0; i < ring.count; i++) {
      costs[i] =
          costs[i] <= limit
              ? costs[i] + COST_OF_LENGTH * own.point.distance(ring.neighbour(i).point)
              : Double.POSITIVE_INFINITY;
    }
  }

  /** On a single edge, the two neighbours that the vertex can slide onto would become joined. */
  private void findSagsAlongEdges(Vertex own) {
    int ways = 0;
    int first = NONE;
    int last = NONE;
    for (int i = 0; i < ring.count; i++) {
      costs[i] = Double.POSITIVE_INFINITY;
      if (keepsSharpEdges(own, ring.neighbour(i))) {
        costs[i] = 0;
        first = ways++ == 0 ? i : first;
        last = i;
      }
    }
    if (ways == 2 && own.normals.length == 2) {
      Vertex start = ring.neighbour(first);
      Vertex end = ring.neighbour(last);
      double sag =
          Chord.sagOfEdge(
              new Chord(start, end, own.normals[0]), new Chord(start, end, own.normals[1]));
      costs[first] = sag;
      costs[last] = sag;
    }
  }

  private int takeCheapest() {
    int best = NONE;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < ring.count; i++) {
      if (costs[i] < least) {
        best = i;
        least = costs[i];
      }
    }
    if (best != NONE) {
      costs[best] = Double.POSITIVE_INFINITY;
    }
    return best;
  }

  /** A vertex on a sharp edge may slide only along it, and a corner may not move. */
  private boolean keepsSharpEdges(Vertex own, Vertex target) {
    if (own.point.distance(target.point) < tolerance / 2) {
      return target.normals.length >= own.normals.length;
    }
    for (int i = 0; i < own.normals.length; i++) {
      for (int j = 0; j < i; j++) {
        Vec3 first = own.normals[i];
        Vec3 second = own.normals[j];
        if (first.dot(second) < SHARP
            && (!target.isSharp()
                || target.normalNearest(first).isAt(target.normalNearest(second)))) {
          return false;
        }
      }
    }
    return true;
  }

  /** Returns false if a new triangle would be a sliver, or would face away from the surface. */
  private boolean makeReplacements(Vertex own, Fan fan) {
    askew = false;
    replacements.clear();
    for (int n = 0; n < fan.size(); n++) {
      Vertex a = fan.rim[n];
      Vertex b = fan.rim[n + 1];
      Triangle triangle = fan.triangle(n);
      Vec3 areaNormal = triangle.areaNormal();
      double twiceArea = areaNormal.length();
      Vec3 normal = areaNormal.times(1 / twiceArea);
      double agreement = agreement(fan.apex, a, b, normal);
      double thickness = twiceArea / triangle.longestSide();
      if (!(agreement > AGREE && thickness > tolerance / 16)) {
        // A triangle that is poor may still replace one that is no better.
        Triangle old = new Triangle(own.point, a.point, b.point);
        Vec3 oldNormal = old.areaNormal().unit();
        boolean facesOut =
            agreement > AGREE
                || (normal.dot(oldNormal) > 0.5
                    && agreement > agreement(own, a, b, oldNormal) - 0.01);
        if (!facesOut || !(thickness > Math.min(tolerance / 16, 0.9 * old.thickness()))) {
          return false;
        }
        askew |= agreement <= AGREE;
      }
      replacements.add(triangle, normal);
    }
    return true;
  }

  private static double agreement(Vertex a, Vertex b, Vertex c, Vec3 normal) {
    return Math.min(a.agreement(normal), Math.min(b.agreement(normal), c.agreement(normal)));
  }

  /** The two ends of the edge may share only the two neighbours on either side of it. */
  private boolean staysManifold(int best) {
    if (!targetRing.moveTo(ring.neighbours[best])) {
      return false;
    }
    for (int n = 2; n < ring.count - 1; n++) {
      int gained = ring.neighbours[ring.after(best, n)];
      for (int j = 0; j < targetRing.count; j++) {
        if (targetRing.neighbours[j] == gained) {
          return false;
        }
      }
    }
    int after = ring.count + targetRing.count - 4;
    return after >= 3 && after <= VertexRing.MOST;
  }

  /** Whether every vertex that was removed here, this one included, is near a new triangle. */
  private boolean keepsPoints(int best, Fan fan) {
    moves.size = 0;
    replacements.prepare(fan.reaches);
    if (!place(2 * ring.vertex, best, fan, 0)
        || (mesh.vertices[ring.vertex].isSharp() && !place(2 * ring.vertex + 1, best, fan, 0))) {
      return false;
    }
    for (int n = 0; n < ring.count; n++) {
      int triangle = triangleOf(ring.corners[ring.after(best, n)]);
      int likely = n == 0 ? 0 : Math.min(n, ring.count - 2) - 1;
      for (int entry = points.first(triangle); entry != NONE; entry = points.next(entry)) {
        if (!place(entry, best, fan, likely)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean place(int entry, int best, Fan fan, int likely) {
    Vertex vertex = mesh.vertices[entry >> 1];
    Vec3 side = vertex.isSharp() ? vertex.normals[entry & 1] : null;
    int found = replacements.findNear(vertex.point, side, likely);
    if (found == NONE && side != null && !replacements.anyFaces(side)) {
      found = replacements.findNear(vertex.point, null, likely); // That side was too small to keep.
    }
    if (found == NONE) {
      return false;
    }
    moves.add(entry);
    moves.add(triangleOf(ring.corners[ring.after(best, 1 + found)]));
    Vec3 normal = vertex.normals[entry & 1];
    double rise = points.riseBeside(vertex.number, replacements.agreement(found, normal));
    return replacements.height(found, vertex.point) + rise <= MOST_BESIDE * tolerance
        || fan.reaches[found] + offForetold(vertex, normal, fan.planeNear(found, vertex.point))
            <= MOST_BESIDE * tolerance;
  }

  /** How far the surface may be, near a removed vertex, from where the normals have put it. */
  private double offForetold(Vertex removed, Vec3 normal, Plane foretold) {
    double rise = points.riseBeside(removed.number, foretold.normal().dot(normal));
    return Math.abs(foretold.height(removed.point)) + rise;
  }

  private boolean samplesAgree(Vertex own, Fan fan) {
    for (int n = 1; n < fan.size(); n++) {
      Chord spoke = fan.spoke(n);
      boolean close =
          spoke.worstSag() > limit
              ? original.sampler.confirms(spoke, limit)
              : passesBy(spoke, own.point, fan.rim[n - 1].point, fan.rim[n + 1].point);
      if (!close) {
        return false;
      }
    }
    return true;
  }

  /**
   * A spoke with level ends can still run under the flank of a bump. So it is sampled beside the
   * one of these vertices that is farthest off its level.
   */
  private boolean passesBy(Chord spoke, Vec3... beside) {
    Vec3 farthest = null;
    double greatest = limit / 2;
    for (Vec3 point : beside) {
      double height = Math.abs(spoke.startNormal.dot(spoke.start, point));
      farthest = height > greatest ? point : farthest;
      greatest = Math.max(greatest, height);
    }
    if (farthest == null) {
      return true;
    }
    Vec3 nearest = Triangle.nearestOnSegment(farthest, spoke.start, spoke.end);
    return original.sampler.isOnSurface(nearest, spoke.startNormal, limit);
  }

  private static boolean isOnBlade(Vertex vertex) {
    for (int i = 1; i < vertex.normals.length; i++) {
      if (vertex.normals[i].dot(vertex.normal) < BLADE) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether the new edges are near the cells' triangles. Where the surface folds, one could stick
   * out over a hole or past a thin blade, and neither the normals nor the formula would show it.
   */
  private boolean followsOriginal(Vertex own, Fan fan) {
    double reach = DRIFT_IN_TOLERANCES * tolerance;
    Vec3 from = fan.apex.point;
    for (int n = 1; n < fan.size(); n++) {
      Vec3 to = fan.rim[n].point;
      int parts = (int) Math.min(MOST_PARTS, Math.ceil(from.distance(to) / (3 * reach)));
      for (int part = 1; part < parts; part++) {
        if (!original.hasTriangleWithin(from.toward(to, (double) part / parts), reach)) {
          return false;
        }
      }
      if (!original.hasTriangleWithin(Triangle.nearestOnSegment(own.point, from, to), reach)) {
        return false;
      }
    }
    return true;
  }

  private void apply(int best) {
    history.record(ring.vertex, ring.corners, ring.count);
    ring.collapseOnto(best);
    for (int i = 0; i < ring.count; i++) {
      points.clear(triangleOf(ring.corners[i]));
    }
    for (int at = 0; at < moves.size; at += 2) {
      points.add(moves.items[at], moves.items[at + 1]);
    }
  }
}
