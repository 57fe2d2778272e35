package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Triangle;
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
final class PatchCheck {
  private final Sampler sampler;
  private final OctreeGrid grid;

  PatchCheck(Sampler sampler, OctreeGrid grid) {
    this.sampler = sampler;
    this.grid = grid;
  }

  /** Whether a loop's lines are close to the surface, to judge by their normals. */
  boolean isGentle(List<Vertex> loop, Cell cell) {
    Vertex a = loop.get(loop.size() - 1);
    for (int i = 0; i < loop.size(); i++) {
      Vertex b = loop.get(i);
      Chord line = new Chord(a, b, a.isSharp() ? b.normal : a.normal);
      double sag = line.sag();
      boolean close =
          sag + (a.error + b.error) / 2 <= grid.meshError() && b.error <= grid.meshError();
      if (!close || (cell.slabs.size() != 1 && line.cutsCorner(grid.tolerance()))) {
        return false;
      }
      a = b;
    }
    return true;
  }

  /** Whether samples of a patch are about as near to the surface as its normals foretell. */
  boolean samplesAgree(Patch patch) {
    double limit = grid.meshError();
    for (int first = 0; first < patch.corners.length; first += 3) {
      Triangle triangle = patch.triangleAt(first);
      Vec3 normal = triangle.areaNormal().unit();
      Chord[] sides = new Chord[3];
      for (int n = 0; n < 3; n++) {
        Vertex to = patch.corners[first + (n + 1) % 3];
        sides[n] = new Chord(patch.corners[first + n], to, normal);
        double reach = Chord.allowedFor(sides[n].sag(), limit);
        if (!isEdgeClose(sides[n].start, to, normal, reach)) {
          return false;
        }
      }
      double sag = Chord.sagOfTriangle(sides[0], sides[1], sides[2]);
      if (!sampler.isOnSurface(triangle.centroid(), normal, Chord.allowedFor(sag, limit))) {
        return false;
      }
    }
    return true;
  }

  /** Normals tell nothing of a patch that is a fan, so its samples must be very close. */
  boolean liesOnSurface(Patch patch) {
    double reach = grid.pointError();
    for (int first = 0; first < patch.corners.length; first += 3) {
      Vec3 normal = patch.triangleAt(first).areaNormal().unit();
      // Each triangle's third side is the first of the next.
      for (int at = first; at < first + 2; at++) {
        Vertex from = patch.corners[at];
        Vertex to = patch.corners[at + 1];
        if (cutsCorner(from, to) || !isEdgeClose(from.point, to, normal, reach)) {
          return false;
        }
      }
    }
    Vertex apex = patch.corners[0];
    // Past the edge of a thin blade, a sample makes the surface seem much nearer than it is.
    return apex.error <= grid.meshError() && sampler.isOnSurface(apex.point, apex.normal, reach);
  }

  /** Whether the middle and the end of an edge are within reach of the surface. */
  private boolean isEdgeClose(Vec3 start, Vertex end, Vec3 normal, double reach) {
    return sampler.isOnSurface(start.toward(end.point, 0.5), normal, reach)
        && (end.error <= reach || sampler.isOnSurface(end.point, normal, reach));
  }

  /**
   * Whether all of the surface in a cell is near its patches. If one curved piece makes no loop, it
   * only bulges in through a wall, and the cell on the other side sees to that.
   */
  boolean coverSurface(Cell cell, List<Patch> patches) {
    if (cell.slabs.size() == 1 && (cell.curved || !patches.isEmpty())) {
      return true;
    }
    return !cell.curved && coversLandmarks(cell, patches);
  }

  private static boolean cutsCorner(Vertex a, Vertex b) {
    for (Vec3 normal : a.normals) {
      if (b.agreement(normal) > Chord.SAME_SIDE) {
        return false;
      }
    }
    return true;
  }

  /**
   * The surface in the cell is nearly made of flat pieces. So it is covered if its corners are, and
   * each of those is a landmark: a point where three planes meet, of the slabs or of the walls.
   */
  private boolean coversLandmarks(Cell cell, List<Patch> patches) {
    // What lies within the slabs' error of a wall may really be in the next cell.
    double reach = cell.slabError + grid.pointError() / 4;
    Vec3 low = grid.point(cell.corner).plus(new Vec3(reach, reach, reach));
    double side = cell.size * grid.unit() - 2 * reach;
    Vec3 centre = low.plus(new Vec3(side, side, side), 0.5);
    List<Plane> planes = new ArrayList<>();
    for (Slab slab : cell.slabs) {
      if (side > 0 && slab.touches(centre, side / 2)) {
        planes.add(slab.plane());
      }
    }
    int pieces = planes.size();
    if (pieces == 0) {
      return true;
    }
    for (int axis = 0; axis < 3; axis++) {
      planes.add(Plane.across(axis, low.get(axis)));
      planes.add(Plane.across(axis, low.get(axis) + side));
    }
    for (int i = 0; i < pieces; i++) {
      for (int j = i + 1; j < planes.size(); j++) {
        for (int k = j + 1; k < planes.size(); k++) {
          Vec3 landmark = Plane.meet(planes.get(i), planes.get(j), planes.get(k));
          if (landmark != null
              && isInCube(landmark, low, side)
              && !Patch.anyWithin(patches, landmark, grid.pointError())) {
            Plane[] meeting = {planes.get(i), planes.get(j), planes.get(k)};
            Vec3 sliver = cell.slabs.size() > 1 ? surfaceDownhill(landmark, cell) : null;
            if ((sliver != null && !isNear(sliver, patches))
                || missesSurfaceAt(
                    meeting, j >= pieces ? 1 : k >= pieces ? 2 : 3, reach, cell, patches)) {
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

  private boolean isNear(Vec3 point, List<Patch> patches) {
    return Patch.anyWithin(patches, point, 1.25 * grid.pointError());
  }

  /**
   * A piece's plane goes on past the part that is on the solid, so a landmark may be in empty
   * space. This samples on opposite sides of it, and finds the true surface between any two that
   * differ.
   *
   * @param pieces how many of the planes, from the first, are of slabs and not of walls
   */
  private boolean missesSurfaceAt(
      Plane[] planes, int pieces, double reach, Cell cell, List<Patch> patches) {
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
              : surfaceBetween(
                  sampler.at(grid.keptWithin(from, low, side)),
                  sampler.at(grid.keptWithin(to, low, side)));
      if (found != null && !isNear(found, patches)) {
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
    Sample sample = sampler.at(start.plus(OctreeGrid.ASKEW, grid.pointError() / 16));
    boolean inside = sample.isInside();
    for (int i = 0; i < 4 && sample.distance() < 2 * cell.slabError + grid.pointError(); i++) {
      double step = sample.distance() + grid.pointError() / 8;
      Vec3 next = sample.point().plus(sample.normal(), inside ? step : -step);
      Sample further = sampler.at(grid.keptWithin(next, low, cell.size * grid.unit()));
      if (further.isInside() != inside) {
        return surfaceBetween(sample, further);
      }
      sample = further;
    }
    return null;
  }

  private @Nullable Vec3 surfaceBetween(Sample start, Sample end) {
    Sample found = sampler.surfaceBetween(start, end, grid.pointError() / 16);
    return found == null ? null : found.point();
  }
}
