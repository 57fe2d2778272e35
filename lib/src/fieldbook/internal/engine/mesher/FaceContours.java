package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.OctreeGrid.step;

import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.GradientEvaluator.Sample;
import java.util.ArrayList;
import java.util.List;

/**
 * Joins the crossings round a face into lines, as marching squares does, but with a bend wherever a
 * sharp edge passes through, or the surface curves too much. The lines never cross each other. One
 * thread's.
 */
final class FaceContours {
  /** A line across a face, with the inside of the solid on its left. */
  record Line(Vertex from, List<Vertex> bends, Vertex to, boolean backward) {
    Line(Vertex from, List<Vertex> bends, Vertex to) {
      this(from, bends, to, false);
    }

    Line reversed() {
      return new Line(to, bends, from, !backward);
    }

    Vertex bend(int i) {
      return bends.get(backward ? bends.size() - 1 - i : i);
    }

    /** Counts its start as 0, and goes on to its end. */
    Vec3 point(int i) {
      return (i == 0 ? from : i > bends.size() ? to : bend(i - 1)).point;
    }
  }

  private final OctreeGrid grid;
  private final GridPoints corners;
  private final Sampler sampler;
  private final EdgeCrossings edges;
  private final LineBends bends;
  private final RecentResults<List<Line>> faces = new RecentResults<>();
  private final List<Vertex> crossings = new ArrayList<>();

  FaceContours(OctreeGrid grid, GridPoints corners, Sampler sampler, SharpFeatures features) {
    this.grid = grid;
    this.corners = corners;
    this.sampler = sampler;
    bends = new LineBends(grid, sampler, features);
    edges = new EdgeCrossings(grid, corners, sampler);
  }

  /** Call it when cells have been split, since that changes the faces and edges beside them. */
  void forget() {
    faces.clear();
    edges.forget();
  }

  /** Adds the lines of the face with this low corner, which lies across this axis. */
  void addLines(long corner, int axis, int size, boolean reversed, List<Line> into) {
    long right = step((axis + 1) % 3, size / 2);
    long up = step((axis + 2) % 3, size / 2);
    long centre = corner + right + up;
    List<Line> lines = faces.get(centre);
    if (lines == null && corners.contains(centre, size / 2)) {
      // The cell on the other side is split, so the face is four of that cell's.
      addLines(corner, axis, size / 2, reversed, into);
      addLines(corner + right, axis, size / 2, reversed, into);
      addLines(corner + up, axis, size / 2, reversed, into);
      addLines(centre, axis, size / 2, reversed, into);
      return;
    } else if (lines == null) {
      lines = faces.put(centre, trace(corner, axis, size));
    }
    for (int i = 0; i < lines.size(); i++) {
      into.add(reversed ? lines.get(i).reversed() : lines.get(i));
    }
  }

  private List<Line> trace(long corner, int axis, int size) {
    int u = (axis + 1) % 3;
    int v = (axis + 2) % 3;
    crossings.clear();
    edges.addAlong(corner, u, size, true, crossings);
    edges.addAlong(corner + step(u, size), v, size, true, crossings);
    edges.addAlong(corner + step(v, size), u, size, false, crossings);
    edges.addAlong(corner, v, size, false, crossings);
    int count = crossings.size();
    if (count == 0) {
      return List.of();
    }
    Face face = new Face(grid.point(corner), axis, size * grid.unit(), grid);
    boolean plain = size == OctreeGrid.SMALLEST;
    // Going round, the border leaves the solid at every other crossing. A line runs from each of
    // those to the next crossing if the inside parts are joined, and else to the one before.
    boolean joined = count > 2 && !plain && isInsideBetweenCrossings(face);
    List<Line> straight = new ArrayList<>(count / 2);
    for (int i = edges.corner(corner).isInside() ? 0 : 1; i < count; i += 2) {
      Vertex to = crossings.get((joined ? i + 1 : i + count - 1) % count);
      straight.add(new Line(crossings.get(i), List.of(), to));
    }
    if (plain) {
      return straight;
    }
    List<Line> lines = bent(straight, face, true);
    if (areApart(lines, face)) {
      return lines;
    }
    lines = bent(straight, face, false);
    return areApart(lines, face) ? lines : inSectors(straight, face, joined);
  }

  private boolean isInsideBetweenCrossings(Face face) {
    Vec3 sum = Vec3.ZERO;
    for (Vertex crossing : crossings) {
      sum = sum.plus(crossing.point);
    }
    return sampler.at(face.keptWithin(sum.times(1.0 / crossings.size()))).isInside();
  }

  private List<Line> bent(List<Line> straight, Face face, boolean onSurface) {
    List<Line> lines = new ArrayList<>(straight.size());
    for (Line line : straight) {
      Vertex from = line.from();
      Vertex to = line.to();
      List<Vertex> found = onSurface ? bends.between(from, to, face) : List.of();
      if (found.isEmpty() && face.shareSide(from.point, to.point)) {
        // A straight line would lie along the border, where it belongs to other faces too.
        found = List.of(vertexAt(face.keptWithin(from.point.toward(to.point, 0.5))));
      }
      lines.add(found.isEmpty() ? line : new Line(from, found, to));
    }
    return lines;
  }

  private Vertex vertexAt(Vec3 point) {
    Sample sample = sampler.at(point);
    return new Vertex(point, sample.distance(), sample.normal());
  }

  private static boolean areApart(List<Line> lines, Face face) {
    for (int i = 0; i < lines.size(); i++) {
      for (int j = 0; j <= i; j++) {
        if (touch(lines.get(i), lines.get(j), i == j, face)) {
          return false;
        }
      }
    }
    return true;
  }

  /** The stretches of one line that follow each other do not count. */
  private static boolean touch(Line a, Line b, boolean same, Face face) {
    for (int i = 0; i <= a.bends().size(); i++) {
      for (int j = same ? i + 2 : 0; j <= b.bends().size(); j++) {
        if (face.cross(a.point(i), a.point(i + 1), b.point(j), b.point(j + 1))) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * The last resort, which is seldom near the surface but cannot cross. Each line stays in its own
   * slice of the face, between the centre and the part of the border that it cuts off.
   */
  private List<Line> inSectors(List<Line> straight, Face face, boolean joined) {
    Vec3 centre = face.at(face.side() / 2, face.side() / 2);
    List<Line> lines = new ArrayList<>();
    for (Line line : straight) {
      double first = face.distanceRound((joined ? line.from() : line.to()).point);
      double last = face.distanceRound((joined ? line.to() : line.from()).point);
      Vec3 rim = face.pointRound((first + last) / 2 + (last < first ? 2 * face.side() : 0));
      lines.add(
          new Line(
              line.from(),
              List.of(vertexAt(face.keptWithin(rim.toward(centre, 0.25)))),
              line.to()));
    }
    return lines;
  }
}
