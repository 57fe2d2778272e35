package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.internal.engine.field.Lattice;
import fieldbook.mesh.Cube;
import fieldbook.mesh.Search;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The three classic searches, written to be read: one thread, one cell and one sample at a time.
 *
 * <p>Cell indices run from -1 to n - 1. The outermost cells reach to the ghost points, and hold the
 * caps where the surface meets a wall.
 */
final class PlainSearch {
  /** For each of the six ways out of a cell: the step, then the corners of the face crossed. */
  private static final int[][] NEIGHBOURS = {
    {-1, 0, 0, 0x99},
    {1, 0, 0, 0x66},
    {0, -1, 0, 0x33},
    {0, 1, 0, 0xcc},
    {0, 0, -1, 0x0f},
    {0, 0, 1, 0xf0}
  };

  private final Workers workers;
  private final Lattice lattice;
  private final SurfaceCells surface;
  private final BitSet visited = new BitSet();
  private final BitSet known = new BitSet();
  private final GrowingInts queue = new GrowingInts();
  private final BatchField.BoxSink visitBox = this::visitBox;
  private final BatchField.PointSink crawlFrom = this::crawlFrom;
  private BatchField field = BatchField.ZERO;
  private float threshold;
  private boolean presampled;
  private @Nullable CellListener listener;
  long cellsVisited;
  long samplesTaken;

  PlainSearch(Workers workers, Lattice lattice, SurfaceCells surface) {
    this.workers = workers;
    this.lattice = lattice;
    this.surface = surface;
  }

  void run(
      Search search,
      BatchField field,
      float threshold,
      boolean presampled,
      @Nullable CellListener listener) {
    this.field = field;
    this.threshold = threshold;
    this.presampled = presampled;
    this.listener = listener;
    cellsVisited = 0;
    samplesTaken = 0;
    visited.clear();
    known.clear();
    // At a threshold of 0 or less even empty space is inside, far from any shape.
    boolean guided = (presampled || field.hasBoxesAndSeeds()) && threshold > 0;
    if (search == Search.BOXES && guided) {
      field.boxes(threshold, visitBox);
    } else if (search == Search.CRAWL && guided) {
      field.seeds(threshold, crawlFrom);
    } else {
      visitBox(-1, -1, -1, 1, 1, 1);
    }
    for (int layer = 0; layer < surface.layers.length; layer++) {
      Arrays.sort(surface.layers[layer].items, 0, surface.layers[layer].size);
      surface.tally(layer);
    }
  }

  /** Visits every cell that has a corner in the box. */
  private void visitBox(float x0, float y0, float z0, float x1, float y1, float z1) {
    int i0 = cellAt(x0 - lattice.spacing / 100);
    int j0 = cellAt(y0 - lattice.spacing / 100);
    int k0 = cellAt(z0 - lattice.spacing / 100);
    int i1 = cellAt(x1 + lattice.spacing / 100);
    int j1 = cellAt(y1 + lattice.spacing / 100);
    int k1 = cellAt(z1 + lattice.spacing / 100);
    for (int k = k0; k <= k1; k++) {
      for (int j = j0; j <= j1; j++) {
        workers.checkDeadline();
        for (int i = i0; i <= i1; i++) {
          visit(i, j, k);
        }
      }
    }
  }

  /**
   * Walks along x from a point, both ways and right to the walls, since the first surface that it
   * meets may be only a cavity. Then follows whatever it crossed, from a queue: a recursion would
   * run out of stack.
   */
  private void crawlFrom(float x, float y, float z) {
    int start = cellAt(x);
    int j = Math.max(0, Math.min(lattice.ny - 2, cellAt(y)));
    int k = Math.max(0, Math.min(lattice.nz - 2, cellAt(z)));
    queue.size = 0;
    for (int i = start; i < lattice.nx; i++) {
      enqueue(i, j, k);
    }
    for (int i = start - 1; i >= -1; i--) {
      enqueue(i, j, k);
    }
    for (int next = 0; next < queue.size; next += 4) {
      workers.checkDeadline();
      for (int[] way : NEIGHBOURS) {
        int[] cell = queue.items;
        int below = cell[next + 3] & way[3];
        if (below != 0 && below != way[3]) {
          enqueue(cell[next] + way[0], cell[next + 1] + way[1], cell[next + 2] + way[2]);
        }
      }
    }
  }

  private void enqueue(int i, int j, int k) {
    int cubeCase = visit(i, j, k);
    if (cubeCase != 0 && cubeCase != 255) {
      queue.add(i);
      queue.add(j);
      queue.add(k);
      queue.add(cubeCase);
    }
  }

  private int cellAt(float coordinate) {
    return (int)
        Math.max(-1, Math.min(lattice.nx - 1, Math.floor((coordinate + 1.0) / lattice.spacing)));
  }

  /** Returns the cell's case, or 0 if it has been visited before. */
  private int visit(int i, int j, int k) {
    int index = lattice.index(i, j, k);
    if (visited.get(index)) {
      return 0;
    }
    visited.set(index);
    int cubeCase = 0;
    for (int corner = 0; corner < 8; corner++) {
      float value =
          sample(
              i + Cube.offset(corner, 0), j + Cube.offset(corner, 1), k + Cube.offset(corner, 2));
      cubeCase |= value >= threshold ? 0 : 1 << corner;
    }
    if (cubeCase != 0 && cubeCase != 255) {
      surface.layers[k + 1].add(SurfaceCells.pack(i + 1, j + 1, cubeCase));
    }
    if (within(i, j, k, lattice.nx - 1)) {
      cellsVisited++;
      if (listener != null) {
        listener.visited(i, j, k, cubeCase);
      }
    }
    return cubeCase;
  }

  /** Eight cells share each point, so its value is worked out once and kept. */
  private float sample(int i, int j, int k) {
    int index = lattice.index(i, j, k);
    if (!presampled && within(i, j, k, lattice.nx) && !known.get(index)) {
      lattice.values[index] = field.at(lattice.place[i], lattice.place[j], lattice.place[k]);
      known.set(index);
      samplesTaken++;
    }
    return lattice.values[index];
  }

  static boolean within(int i, int j, int k, int count) {
    return (i | j | k) >= 0 && i < count && j < count && k < count;
  }
}
