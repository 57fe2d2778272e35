package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fills polygons on smooth pieces of the surface with as few triangles as the tolerance allows. It
 * cuts off ears, which are triangles of three corners in a row. When no ear is close enough to the
 * surface, it cuts the polygon in two through a new vertex.
 *
 * <p>All the triangles run anticlockwise as seen from one direction. So if the outline of the
 * polygons does not cross itself in that view, nor can they.
 */
final class PolygonFiller {
  private static final int MOST_CUTS = 5;

  /** An ear is too flat if the sine of the angle at its tip is less than this. */
  private static final double FLATTEST_TIP = 0.05;

  /** Among ears that fit the surface equally, this makes the shortest the cheapest. */
  private static final double COST_OF_LENGTH = 0.02;

  /** A vertex, as a corner of a polygon on one piece of the surface. */
  private static final class Corner {
    final Vertex vertex;
    final Vec3 normal;
    final int walls;

    /** Where it is in the view. */
    final double right;

    final double up;

    /** That of cutting off the ear with this tip, or infinity if that cannot be done. */
    double cost;

    Corner(Vertex vertex, Vec3 normal, int walls, double right, double up) {
      this.vertex = vertex;
      this.normal = normal;
      this.walls = walls;
      this.right = right;
      this.up = up;
    }

    Chord to(Corner end) {
      return new Chord(vertex.point, normal, end.vertex.point, end.normal);
    }
  }

  private final Sampler sampler;
  private final CellBox cube;
  private final double limit;
  private final Vec3 right;
  private final Vec3 up;

  /** Three for each triangle. */
  final List<Vertex> filled = new ArrayList<>();

  PolygonFiller(Sampler sampler, CellBox cube, Vec3 view) {
    this.sampler = sampler;
    this.cube = cube;
    limit = cube.grid().meshError();
    right = view.cross(OctreeGrid.ASKEW);
    up = view.cross(right);
  }

  /**
   * Whether a loop does not cross itself in the view. One of up to four vertices that did could not
   * be filled.
   */
  boolean seesWhole(List<Vertex> loop) {
    int count = loop.size();
    if (count <= 4) {
      return true;
    }
    Corner[] seen = new Corner[count + 1];
    for (int i = 0; i < count; i++) {
      seen[i] = corner(loop.get(i), loop.get(i).normal);
    }
    seen[count] = seen[0];
    for (int i = 0; i < count; i++) {
      for (int j = i + 2; j < (i == 0 ? count - 1 : count); j++) {
        if (touch(seen[i], seen[i + 1], seen[j], seen[j + 1])) {
          return false;
        }
      }
    }
    return true;
  }

  /** The last test is for stretches of one straight line, whose turns are only rounding. */
  private static boolean touch(Corner a, Corner b, Corner c, Corner d) {
    return turn(a, b, c) * turn(a, b, d) <= 0
        && turn(c, d, a) * turn(c, d, b) <= 0
        && Math.abs(a.right + b.right - c.right - d.right)
            <= Math.abs(a.right - b.right) + Math.abs(c.right - d.right);
  }

  /** A sharp vertex takes the normal that is most like its neighbour's. */
  boolean fill(List<Vertex> outline) {
    List<Corner> polygon = new ArrayList<>(outline.size());
    Vec3 normal = outline.get(outline.get(0).isSharp() ? 1 : 0).normal;
    for (int i = 0; i < outline.size(); i++) {
      normal = outline.get(i).normalNearest(normal);
      polygon.add(corner(outline.get(i), normal));
    }
    return fill(polygon, MOST_CUTS);
  }

  private Corner corner(Vertex vertex, Vec3 normal) {
    Vec3 point = vertex.point;
    return new Corner(
        vertex,
        normal,
        cube.wallsAt(point),
        right.dot(cube.low(), point),
        up.dot(cube.low(), point));
  }

  private boolean fill(List<Corner> polygon, int cutsLeft) {
    for (int i = 0; i < polygon.size() && polygon.size() > 3; i++) {
      findCost(polygon, i);
    }
    while (polygon.size() > 3) {
      int best = 0;
      for (int i = 1; i < polygon.size(); i++) {
        best = polygon.get(i).cost < polygon.get(best).cost ? i : best;
      }
      Corner a = at(polygon, best - 1);
      Corner tip = polygon.get(best);
      Corner c = at(polygon, best + 1);
      if (tip.cost == Double.POSITIVE_INFINITY) {
        return cutInTwo(polygon, cutsLeft);
      } else if (holdsAnother(polygon, best) || !sampler.confirms(a.to(c), limit)) {
        tip.cost = Double.POSITIVE_INFINITY;
      } else {
        add(a, tip, c);
        polygon.remove(best);
        if (polygon.size() > 3) {
          findCost(polygon, best - 1);
          findCost(polygon, best);
        }
      }
    }
    Corner a = polygon.get(0);
    Corner b = polygon.get(1);
    Corner c = polygon.get(2);
    if ((a.walls & b.walls & c.walls) != 0
        || Chord.sagOfTriangle(a.to(b), b.to(c), c.to(a)) > limit) {
      return cutInTwo(polygon, cutsLeft);
    }
    add(a, b, c);
    return turn(a, b, c) > 0;
  }

  /** The number may be up to one turn too low or too high. */
  private static Corner at(List<Corner> polygon, int i) {
    return polygon.get(i < 0 ? i + polygon.size() : i < polygon.size() ? i : i - polygon.size());
  }

  private void add(Corner a, Corner b, Corner c) {
    filled.add(a.vertex);
    filled.add(b.vertex);
    filled.add(c.vertex);
  }

  /** Twice the area of a triangle in the view, which is negative if it runs clockwise. */
  private static double turn(Corner a, Corner b, Corner c) {
    return (b.right - a.right) * (c.up - a.up) - (b.up - a.up) * (c.right - a.right);
  }

  private void findCost(List<Corner> polygon, int i) {
    Corner a = at(polygon, i - 1);
    Corner tip = at(polygon, i);
    Corner c = at(polygon, i + 1);
    tip.cost = Double.POSITIVE_INFINITY;
    Chord base = c.to(a);
    double sag = base.sag() + (a.vertex.error + c.vertex.error) / 2;
    // An edge that lay in a wall could be made by the next cell too.
    if (sag <= limit
        && (a.walls & c.walls) == 0
        && isPointed(a, tip, c)
        && Chord.sagOfTriangle(a.to(tip), tip.to(c), base) <= limit) {
      tip.cost = sag + COST_OF_LENGTH * base.start.distance(base.end);
    }
  }

  private static boolean isPointed(Corner a, Corner tip, Corner c) {
    double turn = turn(a, tip, c);
    double along =
        (tip.right - a.right) * (c.right - tip.right) + (tip.up - a.up) * (c.up - tip.up);
    return turn > 0 && turn > FLATTEST_TIP * along;
  }

  private static boolean holdsAnother(List<Corner> polygon, int ear) {
    Corner a = at(polygon, ear - 1);
    Corner tip = polygon.get(ear);
    Corner c = at(polygon, ear + 1);
    for (int i = ear + 2; i < ear + polygon.size() - 1; i++) {
      Corner other = at(polygon, i);
      if (turn(c, a, other) >= 0 && turn(a, tip, other) >= 0 && turn(tip, c, other) >= 0) {
        return true;
      }
    }
    return false;
  }

  /** Cuts from the nearest corner to the middle, and on to the corner that lies straight ahead. */
  private boolean cutInTwo(List<Corner> polygon, int cutsLeft) {
    Corner middle = cutsLeft > 0 ? middleOf(polygon) : null;
    if (middle == null) {
      return false;
    }
    int first = nearestTo(polygon, middle.vertex.point);
    int second = straightAhead(polygon, first, middle.vertex.point);
    List<Corner> cut = new ArrayList<>();
    if (!addBetween(at(polygon, second), middle, cut, MOST_CUTS)) {
      return false;
    }
    cut.add(middle);
    if (!addBetween(middle, at(polygon, first), cut, MOST_CUTS)) {
      return false;
    }
    List<Corner> one = new ArrayList<>();
    List<Corner> other = new ArrayList<>();
    for (int i = first; i <= second; i++) {
      one.add(at(polygon, i));
    }
    for (int i = second; i <= first + polygon.size(); i++) {
      other.add(at(polygon, i));
    }
    for (int i = 0; i < cut.size(); i++) {
      one.add(cut.get(i));
      other.add(cut.get(cut.size() - 1 - i));
    }
    return fill(one, cutsLeft - 1) && fill(other, cutsLeft - 1);
  }

  private static int nearestTo(List<Corner> polygon, Vec3 point) {
    int nearest = 0;
    for (int i = 1; i < polygon.size(); i++) {
      if (pointOf(polygon, i).distanceSquared(point)
          < pointOf(polygon, nearest).distanceSquared(point)) {
        nearest = i;
      }
    }
    return nearest;
  }

  /** The corner after {@code from} that is most nearly on the line from there through a point. */
  private static int straightAhead(List<Corner> polygon, int from, Vec3 through) {
    Vec3 ahead = through.minus(pointOf(polygon, from));
    int best = from + 1;
    double straightest = Double.NEGATIVE_INFINITY;
    for (int i = from + 1; i < from + polygon.size(); i++) {
      Vec3 point = pointOf(polygon, i);
      double straightness = ahead.dot(through, point) / through.distance(point);
      if (straightness > straightest) {
        best = i;
        straightest = straightness;
      }
    }
    return best;
  }

  private static Vec3 pointOf(List<Corner> polygon, int i) {
    return at(polygon, i).vertex.point;
  }

  /** The surface passes halfway between the polygon's centroid and its tangent planes. */
  private @Nullable Corner middleOf(List<Corner> polygon) {
    Vec3 centre = Vec3.ZERO;
    Vec3 normal = Vec3.ZERO;
    double weights = 0;
    for (int i = 0; i < polygon.size(); i++) {
      double weight = pointOf(polygon, i - 1).distance(pointOf(polygon, i + 1));
      centre = centre.plus(pointOf(polygon, i), weight);
      normal = normal.plus(polygon.get(i).normal);
      weights += weight;
    }
    centre = centre.times(1 / weights);
    double height = 0;
    for (Corner corner : polygon) {
      height += corner.normal.dot(centre, corner.vertex.point) / (2 * polygon.size());
    }
    normal = normal.unit();
    return onSurface(centre.plus(normal, height), normal);
  }

  /** Adds the vertices that a line needs to follow the surface. False if one cannot be found. */
  private boolean addBetween(Corner from, Corner to, List<Corner> into, int depth) {
    Chord chord = from.to(to);
    if (chord.sag() + (from.vertex.error + to.vertex.error) / 2 <= limit
        && sampler.confirms(chord, limit)) {
      return true;
    }
    double share = chord.shareToCut(limit);
    Plane plane = chord.planeOver(share);
    Vec3 point = chord.start.toward(chord.end, share);
    Corner between =
        depth > 0
            ? onSurface(point.plus(plane.normal(), -plane.height(point)), plane.normal())
            : null;
    if (between == null || !addBetween(from, between, into, depth - 1)) {
      return false;
    }
    into.add(between);
    return addBetween(between, to, into, depth - 1);
  }

  private @Nullable Corner onSurface(Vec3 guess, Vec3 normal) {
    Vertex found = sampler.vertexNear(guess, normal, cube);
    return found != null && found.error <= cube.grid().pointError()
        ? corner(found, found.normal)
        : null;
  }
}
