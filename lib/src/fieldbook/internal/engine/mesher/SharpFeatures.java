package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.GradientEvaluator.Sample;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds sharp edges and corners from normals, as dual contouring does: they lie where the tangent
 * planes of the nearby crossings meet. On a curved piece that is only a first guess, so the planes
 * are then taken again closer to it. One thread's.
 */
final class SharpFeatures {
  /** Normals that agree better than this cosine, of 8 degrees, are of one smooth piece. */
  private static final double SAME_PIECE = 0.99;

  private static final int MOST_STEPS = 6;

  /**
   * For a corner, each new plane is taken this share of the way from the guess back to its
   * crossing.
   */
  private static final double[] STEPS_BACK = {0.25, 0.04};

  /**
   * How strongly a corner is drawn to the middle of its crossings where the planes leave it free.
   */
  private static final double PULL = 1e-3;

  private final Sampler sampler;
  private final OctreeGrid grid;

  SharpFeatures(Sampler sampler, OctreeGrid grid) {
    this.sampler = sampler;
    this.grid = grid;
  }

  /** Whether the normals at a chord's ends differ enough for a sharp edge to lie between them. */
  boolean mayLieOn(Chord chord) {
    return chord.startNormal.dot(chord.endNormal) <= SAME_PIECE
        || chord.leastRise() >= grid.pointError();
  }

  /** Where a sharp edge passes through a face between two crossings, if one does. */
  @Nullable Vertex onFace(Vertex from, Vertex to, Face face) {
    Plane first = Plane.through(from.point, from.normals[0]);
    Plane second = Plane.through(to.point, to.normals[0]);
    double agreement = first.normal().dot(second.normal());
    Vec3 guess = Plane.meet(first, second, face.plane());
    Vec3 nearFirst = from.point;
    Vec3 nearSecond = to.point;
    boolean settled = false;
    for (int i = 0; !settled; i++) {
      if (guess == null || i == MOST_STEPS) {
        return null;
      }
      Vec3 before = guess;
      Sample one = between(guess, nearFirst, first, second, face);
      Sample other = between(guess, nearSecond, second, first, face);
      nearFirst = one.point();
      nearSecond = other.point();
      Plane retaken = retaken(first, second, one);
      second = retaken(second, first, other);
      first = retaken;
      if (first == null || second == null) {
        return null;
      }
      // On a smooth bend the two normals come together. At an edge they stay apart.
      if (1 - first.normal().dot(second.normal()) < 0.2 * (1 - agreement)) {
        return null;
      }
      guess = Plane.meet(first, second, face.plane());
      settled = i > 0 && guess != null && guess.distance(before) < grid.pointError();
    }
    if (guess == null) {
      return null;
    }
    Vec3 point = face.keptWithin(guess);
    double error = Math.min(sampler.at(point).distance(), distanceBeside(point, from, to, face));
    return error < grid.pointError() / 2
        ? new Vertex(point, error, first.normal(), second.normal())
        : null;
  }

  /**
   * A sample between the guess and where a plane was last taken. Near the edge of a thin blade the
   * formula may follow the other piece, and then it keeps farther back.
   */
  private Sample between(Vec3 guess, Vec3 last, Plane own, Plane other, Face face) {
    Sample near = sampler.at(face.keptWithin(guess.toward(last, 0.2)));
    return isOf(near, own, other) ? near : sampler.at(face.keptWithin(guess.toward(last, 0.6)));
  }

  private boolean isOf(Sample sample, Plane own, Plane other) {
    Vec3 normal = sample.normal();
    return normal.dot(own.normal()) > Math.max(0.8, normal.dot(other.normal()))
        && sample.distance() < 12 * grid.tolerance();
  }

  /** Where one side of the edge is a jump, the formula is near 0 only on the other side. */
  private double distanceBeside(Vec3 point, Vertex from, Vertex to, Face face) {
    double aside = grid.pointError() / 4;
    Vec3 bisector = from.point.minus(point).unit().plus(to.point.minus(point).unit()).unit();
    return aside + sampler.at(face.keptWithin(point.plus(bisector, aside))).distance();
  }

  /**
   * The tangent plane near a point, if the formula follows the same piece there. Otherwise the old
   * plane stands if the surface is on it, as at a jump, and is null if the piece has curved away.
   */
  private @Nullable Plane retaken(Plane own, Plane other, Sample sample) {
    if (isOf(sample, own, other)) {
      return sample.tangentPlane();
    }
    return sampler.isOnSurface(sample.point(), own.normal(), grid.pointError() / 4) ? own : null;
  }

  /**
   * The point of a sharp edge that is a share of the way along a chord of it. The chord is given
   * once for the piece on each side, and the vertex has the left piece's normal first.
   */
  @Nullable Vertex onEdge(Chord left, Chord right, double share, CellBox cube) {
    Vec3 onChord = left.start.toward(left.end, share);
    Vec3 along = left.end.minus(left.start).unit();
    Plane across = Plane.through(onChord, along);
    Plane first = left.planeOver(share);
    Plane second = right.planeOver(share);
    Vec3 guess = Plane.meet(first, second, across);
    if (guess != null) {
      Vec3 onLeft = cube.keptWithin(guess.plus(first.normal().cross(along), grid.tolerance()));
      Vec3 onRight = cube.keptWithin(guess.plus(second.normal().cross(along), -grid.tolerance()));
      Plane retaken = retaken(first, second, sampler.at(onLeft));
      second = retaken(second, first, sampler.at(onRight));
      first = retaken;
      if (first == null || second == null) {
        return null;
      }
      guess = Plane.meet(first, second, across);
    }
    if (guess == null || !(guess.distance(onChord) < left.start.distance(left.end) / 4)) {
      return null;
    }
    Vec3 point = cube.keptWithin(guess);
    double error = Math.max(point.distance(guess), sampler.at(point).distance());
    return error < grid.pointError() / 2
        ? new Vertex(point, error, first.normal(), second.normal())
        : null;
  }

  /** The corner or point that a loop surrounds. It may lie outside the cell. */
  Vertex corner(List<Vertex> rim, Vec3 middle, CellBox cube) {
    List<Plane> planes = new ArrayList<>();
    List<Vec3> origins = new ArrayList<>();
    for (Vertex vertex : rim) {
      if (!vertex.isSharp()) {
        planes.add(Plane.through(vertex.point, vertex.normals[0]));
        origins.add(vertex.point);
      }
    }
    Vec3 guess = nearestToAll(planes, middle);
    for (double share : STEPS_BACK) {
      for (int i = 0; i < planes.size(); i++) {
        Plane own = planes.get(i);
        Vec3 near = cube.keptWithin(guess.toward(origins.get(i), share));
        Plane retaken = retaken(own, new Plane(Vec3.ZERO, 0), sampler.at(near));
        if (retaken == null) {
          return new Vertex(middle, Double.POSITIVE_INFINITY, own.normal());
        }
        planes.set(i, retaken);
      }
      guess = nearestToAll(planes, guess);
    }
    Vec3 point = cube.keptWithin(guess);
    List<Vec3> normals = new ArrayList<>();
    double error = 0;
    for (Plane plane : planes) {
      error = Math.max(error, Math.abs(plane.height(point)));
      if (normals.stream().noneMatch(known -> known.dot(plane.normal()) > SAME_PIECE)) {
        normals.add(plane.normal());
      }
    }
    Vec3 inward = point.plus(middle.minus(point).unit(), grid.pointError() / 4);
    double distance = Math.min(sampler.at(point).distance(), sampler.at(inward).distance());
    return new Vertex(point, Math.max(error, distance), normals.toArray(Vec3[]::new));
  }

  /** The point with the least sum of squared distances to the planes. */
  private static Vec3 nearestToAll(List<Plane> planes, Vec3 start) {
    Vec3 point = start;
    // A second and third round undo the pull along the directions that the planes do decide.
    for (int round = 0; round < 3; round++) {
      Vec3[] rows = {new Vec3(PULL, 0, 0), new Vec3(0, PULL, 0), new Vec3(0, 0, PULL)};
      Vec3 downhill = Vec3.ZERO;
      for (Plane plane : planes) {
        for (int axis = 0; axis < 3; axis++) {
          rows[axis] = rows[axis].plus(plane.normal(), plane.normal().get(axis));
        }
        downhill = downhill.plus(plane.normal(), -plane.height(point));
      }
      Vec3 move =
          rows[1]
              .cross(rows[2])
              .times(downhill.x())
              .plus(rows[2].cross(rows[0]), downhill.y())
              .plus(rows[0].cross(rows[1]), downhill.z());
      point = point.plus(move, 1 / rows[0].dot(rows[1].cross(rows[2])));
    }
    return point;
  }
}
