package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.OctreeGrid.key;

import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.SurfaceTape;
import java.util.ArrayList;
import java.util.List;

/**
 * Covers a surface with cells that are as large as the tolerance allows, and has each of them
 * meshed. A cell whose triangles fail their check is split, and its neighbours are meshed again.
 */
final class Octree {
  /** A cell has two triangles or more, except for a few that have none. */
  private static final double TRIANGLES_IN_A_CELL = 3;

  /** Once this many cells wait to be split, the size of the whole job is estimated. */
  private static final int CELLS_BEFORE_ESTIMATE = 6000;

  private static final int CELLS_IN_ESTIMATE = 400;
  private static final int CELLS_IN_A_TASK = 256;

  final OctreeGrid grid;
  private final MeshJob job;
  private final Cell root;

  /** Every corner of a cell that is not a corner of the root. */
  private final GridPoints corners = new GridPoints();

  private final List<CellSplitter> splitters = new ArrayList<>();
  private final List<CellMesher> meshers = new ArrayList<>();
  private long leaves = 1;
  private boolean estimated;

  /** No cell keeps a side of over {@code largest} steps. */
  Octree(SurfaceTape tape, OctreeGrid grid, int largest, MeshJob job) {
    this.grid = grid;
    this.job = job;
    root = new Cell(0, grid.size(), tape);
    root.split = true;
    for (int worker = 0; worker < job.threads(); worker++) {
      splitters.add(new CellSplitter(tape, grid, largest));
      meshers.add(new CellMesher(tape, grid, corners));
    }
  }

  /** The cells that are not split, in an order that keeps neighbours together. */
  List<Cell> mesh() {
    List<Cell> failed = List.of(root);
    while (!failed.isEmpty()) {
      failed.forEach(cell -> markNeighbours(root, cell));
      splitAll(failed);
      List<Cell> stale = new ArrayList<>();
      collectStale(root, stale);
      meshers.forEach(CellMesher::forgetWalls);
      if (stale.size() > CELLS_BEFORE_ESTIMATE) {
        job.requireRoomFor(estimateTriangles(stale));
      }
      job.forEach(
          stale.size(), CELLS_IN_A_TASK, (i, worker) -> meshers.get(worker).mesh(stale.get(i)));
      failed = stale.stream().filter(cell -> cell.split).toList();
    }
    List<Cell> all = new ArrayList<>();
    collectLeaves(root, all);
    return all;
  }

  /** Only estimates the size of the job, and throws if that is too large. */
  void requireRoom() {
    List<Cell> waiting = List.of(root);
    while (!waiting.isEmpty() && waiting.size() < CELLS_IN_ESTIMATE) {
      split(waiting);
      waiting = childrenToSplit(waiting);
    }
    job.requireRoomFor(TRIANGLES_IN_A_CELL * estimateLeaves(waiting));
  }

  Search newSearch() {
    return new Search();
  }

  /** Finds the patches near a point, and the short formula there. One thread's. */
  final class Search {
    /** The cells that are still to be looked in. Each level adds at most eight. */
    private final Cell[] waiting = new Cell[8 * Integer.SIZE];

    /** The cells that hold the last point, by their level. The next point is seldom far away. */
    private final Cell[] path = new Cell[Integer.SIZE];

    private int depth;

    /** It finds the short formula for each point, so it is right anywhere. */
    final Sampler sampler = new Sampler(root.tape, this::tapeAt);

    Search() {
      path[0] = root;
    }

    private SurfaceTape tapeAt(Vec3 point) {
      return descendTo(grid.inSteps(point, 0), grid.inSteps(point, 1), grid.inSteps(point, 2)).tape;
    }

    boolean hasTriangleWithin(Vec3 point, double reach) {
      double x = grid.inSteps(point, 0);
      double y = grid.inSteps(point, 1);
      double z = grid.inSteps(point, 2);
      double steps = reach / grid.unit();
      Cell home = descendTo(x, y, z);
      if (Patch.anyWithin(home.patches, point, reach)) {
        return true;
      }
      // The rest of the search is within the smallest cell that holds all that is in reach.
      int level = depth;
      while (level > 0 && !path[level].isWithin(x, y, z, -steps)) {
        level--;
      }
      int count = 0;
      waiting[count++] = path[level];
      while (count > 0) {
        Cell cell = waiting[--count];
        if (!cell.equals(home) && Patch.anyWithin(cell.patches, point, reach)) {
          return true;
        }
        for (Cell child : cell.children) {
          if (child.isWithin(x, y, z, steps)) {
            waiting[count++] = child;
          }
        }
      }
      return false;
    }

    /** The smallest cell that holds a point, which is in the grid's steps. */
    private Cell descendTo(double x, double y, double z) {
      while (depth > 0 && !path[depth].isWithin(x, y, z, 0)) {
        depth--;
      }
      for (Cell child = path[depth].childAt(x, y, z);
          child != null;
          child = child.childAt(x, y, z)) {
        path[++depth] = child;
      }
      return path[depth];
    }
  }

  private void splitAll(List<Cell> first) {
    List<Cell> waiting = first;
    while (!waiting.isEmpty()) {
      if (!estimated && waiting.size() > CELLS_BEFORE_ESTIMATE) {
        estimated = true;
        job.requireRoomFor(TRIANGLES_IN_A_CELL * estimateLeaves(waiting));
      }
      split(waiting);
      for (Cell cell : waiting) {
        addCorners(cell);
        leaves += cell.children.length - 1;
      }
      job.requireRoomFor(TRIANGLES_IN_A_CELL * (double) leaves);
      waiting = childrenToSplit(waiting);
    }
  }

  private void split(List<Cell> cells) {
    job.forEach(
        cells.size(),
        CELLS_IN_A_TASK / 8,
        (i, worker) -> cells.get(i).children = splitters.get(worker).children(cells.get(i)));
  }

  private static List<Cell> childrenToSplit(List<Cell> cells) {
    List<Cell> next = new ArrayList<>();
    for (Cell cell : cells) {
      for (Cell child : cell.children) {
        if (child.split) {
          next.add(child);
        }
      }
    }
    return next;
  }

  /** Follows an even sample of the cells down, each standing for those that were passed over. */
  private double estimateLeaves(List<Cell> waiting) {
    double total = (double) leaves;
    double weight = 1;
    for (List<Cell> level = waiting; !level.isEmpty(); ) {
      int count = Math.min(CELLS_IN_ESTIMATE, level.size());
      List<Cell> sample = new ArrayList<>();
      for (int i = 0; i < count; i++) {
        sample.add(level.get((int) ((long) i * level.size() / count)));
      }
      weight *= (double) level.size() / count;
      split(sample);
      for (Cell cell : sample) {
        total += weight * (cell.children.length - 1);
      }
      level = childrenToSplit(sample);
    }
    return total;
  }

  /**
   * A large cell on an even curve can have many triangles, so this meshes a sample of the cells.
   */
  private double estimateTriangles(List<Cell> cells) {
    double triangles = 0;
    for (int i = 0; i < CELLS_IN_ESTIMATE; i++) {
      Cell cell = cells.get((int) ((long) i * cells.size() / CELLS_IN_ESTIMATE));
      meshers.get(0).mesh(cell);
      triangles += cell.patches.stream().mapToInt(Patch::size).sum();
    }
    return triangles * cells.size() / CELLS_IN_ESTIMATE;
  }

  private void addCorners(Cell cell) {
    for (int n = 0; n < 27; n++) {
      int x = n % 3;
      int y = n / 3 % 3;
      int z = n / 9;
      if (x == 1 || y == 1 || z == 1) {
        corners.add(cell.corner + (cell.size / 2) * key(x, y, z), cell.size / 2);
      }
    }
  }

  /** Marks the cells that touch one that is about to be split, and all the cells that hold them. */
  private static void markNeighbours(Cell cell, Cell changed) {
    cell.stale = true;
    for (Cell child : cell.children) {
      if (child.touches(changed)) {
        markNeighbours(child, changed);
      }
    }
  }

  private static void collectStale(Cell cell, List<Cell> into) {
    if (cell.stale && !cell.split) {
      into.add(cell);
    } else if (cell.stale) {
      cell.stale = false;
      for (Cell child : cell.children) {
        collectStale(child, into);
      }
    }
  }

  private static void collectLeaves(Cell cell, List<Cell> into) {
    if (!cell.split) {
      into.add(cell);
    }
    for (Cell child : cell.children) {
      collectLeaves(child, into);
    }
  }
}
