package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fills a loop on a cell's walls with triangles, in one of two ways. One thread's. */
final class LoopFiller {
  private static final int DEEPEST = 4;

  /** Two normals in a cell that agree better than this cosine are most likely of one piece. */
  private static final double SAME_PIECE = 0.95;

  /** Where a sharp edge meets a loop, with the normals of the pieces before it and after it. */
  private record EdgeEnd(Vertex vertex, Vec3 before, Vec3 after) {}

  private final OctreeGrid grid;
  private final Sampler sampler;
  private final SharpFeatures features;

  LoopFiller(OctreeGrid grid, Sampler sampler, SharpFeatures features) {
    this.grid = grid;
    this.sampler = sampler;
    this.features = features;
  }

  /**
   * Triangles that are within the tolerance, or null if it finds none. The loop is cut along its
   * sharp edges, and a {@link PolygonFiller} fills each part.
   */
  @Nullable Patch closely(List<Vertex> loop, CellBox cube) {
    List<EdgeEnd> ends = edgeEnds(loop);
    // A lone sharp vertex is where an edge fades out.
    boolean smooth = ends.size() < 2;
    PolygonFiller polygons =
        new PolygonFiller(sampler, cube, smooth ? meanNormal(loop) : viewOf(ends));
    boolean filled =
        polygons.seesWhole(loop)
            && (smooth ? polygons.fill(loop) : fillSides(loop, ends, cube, polygons));
    return filled ? new Patch(polygons.filled) : null;
  }

  /** The mean of the pieces' normals. One that the loop comes to twice counts only once. */
  private static Vec3 viewOf(List<EdgeEnd> ends) {
    Vec3 sum = Vec3.ZERO;
    for (int i = 0; i < ends.size(); i++) {
      Vec3 normal = ends.get(i).after;
      boolean again = i >= 2 && normal.dot(ends.get(i - 2).after) > SAME_PIECE;
      sum = again ? sum : sum.plus(normal).plus(around(ends, i + 1).before);
    }
    return sum.unit();
  }

  private static List<EdgeEnd> edgeEnds(List<Vertex> loop) {
    List<EdgeEnd> ends = new ArrayList<>();
    for (int i = 0; i < loop.size(); i++) {
      Vertex vertex = loop.get(i);
      if (vertex.isSharp()) {
        Vec3 before = vertex.normalNearest(around(loop, i - 1).normal);
        ends.add(new EdgeEnd(vertex, before, vertex.normals[before.isAt(vertex.normal) ? 1 : 0]));
      }
    }
    return ends;
  }

  private static Vec3 middleOf(List<Vertex> loop) {
    Vec3 sum = Vec3.ZERO;
    for (int i = 0; i < loop.size(); i++) {
      sum = sum.plus(loop.get(i).point);
    }
    return sum.times(1.0 / loop.size());
  }

  private static Vec3 meanNormal(List<Vertex> loop) {
    Vec3 sum = Vec3.ZERO;
    for (int i = 0; i < loop.size(); i++) {
      sum = sum.plus(loop.get(i).normal);
    }
    return sum.unit();
  }

  /** Cuts off one side at a time along its edge. Any edges that are left must meet in a corner. */
  private boolean fillSides(
      List<Vertex> loop, List<EdgeEnd> ends, CellBox cube, PolygonFiller polygons) {
    List<Vertex> rest = loop;
    for (int n = sideToCutOff(ends); n >= 0; n = sideToCutOff(ends)) {
      EdgeEnd from = ends.get(n);
      EdgeEnd to = around(ends, n + 1);
      List<Vertex> edge = alongEdge(from, to.vertex.point, to.after, to.before, cube);
      if (edge == null) {
        return false;
      }
      List<Vertex> side = stretch(rest, from, to);
      rest = stretch(rest, to, from);
      rest.addAll(edge);
      Collections.reverse(edge);
      side.addAll(edge);
      if (!polygons.fill(side)) {
        return false;
      }
      ends.removeIf(end -> end.vertex.equals(from.vertex) || end.vertex.equals(to.vertex));
    }
    return ends.isEmpty() ? polygons.fill(rest) : fillRoundCorner(rest, ends, cube, polygons);
  }

  /** The first of two ends of one edge, which have the same piece outside them; or else -1. */
  private static int sideToCutOff(List<EdgeEnd> ends) {
    for (int n = 0; n < ends.size() && ends.size() != 3; n++) {
      EdgeEnd from = ends.get(n);
      double mismatch = 1 - from.before.dot(around(ends, n + 1).after);
      if (ends.size() == 2 || mismatch < (1 - from.before.dot(from.after)) / 4) {
        return n;
      }
    }
    return -1;
  }

  private boolean fillRoundCorner(
      List<Vertex> loop, List<EdgeEnd> ends, CellBox cube, PolygonFiller polygons) {
    Vertex corner = features.corner(loop, middleOf(loop), cube);
    List<List<Vertex>> edges = new ArrayList<>();
    for (EdgeEnd end : ends) {
      List<Vertex> edge =
          corner.error < grid.pointError()
              ? alongEdge(
                  end,
                  corner.point,
                  corner.normalNearest(end.before),
                  corner.normalNearest(end.after),
                  cube)
              : null;
      if (edge == null) {
        return false;
      }
      edges.add(edge);
    }
    for (int n = 0; n < ends.size(); n++) {
      List<Vertex> side = stretch(loop, ends.get(n), around(ends, n + 1));
      side.addAll(around(edges, n + 1));
      side.add(corner);
      for (int i = edges.get(n).size() - 1; i >= 0; i--) {
        side.add(edges.get(n).get(i));
      }
      if (!polygons.fill(side)) {
        return false;
      }
    }
    return true;
  }

  private static <T> T around(List<T> loop, int i) {
    return loop.get(Math.floorMod(i, loop.size()));
  }

  /** The part of a loop from one end to another, with both of them. */
  private static List<Vertex> stretch(List<Vertex> loop, EdgeEnd from, EdgeEnd to) {
    List<Vertex> part = new ArrayList<>();
    for (int i = loop.indexOf(from.vertex); !around(loop, i).equals(to.vertex); i++) {
      part.add(around(loop, i));
    }
    part.add(to.vertex);
    return part;
  }

  /**
   * The vertices that an edge needs between an end and a point with these two normals, or null if
   * one cannot be found. Going in, the piece on the left is the one that the loop has come from.
   */
  private @Nullable List<Vertex> alongEdge(
      EdgeEnd from, Vec3 to, Vec3 left, Vec3 right, CellBox cube) {
    List<Vertex> edge = new ArrayList<>();
    Vec3 start = from.vertex.point;
    return addAlongEdge(
            new Chord(start, from.before, to, left),
            new Chord(start, from.after, to, right),
            cube,
            edge,
            DEEPEST)
        ? edge
        : null;
  }

  private boolean addAlongEdge(
      Chord left, Chord right, CellBox cube, List<Vertex> into, int depth) {
    double sag = Chord.sagOfEdge(left, right);
    double limit = grid.meshError();
    boolean inWall = (cube.wallsAt(left.start) & cube.wallsAt(left.end)) != 0;
    if (!inWall
        && sag <= limit
        && sampler.confirms(left, limit)
        && sampler.confirms(right, limit)) {
      return true;
    }
    Vertex found =
        depth > 0 ? features.onEdge(left, right, Chord.shareToCut(sag, limit), cube) : null;
    if (found == null) {
      return false;
    }
    Vec3 point = found.point;
    Chord leftStart = new Chord(left.start, left.startNormal, point, found.normals[0]);
    Chord rightStart = new Chord(right.start, right.startNormal, point, found.normals[1]);
    Chord leftRest = new Chord(point, found.normals[0], left.end, left.endNormal);
    Chord rightRest = new Chord(point, found.normals[1], right.end, right.endNormal);
    if (!addAlongEdge(leftStart, rightStart, cube, into, depth - 1)) {
      return false;
    }
    into.add(found);
    return addAlongEdge(leftRest, rightRest, cube, into, depth - 1);
  }

  /**
   * Triangles that join the loop to one point in the cell. Since the cell is convex, they cannot
   * cross, whatever the loop is like. But they may be far from the surface.
   *
   * @param plain whether to take the loop's middle, and not look for the surface
   */
  Patch asFan(List<Vertex> loop, CellBox cube, boolean plain) {
    Vertex apex = apex(loop, cube, plain);
    List<Vertex> corners = new ArrayList<>(3 * loop.size());
    for (int i = 0; i < loop.size(); i++) {
      corners.add(apex);
      corners.add(loop.get(i));
      corners.add(around(loop, i + 1));
    }
    return new Patch(corners);
  }

  /** A corner if the loop has one, or else a point on its sharp edge, or else its middle. */
  private Vertex apex(List<Vertex> loop, CellBox cube, boolean plain) {
    Vec3 middle = cube.keptWithin(middleOf(loop));
    Vec3 normal = meanNormal(loop);
    List<EdgeEnd> sharp = edgeEnds(loop);
    if (plain) {
      return new Vertex(middle, 0, normal);
    } else if (sharp.size() == 2) {
      return halfway(sharp.get(0), sharp.get(1), cube);
    } else if (sharp.size() > 2) {
      Vertex corner = features.corner(loop, middle, cube);
      if (corner.error < grid.pointError()) {
        return corner;
      }
    }
    Vertex found = sampler.vertexNear(middle, normal, cube);
    return found != null ? found : new Vertex(middle, grid.pointError(), normal);
  }

  private static Vertex halfway(EdgeEnd from, EdgeEnd to, CellBox cube) {
    Chord left = new Chord(from.vertex.point, from.before, to.vertex.point, to.after);
    Chord right = new Chord(from.vertex.point, from.after, to.vertex.point, to.before);
    return new Vertex(
        cube.keptWithin(left.start.toward(left.end, 0.5)),
        Chord.sagOfEdge(left, right),
        from.before.plus(to.after).unit(),
        from.after.plus(to.before).unit());
  }
}
