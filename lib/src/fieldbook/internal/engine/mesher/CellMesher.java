package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.OctreeGrid.step;

import fieldbook.internal.engine.lift.SurfaceTape;
import fieldbook.internal.engine.mesher.FaceContours.Line;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes one cell's triangles. The lines on its six faces join into loops, and each loop becomes a
 * {@link Patch}. Two cells share each line, and run along it opposite ways, so the mesh is closed
 * and manifold. One thread's.
 */
final class CellMesher {
  private final OctreeGrid grid;
  private final FaceContours faces;
  private final LoopFiller filler;
  private final PatchCheck check;
  private final List<Line> lines = new ArrayList<>();

  /** The formula in the cell that is being meshed. */
  private SurfaceTape tape;

  CellMesher(SurfaceTape whole, OctreeGrid grid, GridPoints corners) {
    this.grid = grid;
    tape = whole;
    Sampler sampler = new Sampler(whole, point -> tape);
    SharpFeatures features = new SharpFeatures(sampler, grid);
    faces = new FaceContours(grid, corners, sampler, features);
    filler = new LoopFiller(grid, sampler, features);
    check = new PatchCheck(sampler, grid);
  }

  /** Call it when cells have been split. */
  void forgetWalls() {
    faces.forget();
  }

  /** Gives the cell its patches, or marks it to be split if they are not good enough. */
  void mesh(Cell cell) {
    tape = cell.tape;
    lines.clear();
    for (int axis = 0; axis < 3; axis++) {
      faces.addLines(cell.corner, axis, cell.size, false, lines);
      faces.addLines(cell.corner + step(axis, cell.size), axis, cell.size, true, lines);
    }
    // The smallest cells have one crossing on an edge at most, and keep the solid's corners apart.
    // The fans of that case of marching cubes never cross, so those cells need no check.
    boolean smallest = cell.size == OctreeGrid.SMALLEST;
    boolean mayBeRough = cell.size <= 2 * OctreeGrid.SMALLEST;
    CellBox cube = grid.cubeOf(cell);
    List<Patch> patches = new ArrayList<>(1);
    boolean close = !mayBeRough;
    int sharp = 0;
    while (!lines.isEmpty()) {
      List<Vertex> loop = takeLoop();
      Patch patch = close && check.isGentle(loop, cell) ? filler.closely(loop, cube) : null;
      close = patch != null;
      patches.add(patch != null ? patch : filler.asFan(loop, cube, smallest));
      for (int i = 0; i < loop.size(); i++) {
        sharp += loop.get(i).isSharp() ? 1 : 0;
      }
    }
    boolean good = mayBeRough || isGood(cell, patches, close, sharp);
    cell.split = !smallest && (!good || anyIntersect(patches));
    cell.patches = cell.split ? List.of() : patches;
    cell.stale = false;
  }

  /** {@code close} is whether the normals show every patch to be within the tolerance. */
  private boolean isGood(Cell cell, List<Patch> patches, boolean close, int sharpVertices) {
    if (close && isPlain(cell, patches, sharpVertices)) {
      return cell.even || patches.stream().allMatch(check::samplesAgree);
    }
    return patches.stream().allMatch(close ? check::samplesAgree : check::liesOnSurface)
        && check.coverSurface(cell, patches);
  }

  /**
   * Two pieces that are nearly flat, or steep to each other, meet in one line at most. Any loop
   * shows that line where it passes through the cell's walls, so nothing can be hidden.
   */
  private static boolean isPlain(Cell cell, List<Patch> patches, int sharpVertices) {
    int pieces = cell.slabs.size();
    return pieces <= 2
        && !patches.isEmpty()
        && (sharpVertices == 0
            ? patches.size() <= pieces
            : sharpVertices == 2 && patches.size() == 1);
  }

  private List<Vertex> takeLoop() {
    List<Vertex> loop = new ArrayList<>();
    Line line = lines.remove(lines.size() - 1);
    while (true) {
      loop.add(line.from());
      for (int i = 0; i < line.bends().size(); i++) {
        loop.add(line.bend(i));
      }
      if (line.to().point.isAt(loop.get(0).point)) {
        return loop;
      }
      int next = 0;
      while (next < lines.size() && !lines.get(next).from().point.isAt(line.to().point)) {
        next++;
      }
      if (next == lines.size()) {
        throw WorkingMesh.unsteadyFormula();
      }
      line = lines.set(next, lines.get(lines.size() - 1));
      lines.remove(lines.size() - 1);
    }
  }

  private static boolean anyIntersect(List<Patch> patches) {
    for (int i = 1; i < patches.size(); i++) {
      for (int j = 0; j < i; j++) {
        if (patches.get(i).intersects(patches.get(j))) {
          return true;
        }
      }
    }
    return false;
  }
}
