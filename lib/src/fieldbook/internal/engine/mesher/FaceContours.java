package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.OctreeGrid.step;

import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.GradientEvaluator.Sample;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins the crossings round a face into lines, as marching squares does, but with a bend wherever a
 * sharp edge passes through. The lines never cross each other. One thread's.
 */
final class FaceContours {
  /** A line across a face, with the inside of the solid on its left. */
  record Line(Vertex from, @Nullable Vertex bend, Vertex to) {
    Line reversed() {
      return new Line(to, bend, from);
    }

    Vec3 middle() {
      return bend != null ? bend.point : from.point.toward(to.point, 0.5);
    }
  }

  private final OctreeGrid grid;
  private final KeySet corners;
  private final Sampler sampler;
  private final EdgeCrossings edges;
  private final SharpFeatures features;
  private final RecentResults<List<Line>> faces = new RecentResults<>();
  private final List<Vertex> crossings = new ArrayList<>();

  FaceContours(OctreeGrid grid, KeySet corners, Sampler sampler, SharpFeatures features) {
    this.grid = grid;
    this.corners = corners;
    this.sampler = sampler;
    this.features = features;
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
    if (lines == null && corners.contains(centre)) {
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
      straight.add(new Line(crossings.get(i), null, to));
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

  private List<Line> bent(List<Line> straight, Face face, boolean atSharpEdges) {
    List<Line> lines = new ArrayList<>(straight.size());
    for (Line line : straight) {
      Vertex bend = atSharpEdges ? features.onFace(line.from(), line.to(), face) : null;
      if (bend == null && face.shareSide(line.from().point, line.to().point)) {
        // A straight line would lie along the border, where it belongs to other faces too.
        bend = vertexAt(face.keptWithin(line.middle()));
      }
      lines.add(bend == null ? line : new Line(line.from(), bend, line.to()));
    }
    return lines;
  }

  private Vertex vertexAt(Vec3 point) {
    Sample sample = sampler.at(point);
    return new Vertex(point, sample.distance(), sample.normal());
  }

  private static boolean areApart(List<Line> lines, Face face) {
    for (int i = 0; i < lines.size(); i++) {
      for (int j = 0; j < i; j++) {
        Line other = lines.get(j);
        if (touches(lines.get(i), other.from().point, other.middle(), face)
            || touches(lines.get(i), other.middle(), other.to().point, face)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean touches(Line line, Vec3 a, Vec3 b, Face face) {
    return face.cross(line.from().point, line.middle(), a, b)
        || face.cross(line.middle(), line.to().point, a, b);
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
          new Line(line.from(), vertexAt(face.keptWithin(rim.toward(centre, 0.25))), line.to()));
    }
    return lines;
  }
}
