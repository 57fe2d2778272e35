package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.GradientEvaluator.Sample;
import fieldbook.internal.engine.lift.Slab;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a cell's triangles are close enough to the surface, and whether all of the
 * surface in the cell is close enough to them. One thread's.
 */
final class FanCheck {
  /** An edge whose ends have no normals within this cosine, of 40 degrees, has cut a corner. */
  private static final double SAME_SIDE = 0.766;

  /** A direction that lies in no plane that a solid is likely to have. */
  private static final Vec3 ASKEW = new Vec3(0.7937, 0.5403, 0.2794);

  private final Sampler sampler;
  private final OctreeGrid grid;

  FanCheck(Sampler sampler, OctreeGrid grid) {
    this.sampler = sampler;
    this.grid = grid;
  }

  boolean accepts(Cell cell, List<Fan> fans) {
    boolean onePiece = cell.slabs.size() == 1;
    for (Fan fan : fans) {
      if (!(onePiece && isGentle(fan)) && !liesOnSurface(fan)) {
        return false;
      }
    }
    return (onePiece && !fans.isEmpty()) || coversLandmarks(cell, fans);
  }

  /** On one smooth piece, the normals at its ends tell how far an edge sags, with no sampling. */
  boolean isGentle(Fan fan) {
    for (int n = 0; n < fan.rim().size(); n++) {
      Vertex vertex = fan.rim().get(n);
      if (vertex.isSharp()
          || !isGentle(vertex, fan.apex())
          || (n < fan.size() && !isGentle(vertex, fan.after(n)))) {
        return false;
      }
    }
    return !fan.apex().isSharp();
  }

  private boolean isGentle(Vertex a, Vertex b) {
    double fromA = Math.abs(a.normals[0].dot(a.point, b.point));
    double fromB = Math.abs(b.normals[0].dot(a.point, b.point));
    double sag = Math.max(fromA, fromB) / 4;
    return sag + Math.max(a.error, b.error) <= grid.cellError();
  }

  private boolean liesOnSurface(Fan fan) {
    Vertex apex = fan.apex();
    for (int n = 0; n < fan.size(); n++) {
      Vertex vertex = fan.rim().get(n);
      Vertex next = fan.after(n);
      Vec3 normal = fan.triangle(n).areaNormal().unit();
      if (cutsCorner(vertex, next)
          || cutsCorner(vertex, apex)
          || !isOnSurface(vertex.point.toward(next.point, 0.5), normal)
          || !isOnSurface(vertex.point.toward(apex.point, 0.5), normal)
          || (vertex.error > grid.cellError() && !isOnSurface(vertex.point, normal))) {
        return false;
      }
    }
    return isOnSurface(apex.point, apex.normals[0]);
  }

  private static boolean cutsCorner(Vertex a, Vertex b) {
    for (Vec3 normal : a.normals) {
      if (b.agreement(normal) > SAME_SIDE) {
        return false;
      }
    }
    return true;
  }

  /** The second test is for a formula that jumps, whose slope says nothing. */
  private boolean isOnSurface(Vec3 point, Vec3 normal) {
    double reach = grid.cellError();
    return sampler.at(point).distance() <= reach
        || sampler.at(point.plus(normal, reach)).isInside()
            != sampler.at(point.plus(normal, -reach)).isInside();
  }

  /**
   * The surface in the cell is nearly made of flat pieces. So it is covered if its corners are, and
   * each of those is a landmark: a point where three planes meet, of the slabs or of the walls.
   */
  private boolean coversLandmarks(Cell cell, List<Fan> fans) {
    int pieces = cell.slabs.size();
    List<Plane> planes = new ArrayList<>();
    for (Slab slab : cell.slabs) {
      planes.add(slab.plane());
    }
    // What lies within the slabs' error of a wall may really be in the next cell.
    double reach = cell.slabError + grid.cellError() / 4;
    Vec3 low = grid.point(cell.corner).plus(new Vec3(reach, reach, reach));
    double side = cell.size * grid.unit() - 2 * reach;
    for (int axis = 0; axis < 3; axis++) {
      planes.add(Plane.across(axis, low.get(axis)));
      planes.add(Plane.across(axis, low.get(axis) + side));
    }
    for (int i = 0; i < pieces && side > 0; i++) {
      for (int j = i + 1; j < planes.size(); j++) {
        for (int k = j + 1; k < planes.size(); k++) {
          Vec3 landmark = Plane.meet(planes.get(i), planes.get(j), planes.get(k));
          if (landmark != null && isInCube(landmark, low, side) && !isNear(landmark, fans)) {
            Plane[] meeting = {planes.get(i), planes.get(j), planes.get(k)};
            Vec3 sliver = pieces > 1 ? surfaceDownhill(landmark, cell) : null;
            if ((sliver != null && !isNear(sliver, fans))
                || missesSurfaceAt(
                    meeting, j >= pieces ? 1 : k >= pieces ? 2 : 3, reach, cell, fans)) {
              return false;
            }
          }
        }
      }
    }
    return true;
  }

  private boolean isInCube(Vec3 point, Vec3 low, double side) {
    for (int axis = 0; axis < 3; axis++) {
      double along = point.get(axis) - low.get(axis);
      if (along < -grid.margin() || along > side + grid.margin()) {
        return false;
      }
    }
    return true;
  }

  private boolean isNear(Vec3 point, List<Fan> fans) {
    return Fan.anyWithin(fans, point, 1.25 * grid.cellError());
  }

  /**
   * A piece's plane goes on past the part that is on the solid, so a landmark may be in empty
   * space. This samples on opposite sides of it, and finds the true surface between any two that
   * differ.
   *
   * @param pieces how many of the planes, from the first, are of slabs and not of walls
   */
  private boolean missesSurfaceAt(
      Plane[] planes, int pieces, double reach, Cell cell, List<Fan> fans) {
    Vec3 low = grid.point(cell.corner);
    double side = cell.size * grid.unit();
    for (int signs = 0; signs < 1 << pieces - 1; signs++) {
      double second = pieces < 2 ? 0 : (signs & 1) == 0 ? reach : -reach;
      double third = pieces < 3 ? 0 : (signs & 2) == 0 ? reach : -reach;
      Vec3 from =
          Plane.meet(planes[0].shifted(reach), planes[1].shifted(second), planes[2].shifted(third));
      Vec3 to =
          Plane.meet(
              planes[0].shifted(-reach), planes[1].shifted(-second), planes[2].shifted(-third));
      Vec3 found =
          from == null || to == null
              ? null
              : surfaceBetween(grid.keptWithin(from, low, side), grid.keptWithin(to, low, side));
      if (found != null && !isNear(found, fans)) {
        return true;
      }
    }
    return false;
  }

  /**
   * A sliver between two pieces can be thinner than their slabs, so that samples on either side
   * both miss it. Newton's method, going a hair too far in each step, lands inside it.
   */
  private @Nullable Vec3 surfaceDownhill(Vec3 start, Cell cell) {
    Vec3 low = grid.point(cell.corner);
    // The start itself may lie in the sheet of no thickness between two faces that only touch.
    Sample sample = sampler.at(start.plus(ASKEW, grid.cellError() / 16));
    boolean inside = sample.isInside();
    for (int i = 0; i < 4 && sample.distance() < 2 * cell.slabError + grid.cellError(); i++) {
      double step = sample.distance() + grid.cellError() / 8;
      Vec3 next = sample.point().plus(sample.normal(), inside ? step : -step);
      Sample further = sampler.at(grid.keptWithin(next, low, cell.size * grid.unit()));
      if (further.isInside() != inside) {
        return surfaceBetween(sample.point(), further.point());
      }
      sample = further;
    }
    return null;
  }

  private @Nullable Vec3 surfaceBetween(Vec3 start, Vec3 end) {
    boolean inside = sampler.at(start).isInside();
    if (sampler.at(end).isInside() == inside) {
      return null;
    }
    Vec3 from = start;
    Vec3 to = end;
    while (from.distance(to) > grid.cellError() / 8) {
      Vec3 middle = from.toward(to, 0.5);
      if (sampler.at(middle).isInside() == inside) {
        from = middle;
      } else {
        to = middle;
      }
    }
    return from.toward(to, 0.5);
  }
}
