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

  /** Each new plane is taken this share of the way from the guess back to its crossing. */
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

  /** Where a sharp edge passes through a face between two crossings, if one does. */
  @Nullable Vertex onFace(Vertex from, Vertex to, Face face) {
    double agreement = from.normals[0].dot(to.normals[0]);
    double bulge =
        Math.min(
            Math.abs(from.normals[0].dot(from.point, to.point)),
            Math.abs(to.normals[0].dot(from.point, to.point)));
    return agreement > SAME_PIECE && bulge < grid.cellError() ? null : search(from, to, face);
  }

  private @Nullable Vertex search(Vertex from, Vertex to, Face face) {
    Plane first = Plane.through(from.point, from.normals[0]);
    Plane second = Plane.through(to.point, to.normals[0]);
    double agreement = first.normal().dot(second.normal());
    Vec3 guess = Plane.meet(first, second, face.plane());
    for (int i = 0; i < STEPS_BACK.length && guess != null; i++) {
      Vec3 nearFirst = face.keptWithin(guess.toward(from.point, STEPS_BACK[i]));
      Vec3 nearSecond = face.keptWithin(guess.toward(to.point, STEPS_BACK[i]));
      Plane retaken = retaken(first, second, nearFirst);
      second = retaken(second, first, nearSecond);
      first = retaken;
      // On a smooth bend the two normals come together. At an edge they stay apart.
      if (1 - first.normal().dot(second.normal()) < 0.2 * (1 - agreement)) {
        return null;
      }
      guess = Plane.meet(first, second, face.plane());
    }
    if (guess == null) {
      return null;
    }
    Vec3 point = face.keptWithin(guess);
    double error = Math.min(sampler.at(point).distance(), distanceBeside(point, from, to, face));
    return error < grid.cellError() / 2
        ? new Vertex(point, error, first.normal(), second.normal())
        : null;
  }

  /** Where one side of the edge is a jump, the formula is near 0 only on the other side. */
  private double distanceBeside(Vec3 point, Vertex from, Vertex to, Face face) {
    double aside = grid.cellError() / 4;
    Vec3 bisector = from.point.minus(point).unit().plus(to.point.minus(point).unit()).unit();
    return aside + sampler.at(face.keptWithin(point.plus(bisector, aside))).distance();
  }

  /** The tangent plane near a point, if the same piece of the surface is there. */
  private Plane retaken(Plane own, Plane other, Vec3 point) {
    Sample sample = sampler.at(point);
    Vec3 normal = sample.normal();
    boolean samePiece =
        normal.dot(own.normal()) > Math.max(0.8, normal.dot(other.normal()))
            && sample.distance() < 4 * grid.tolerance();
    return samePiece ? sample.tangentPlane() : own;
  }

  /** The corner or point that a loop surrounds. It may lie outside the cell. */
  Vertex corner(List<Vertex> rim, Vec3 middle, Vec3 low, double side) {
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
        Vec3 near = grid.keptWithin(guess.toward(origins.get(i), share), low, side);
        planes.set(i, retaken(own, new Plane(Vec3.ZERO, 0), near));
      }
      guess = nearestToAll(planes, guess);
    }
    Vec3 point = grid.keptWithin(guess, low, side);
    List<Vec3> normals = new ArrayList<>();
    double error = 0;
    for (Plane plane : planes) {
      error = Math.max(error, Math.abs(plane.height(point)));
      if (normals.stream().noneMatch(known -> known.dot(plane.normal()) > SAME_PIECE)) {
        normals.add(plane.normal());
      }
    }
    Vec3 inward = point.plus(middle.minus(point).unit(), grid.cellError() / 4);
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
