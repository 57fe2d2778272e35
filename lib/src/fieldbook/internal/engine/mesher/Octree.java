package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.OctreeGrid.key;

import fieldbook.internal.engine.lift.SurfaceTape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Covers a surface with cells that are as large as the tolerance allows, and has each of them
 * meshed. A cell whose triangles fail their check is split, and its neighbours are meshed again.
 */
final class Octree {
  /** A cell has two triangles or more, except for a few that have none. */
  private static final double TRIANGLES_IN_A_CELL = 3;

  /** Even a cell that is full of curves seldom has more, for each tolerance along its side. */
  private static final double TRIANGLES_IN_A_TOLERANCE = 20;

  private static final int CELLS_IN_ESTIMATE = 200;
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

  /** Whether any cell has been meshed. */
  private boolean begun;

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
      splitAll(failed);
      List<Cell> stale = new ArrayList<>();
      collectStale(root, stale);
      fill(stale);
      begun = true;
      failed = toSplit(stale);
    }
    return root.leavesBetween(0, key(1, 1, 1) * (grid.size() - 1), new ArrayList<>());
  }

  /** Only estimates the size of the job, and throws if that is too large. */
  void requireRoom() {
    job.requireRoomFor(estimateTriangles(List.of(root)));
  }

  CellSearch newSearch() {
    return new CellSearch(root, grid);
  }

  private void splitAll(List<Cell> first) {
    for (List<Cell> waiting = first; !waiting.isEmpty(); waiting = toSplit(childrenOf(waiting))) {
      if (!estimated && mayBeTooLarge(waiting)) {
        estimated = true;
        job.requireRoomFor(estimateTriangles(waiting));
      }
      split(waiting);
      for (Cell cell : waiting) {
        addCorners(cell);
        if (begun) {
          markNeighbours(root, cell);
        }
        leaves += cell.children.length - 1;
      }
      job.requireRoomFor(TRIANGLES_IN_A_CELL * (double) leaves);
    }
  }

  private void split(List<Cell> cells) {
    job.forEach(
        cells.size(),
        CELLS_IN_A_TASK / 8,
        (i, worker) -> splitters.get(worker).split(cells.get(i)));
  }

  private void fill(List<Cell> cells) {
    meshers.forEach(CellMesher::forgetWalls);
    job.forEach(
        cells.size(), CELLS_IN_A_TASK, (i, worker) -> meshers.get(worker).mesh(cells.get(i)));
  }

  private static List<Cell> childrenOf(List<Cell> cells) {
    List<Cell> children = new ArrayList<>();
    for (Cell cell : cells) {
      Collections.addAll(children, cell.children);
    }
    return children;
  }

  private static List<Cell> toSplit(List<Cell> cells) {
    return cells.stream().filter(cell -> cell.split).toList();
  }

  private boolean mayBeTooLarge(List<Cell> waiting) {
    double sides = waiting.stream().mapToDouble(cell -> cell.size * grid.unit()).sum();
    return TRIANGLES_IN_A_TOLERANCE * sides / grid.tolerance() > MeshJob.mostTriangles();
  }

  /**
   * Follows an even sample of the cells down, each standing for those that were passed over. It
   * leaves the cells that it starts from as they were, so the mesh does not depend on it.
   */
  private double estimateTriangles(List<Cell> waiting) {
    double total = TRIANGLES_IN_A_CELL * (double) leaves;
    double weight = 1;
    for (List<Cell> level = waiting; !level.isEmpty(); ) {
      int count = Math.min(CELLS_IN_ESTIMATE, level.size());
      List<Cell> sample = new ArrayList<>();
      for (int i = 0; i < count; i++) {
        sample.add(level.get((int) ((long) i * level.size() / count)));
      }
      weight *= (double) level.size() / count;
      fill(sample.stream().filter(cell -> !cell.split).toList());
      for (Cell cell : sample) {
        total += weight * cell.patches.stream().mapToInt(Patch::size).sum();
      }
      split(toSplit(sample));
      level = childrenOf(sample);
      sample.forEach(cell -> cell.children = Cell.NONE);
    }
    return total;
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

  /**
   * Marks the cells that touch one that has been split, and all the cells that hold them. Smaller
   * cells keep their faces as they are.
   */
  private static void markNeighbours(Cell cell, Cell changed) {
    cell.stale = true;
    for (Cell child : cell.children) {
      if (child.size >= changed.size && child.touches(changed)) {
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
}
