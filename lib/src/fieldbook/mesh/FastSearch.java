package fieldbook.mesh;

import fieldbook.base.Ints;
import fieldbook.base.Workers;
import fieldbook.field.Batch;
import fieldbook.field.BlockSearch;
import fieldbook.field.Field;
import fieldbook.field.Lattice;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The tuned search. A {@link BlockSearch} says which points are inside; those bits give the
 * surface's cells, 64 at a time; and only the ends of cut edges still need a value.
 */
final class FastSearch {
  private final Workers workers;
  private final Lattice lattice;
  private final SurfaceCells surface;
  private final Batch[] batches;
  private final BlockSearch blocks;
  private final AtomicLong lateSamples = new AtomicLong();
  private final Workers.Job classifyJob = this::classifyShare;
  private final Workers.Job cellsJob = this::searchShare;
  private Field field = (x, y, z) -> 0;
  private float level;
  private boolean presampled;
  private int shares;
  long samplesTaken;

  FastSearch(Workers workers, Lattice lattice, SurfaceCells surface, Batch[] batches) {
    this.workers = workers;
    this.lattice = lattice;
    this.surface = surface;
    this.batches = batches;
    this.blocks = new BlockSearch(workers, lattice, batches);
  }

  void run(Field field, float level, boolean presampled) {
    this.field = field;
    this.level = level;
    this.presampled = presampled;
    shares = workers.shares(lattice.nz);
    lateSamples.set(0);
    samplesTaken = 0;
    if (presampled) {
      workers.run(shares, classifyJob);
    } else {
      samplesTaken = blocks.run(field, level);
    }
    workers.run(shares, cellsJob);
    samplesTaken += lateSamples.get();
  }

  /** Reports the cells that were looked at: only those on the surface. Returns their number. */
  long replay(@Nullable Trace trace) {
    long count = 0;
    for (int layer = 1; layer < lattice.nz; layer++) {
      Ints cells = surface.layers[layer];
      for (int n = 0; n < cells.size; n++) {
        int i = SurfaceCells.column(cells.items[n]) - 1;
        int j = SurfaceCells.row(cells.items[n]) - 1;
        if (PlainSearch.within(i, j, layer - 1, lattice.nx - 1)) {
          count++;
          if (trace != null) {
            trace.visited(i, j, layer - 1, cells.items[n] & 255);
          }
        }
      }
    }
    return count;
  }

  private void classifyShare(int share, int worker) {
    int end = Workers.start(share + 1, shares, lattice.nz);
    for (int k = Workers.start(share, shares, lattice.nz); k < end; k++) {
      lattice.classifyPlane(k, level);
    }
  }

  private void searchShare(int share, int worker) {
    Batch batch = batches[worker];
    batch.count = 0;
    int end = Workers.start(share + 1, shares, lattice.nz + 1);
    for (int layer = Workers.start(share, shares, lattice.nz + 1); layer < end; layer++) {
      workers.checkpoint();
      listCells(layer);
      surface.tally(layer);
      if (!presampled && layer > 0) {
        gatherEdgeEnds(layer - 1, batch);
      }
    }
    flush(batch);
  }

  /** A cell is on the surface unless its eight corners agree. They lie in four rows of bits. */
  private void listCells(int layer) {
    long[] bits = lattice.inside;
    int words = lattice.words;
    int above = (lattice.ny + 2) * words;
    int first = lattice.row(-1, layer - 1);
    Ints cells = surface.layers[layer];
    // Rows can run together, since each ends in ghosts and begins with one.
    for (int at = first; at < first + above - words; at++) {
      long c0 = bits[at];
      long c3 = bits[at + words];
      long c4 = bits[at + above];
      long c7 = bits[at + above + words];
      long c1 = c0 >>> 1 | bits[at + 1] << 63;
      long c2 = c3 >>> 1 | bits[at + words + 1] << 63;
      long c5 = c4 >>> 1 | bits[at + above + 1] << 63;
      long c6 = c7 >>> 1 | bits[at + above + words + 1] << 63;
      long mixed =
          (c0 | c1 | c2 | c3 | c4 | c5 | c6 | c7) & ~(c0 & c1 & c2 & c3 & c4 & c5 & c6 & c7);
      if (mixed == 0) {
        continue;
      }
      int row = (at - first) / words;
      int start = SurfaceCells.pack((at - first - row * words) * 64, row, 0);
      int[] items = cells.reserve(64);
      int size = cells.size;
      do {
        int t = Long.numberOfTrailingZeros(mixed);
        long inside =
            (c0 >>> t & 1)
                | (c1 >>> t & 1) << 1
                | (c2 >>> t & 1) << 2
                | (c3 >>> t & 1) << 3
                | (c4 >>> t & 1) << 4
                | (c5 >>> t & 1) << 5
                | (c6 >>> t & 1) << 6
                | (c7 >>> t & 1) << 7;
        items[size++] = start + (t << 8) + (255 - (int) inside);
        mixed &= mixed - 1;
      } while (mixed != 0);
      cells.size = size;
    }
  }

  /** Gathers the points of a plane that differ from a neighbour, but were settled unsampled. */
  private void gatherEdgeEnds(int k, Batch batch) {
    long[] bits = lattice.inside;
    long[] known = lattice.known;
    int words = lattice.words;
    int above = (lattice.ny + 2) * words;
    int first = lattice.row(0, k);
    for (int at = first; at < first + lattice.ny * words; at++) {
      long here = bits[at];
      long ends =
          (here ^ (here >>> 1 | bits[at + 1] << 63))
              | (here ^ (here << 1 | bits[at - 1] >>> 63))
              | (here ^ bits[at + words])
              | (here ^ bits[at - words])
              | (here ^ bits[at + above])
              | (here ^ bits[at - above]);
      for (long wanted = ends & ~known[at]; wanted != 0; wanted &= wanted - 1) {
        int j = (at - first) / words;
        int i = (at - first - j * words) * 64 + Long.numberOfTrailingZeros(wanted) - 1;
        if (i >= 0
            && i < lattice.nx
            && batch.add(
                lattice.place[i], lattice.place[j], lattice.place[k], lattice.index(i, j, k))) {
          flush(batch);
        }
      }
    }
  }

  private void flush(Batch batch) {
    if (batch.count > 0) {
      field.sample(batch);
      for (int n = 0; n < batch.count; n++) {
        lattice.values[batch.tag[n]] = batch.value[n];
      }
      lateSamples.addAndGet(batch.count);
      batch.count = 0;
    }
  }
}
