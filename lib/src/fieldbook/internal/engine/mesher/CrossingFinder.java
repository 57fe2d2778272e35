package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.WorkingMesh.firstCorner;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.Vec3;

/**
 * Finds the triangles of a mesh that cross each other. They are put in a tree of boxes, by the
 * cells that they came from, and only those whose boxes touch are tried.
 */
final class CrossingFinder {
  /** A triangle that is steeper than this cosine, seen along a normal, may be seen edge on. */
  private static final double STEEPEST = 0.01;

  private final WorkingMesh mesh;
  private final boolean[] suspect;
  private final int[] live;

  /** For each vertex, the grid point below it. */
  private final long[] keys;

  /**
   * For each vertex, how many times its triangles go round it when they are seen along its normal;
   * or more than 1 if any of them is seen from behind. If it is 1, they cannot cross each other.
   */
  private final int[] turns;

  private final GrowingInts found = new GrowingInts();

  /** The box round one triangle, or round two other boxes. Its corners are grid points. */
  private static final class Box {
    final long low;
    final long high;
    final int triangles;
    final boolean holdsSuspect;
    int triangle;
    Box first = this;
    Box second = this;

    Box(long low, long high, int triangles, boolean holdsSuspect) {
      this.low = low;
      this.high = high;
      this.triangles = triangles;
      this.holdsSuspect = holdsSuspect;
    }

    boolean mayCross(Box other) {
      return (holdsSuspect || other.holdsSuspect)
          && OctreeGrid.isAtMost(low, other.high)
          && OctreeGrid.isAtMost(other.low, high);
    }
  }

  private CrossingFinder(WorkingMesh mesh, long[] keys, boolean[] suspect) {
    this.mesh = mesh;
    this.keys = keys;
    this.suspect = suspect;
    live = mesh.liveTriangles();
    turns = new int[mesh.vertices.length];
  }

  /** Pairs of triangles that cross, of which at least one is a suspect. */
  static GrowingInts pairsIn(WorkingMesh mesh, long[] keys, boolean[] suspect) {
    CrossingFinder finder = new CrossingFinder(mesh, keys, suspect);
    if (finder.live.length > 0) {
      finder.search(finder.build(0, finder.live.length));
    }
    return finder.found;
  }

  private Box build(int from, int to) {
    if (to - from == 1) {
      return leaf(live[from]);
    }
    int cut = cutBetween(from, to);
    Box a = build(from, cut);
    Box b = build(cut, to);
    Box box =
        new Box(
            OctreeGrid.least(a.low, b.low),
            OctreeGrid.greatest(a.high, b.high),
            to - from,
            a.holdsSuspect || b.holdsSuspect);
    box.first = a;
    box.second = b;
    return box;
  }

  /** The triangles are in the octree's order, so its widest wall parts a run of them in two. */
  private int cutBetween(int from, int to) {
    long wall = OctreeGrid.widestWall(mesh.cellOf[live[from]], mesh.cellOf[live[to - 1]]);
    if (wall == 0) {
      return (from + to) >>> 1;
    }
    int before = from;
    int after = to - 1;
    while (after - before > 1) {
      int middle = (before + after) >>> 1;
      if ((mesh.cellOf[live[middle]] & wall) == 0) {
        before = middle;
      } else {
        after = middle;
      }
    }
    return after;
  }

  private Box leaf(int number) {
    countTurns(number);
    int first = firstCorner(number);
    long a = keys[mesh.corners[first]];
    long b = keys[mesh.corners[first + 1]];
    long c = keys[mesh.corners[first + 2]];
    long low = OctreeGrid.least(a, OctreeGrid.least(b, c));
    long high = OctreeGrid.greatest(a, OctreeGrid.greatest(b, c));
    Box box = new Box(low, high, 1, suspect[number]);
    box.triangle = number;
    return box;
  }

  /** Each turn passes once from the left of the vertex to its right. */
  private void countTurns(int number) {
    Triangle triangle = mesh.triangle(number);
    Vec3 facing = triangle.areaNormal().unit();
    for (int n = 0; n < 3; n++) {
      int vertex = mesh.corners[firstCorner(number) + n];
      Vec3 view = mesh.vertices[vertex].sumOfNormals();
      Vec3 right = view.cross(OctreeGrid.ASKEW);
      Vec3 own = triangle.corner(n);
      if (!(view.dot(facing) > STEEPEST)) {
        turns[vertex] += 2;
      } else if (right.dot(own, triangle.corner(n + 1)) < 0
          && right.dot(own, triangle.corner(n + 2)) >= 0) {
        turns[vertex]++;
      }
    }
  }

  private void search(Box box) {
    if (box.triangles > 1 && box.holdsSuspect) {
      search(box.first);
      search(box.second);
      if (box.first.mayCross(box.second)) {
        compare(box.first, box.second);
      }
    }
  }

  /** The two boxes touch. */
  private void compare(Box a, Box b) {
    Box larger = a.triangles > b.triangles ? a : b;
    Box smaller = a.triangles > b.triangles ? b : a;
    if (larger.triangles > 1) {
      if (larger.first.mayCross(smaller)) {
        compare(larger.first, smaller);
      }
      if (larger.second.mayCross(smaller)) {
        compare(larger.second, smaller);
      }
    } else if (!shareFlatVertex(a.triangle, b.triangle)
        && cross(mesh.triangle(a.triangle), mesh.triangle(b.triangle))) {
      found.add(a.triangle);
      found.add(b.triangle);
    }
  }

  private boolean shareFlatVertex(int first, int second) {
    int[] corners = mesh.corners;
    int other = firstCorner(second);
    for (int corner = firstCorner(first); corner < firstCorner(first) + 3; corner++) {
      int vertex = corners[corner];
      boolean shared =
          vertex == corners[other] || vertex == corners[other + 1] || vertex == corners[other + 2];
      if (shared && turns[vertex] == 1) {
        return true;
      }
    }
    return false;
  }

  private static boolean cross(Triangle a, Triangle b) {
    return !isBeside(a, b) && !isBeside(b, a) && a.intersects(b);
  }

  /** Whether all of one triangle lies beyond a side of another, as seen from that one's front. */
  private static boolean isBeside(Triangle own, Triangle other) {
    Vec3 normal = own.areaNormal();
    for (int n = 0; n < 3; n++) {
      Vec3 from = own.corner(n);
      Vec3 to = own.corner(n + 1);
      Vec3 outward = to.minus(from).cross(normal);
      if (isPast(other.a(), from, to, outward)
          && isPast(other.b(), from, to, outward)
          && isPast(other.c(), from, to, outward)) {
        return true;
      }
    }
    return false;
  }

  /** Measuring from both ends of the side keeps rounding from passing a point that is at one. */
  private static boolean isPast(Vec3 point, Vec3 from, Vec3 to, Vec3 outward) {
    return outward.dot(from, point) > 0 && outward.dot(to, point) > 0;
  }
}
