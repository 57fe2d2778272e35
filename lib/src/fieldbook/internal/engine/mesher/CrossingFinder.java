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

  /**
   * For each vertex, how many times its triangles go round it when they are seen along its normal;
   * or more than 1 if any of them is seen from behind. If it is 1, they cannot cross each other.
   */
  private final int[] turns;

  private final GrowingInts found = new GrowingInts();

  /** The box round one triangle, or round two other boxes. */
  private static final class Box {
    float lowX;
    float lowY;
    float lowZ;
    float highX;
    float highY;
    float highZ;
    int triangles = 1;
    int triangle;
    boolean holdsSuspect;
    Box first = this;
    Box second = this;

    boolean touches(Box other) {
      return lowX <= other.highX
          && other.lowX <= highX
          && lowY <= other.highY
          && other.lowY <= highY
          && lowZ <= other.highZ
          && other.lowZ <= highZ;
    }
  }

  private CrossingFinder(WorkingMesh mesh, boolean[] suspect) {
    this.mesh = mesh;
    this.suspect = suspect;
    live = mesh.liveTriangles();
    turns = new int[mesh.vertices.length];
  }

  /** Pairs of triangles that cross, of which at least one is a suspect. */
  static GrowingInts pairsIn(WorkingMesh mesh, boolean[] suspect) {
    CrossingFinder finder = new CrossingFinder(mesh, suspect);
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
    Box box = new Box();
    Box a = build(from, cut);
    Box b = build(cut, to);
    box.first = a;
    box.second = b;
    box.triangles = to - from;
    box.holdsSuspect = a.holdsSuspect || b.holdsSuspect;
    box.lowX = Math.min(a.lowX, b.lowX);
    box.lowY = Math.min(a.lowY, b.lowY);
    box.lowZ = Math.min(a.lowZ, b.lowZ);
    box.highX = Math.max(a.highX, b.highX);
    box.highY = Math.max(a.highY, b.highY);
    box.highZ = Math.max(a.highZ, b.highZ);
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
    Triangle triangle = mesh.triangle(number);
    countTurns(number, triangle);
    Vec3 a = triangle.a();
    Vec3 b = triangle.b();
    Vec3 c = triangle.c();
    Box box = new Box();
    box.triangle = number;
    box.holdsSuspect = suspect[number];
    box.lowX = (float) Math.min(a.x(), Math.min(b.x(), c.x()));
    box.lowY = (float) Math.min(a.y(), Math.min(b.y(), c.y()));
    box.lowZ = (float) Math.min(a.z(), Math.min(b.z(), c.z()));
    box.highX = (float) Math.max(a.x(), Math.max(b.x(), c.x()));
    box.highY = (float) Math.max(a.y(), Math.max(b.y(), c.y()));
    box.highZ = (float) Math.max(a.z(), Math.max(b.z(), c.z()));
    return box;
  }

  /** Each turn passes once from the left of the vertex to its right. */
  private void countTurns(int number, Triangle triangle) {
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
      compare(box.first, box.second);
    }
  }

  private void compare(Box a, Box b) {
    if (!(a.holdsSuspect || b.holdsSuspect) || !a.touches(b)) {
      return;
    } else if (a.triangles > b.triangles) {
      compare(a.first, b);
      compare(a.second, b);
    } else if (b.triangles > 1) {
      compare(a, b.first);
      compare(a, b.second);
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
