package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.OctreeGrid.step;

import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.GradientEvaluator.Sample;
import fieldbook.internal.engine.lift.SurfaceTape;
import fieldbook.internal.engine.mesher.FaceContours.Line;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes one cell's triangles. The lines on its six faces join into loops, and each loop becomes a
 * {@link Fan}. Two cells share each line, and run along it opposite ways, so the mesh is closed and
 * manifold. One thread's.
 */
final class CellMesher {
  private static final int MOST_IN_A_LEAN_FAN = 8;

  private final OctreeGrid grid;
  private final Sampler sampler;
  private final SharpFeatures features;
  private final FaceContours faces;
  private final FanCheck check;
  private final List<Line> lines = new ArrayList<>();

  CellMesher(SurfaceTape whole, OctreeGrid grid, KeySet corners) {
    this.grid = grid;
    sampler = new Sampler(whole);
    features = new SharpFeatures(sampler, grid);
    faces = new FaceContours(grid, corners, sampler, features);
    check = new FanCheck(sampler, grid);
  }

  /** Call it when cells have been split. */
  void forgetWalls() {
    faces.forget();
  }

  /** Gives the cell its fans, or marks it to be split if they are not good enough. */
  void mesh(Cell cell) {
    sampler.enter(cell);
    lines.clear();
    for (int axis = 0; axis < 3; axis++) {
      faces.addLines(cell.corner, axis, cell.size, false, lines);
      faces.addLines(cell.corner + step(axis, cell.size), axis, cell.size, true, lines);
    }
    List<Fan> fans = new ArrayList<>(1);
    while (!lines.isEmpty()) {
      List<Vertex> rim = takeLoop();
      boolean simple = cell.slabs.size() == 1 && fans.isEmpty() && lines.isEmpty();
      Fan lean = simple ? fanFromRim(rim, cell) : null;
      if (lean != null) {
        cell.fans = List.of(lean);
        cell.stale = false;
        return;
      }
      fans.add(new Fan(apex(rim, cell), rim, true));
    }
    // The smallest cells have one crossing on an edge at most, and keep the solid's corners apart.
    // The fans of that case of marching cubes never cross, so those cells need no check.
    boolean mayBeRough = cell.size <= 2 * OctreeGrid.SMALLEST;
    cell.split =
        cell.size > OctreeGrid.SMALLEST
            && (anyIntersect(fans) || !(mayBeRough || check.accepts(cell, fans)));
    cell.fans = cell.split ? List.of() : fans;
    cell.stale = false;
  }

  private List<Vertex> takeLoop() {
    List<Vertex> rim = new ArrayList<>(6);
    Line line = lines.remove(lines.size() - 1);
    while (true) {
      rim.add(line.from());
      if (line.bend() != null) {
        rim.add(line.bend());
      }
      if (line.to().point.isAt(rim.get(0).point)) {
        return rim;
      }
      int next = 0;
      while (next < lines.size() && !lines.get(next).from().point.isAt(line.to().point)) {
        next++;
      }
      if (next == lines.size()) {
        throw WorkingMesh.unsteadyFormula();
      }
      line = lines.remove(next);
    }
  }

  /** A fan with no vertex of its own has half the triangles. Null if none is close enough. */
  private @Nullable Fan fanFromRim(List<Vertex> loop, Cell cell) {
    int count = loop.size();
    if (count > MOST_IN_A_LEAN_FAN) {
      return null;
    }
    Vec3 low = grid.point(cell.corner);
    int[] walls = new int[count];
    for (int n = 0; n < count; n++) {
      walls[n] = wallsAt(loop.get(n).point, low, cell.size * grid.unit());
    }
    for (int first = 0; first < count; first++) {
      int shared = 0;
      List<Vertex> rim = new ArrayList<>(count - 1);
      for (int n = 1; n < count; n++) {
        shared += Integer.bitCount(walls[first] & walls[(first + n) % count]);
        rim.add(loop.get((first + n) % count));
      }
      Fan fan = new Fan(loop.get(first), rim, false);
      if (Integer.bitCount(walls[first]) == 2 && shared == 2 && check.isGentle(fan)) {
        return fan;
      }
    }
    return null;
  }

  /** A bit for each of a cell's walls that a point lies on. */
  private static int wallsAt(Vec3 point, Vec3 low, double side) {
    int walls = 0;
    for (int axis = 0; axis < 3; axis++) {
      walls |= point.get(axis) == low.get(axis) ? 1 << axis : 0;
      walls |= point.get(axis) == low.get(axis) + side ? 8 << axis : 0;
    }
    return walls;
  }

  private static boolean anyIntersect(List<Fan> fans) {
    for (int i = 0; i < fans.size(); i++) {
      for (int j = 0; j < i; j++) {
        if (fans.get(i).intersects(fans.get(j))) {
          return true;
        }
      }
    }
    return false;
  }

  /** A corner if the loop has one, or else a point on its sharp edge, or else its middle. */
  private Vertex apex(List<Vertex> rim, Cell cell) {
    Vec3 low = grid.point(cell.corner);
    double side = cell.size * grid.unit();
    Vec3 middle = Vec3.ZERO;
    Vec3 normal = Vec3.ZERO;
    List<Vertex> sharp = new ArrayList<>();
    for (Vertex vertex : rim) {
      middle = middle.plus(vertex.point, 1.0 / rim.size());
      normal = normal.plus(vertex.normals[0]);
      if (vertex.isSharp()) {
        sharp.add(vertex);
      }
    }
    middle = grid.keptWithin(middle, low, side);
    if (cell.size == OctreeGrid.SMALLEST) {
      return new Vertex(middle, 0, normal.unit());
    } else if (sharp.size() == 2) {
      return onSharpEdge(sharp.get(0), sharp.get(1), low, side);
    } else if (sharp.size() > 2) {
      Vertex corner = features.corner(rim, middle, low, side);
      if (corner.error < grid.cellError()) {
        return corner;
      }
    }
    return onSurface(middle, normal.unit(), low, side);
  }

  /** Halfway between the two vertices at which the edge comes in and goes out. */
  private Vertex onSharpEdge(Vertex from, Vertex to, Vec3 low, double side) {
    boolean swapped =
        from.normals[0].dot(to.normals[1]) + from.normals[1].dot(to.normals[0])
            > from.normals[0].dot(to.normals[0]) + from.normals[1].dot(to.normals[1]);
    Vec3 point = grid.keptWithin(from.point.toward(to.point, 0.5), low, side);
    return new Vertex(
        point,
        0,
        from.normals[0].plus(to.normals[swapped ? 1 : 0]).unit(),
        from.normals[1].plus(to.normals[swapped ? 0 : 1]).unit());
  }

  /** One step of Newton's method from the middle of the loop. */
  private Vertex onSurface(Vec3 middle, Vec3 rimNormal, Vec3 low, double side) {
    Sample sample = sampler.at(middle);
    Vec3 normal = sample.normal();
    if (!(sample.distance() < 4 * grid.cellError() && normal.dot(rimNormal) > 0.9)) {
      return new Vertex(middle, Double.POSITIVE_INFINITY, rimNormal);
    }
    Vec3 found = middle.plus(normal, Math.copySign(sample.distance(), sample.value()));
    Vec3 point = grid.keptWithin(found, low, side);
    return new Vertex(point, Math.abs(point.minus(found).dot(normal)), normal);
  }
}
