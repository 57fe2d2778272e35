package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.Batch;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.internal.engine.field.BlockSearch;
import fieldbook.internal.engine.field.Lattice;
import fieldbook.internal.engine.field.SparseSamples;
import fieldbook.mesh.Cube;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The tuned search. A {@link BlockSearch} says which points are inside; those bits give the
 * surface's cells, 64 at a time; and only the ends of cut edges still need a value.
 */
final class FastSearch {
  /** Shares are cut between bricks, so that no two threads write to the same layer of them. */
  private static final int PLANES = 4;

  private static final int[] CASES = IntStream.range(0, 256).map(FastSearch::caseOfPairs).toArray();

  private final int[] firstSet = new int[Limits.SAMPLES + 2];
  private final int[] lastSet = new int[Limits.SAMPLES + 2];
  private final Workers workers;
  private final Lattice lattice;
  private final SurfaceCells surface;
  private final Batch[] batches;
  private final BlockSearch blocks;
  private final AtomicLong lateSamples = new AtomicLong();
  private final Workers.Job classifyJob = this::classifyShare;
  private final Workers.Job cellsJob = this::searchShare;
  private BatchField field = BatchField.ZERO;
  private float threshold;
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

  void run(BatchField field, float threshold, boolean presampled) {
    this.field = field;
    this.threshold = threshold;
    this.presampled = presampled;
    shares = workers.shares((lattice.nz + PLANES - 1) / PLANES);
    lateSamples.set(0);
    samplesTaken = 0;
    if (presampled) {
      workers.run(shares, classifyJob);
    } else {
      samplesTaken = blocks.run(field, threshold);
    }
    findExtents();
    workers.run(shares, cellsJob);
    samplesTaken += lateSamples.get();
  }

  /** Reports the cells that were looked at: only those on the surface. Returns their number. */
  long replay(@Nullable CellListener trace) {
    long count = 0;
    for (int layer = 1; layer < lattice.nz; layer++) {
      GrowingInts cells = surface.layers[layer];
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

  private int firstPlane(int share) {
    return Math.min(
        lattice.nz, PLANES * Workers.shareStart(share, shares, (lattice.nz + PLANES - 1) / PLANES));
  }

  private void classifyShare(int share, int worker) {
    int end = firstPlane(share + 1);
    for (int k = firstPlane(share); k < end; k++) {
      lattice.classifyPlane(k, threshold);
    }
  }

  private void searchShare(int share, int worker) {
    Batch batch = batches[worker];
    batch.count = 0;
    int end = firstPlane(share + 1);
    for (int layer = share == 0 ? 0 : firstPlane(share) + 1; layer <= end; layer++) {
      workers.checkDeadline();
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
    GrowingInts cells = surface.layers[layer];
    // Rows can run together, since each ends in ghosts and begins with one.
    int from = Math.max(0, Math.min(firstSet[layer], firstSet[layer + 1]) - words - 1);
    int to = Math.min(above - words, Math.max(lastSet[layer], lastSet[layer + 1]) + 1);
    for (int at = first + from; at < first + to; at++) {
      long near = bits[at];
      long far = bits[at + words];
      long nearTop = bits[at + above];
      long farTop = bits[at + above + words];
      // The next word's first column, at the bits of corners 1, 2, 5 and 6 in a pair of columns.
      int next =
          (int)
                  (pairs(
                          bits[at + 1],
                          bits[at + words + 1],
                          bits[at + above + 1],
                          bits[at + above + words + 1],
                          0)
                      & 0x55)
              << 1;
      long any = near | far | nearTop | farTop;
      long all = near & far & nearTop & farTop;
      if ((any | next) == 0) {
        continue;
      }
      long mixed = (any | any >>> 1) & ~(all & all >>> 1);
      int row = (at - first) / words;
      int start = SurfaceCells.pack((at - first - row * words) * 64, row, 0);
      int[] items = cells.reserve(64);
      int size = cells.size;
      for (mixed &= Long.MAX_VALUE; mixed != 0; mixed &= mixed - 1) {
        int t = Long.numberOfTrailingZeros(mixed);
        items[size++] = start + (t << 8) + CASES[(int) pairs(near, far, nearTop, farTop, t)];
      }
      int last = CASES[(int) pairs(near, far, nearTop, farTop, 63) | next];
      items[size] = start + (63 << 8) + last;
      cells.size = size + (last == 0 || last == 255 ? 0 : 1);
    }
  }

  /** Bits t and t + 1 of each of a cell's four rows. */
  private static long pairs(long near, long far, long nearTop, long farTop, int t) {
    return (near >>> t & 3)
        | (far >>> t & 3) << 2
        | (nearTop >>> t & 3) << 4
        | (farTop >>> t & 3) << 6;
  }

  private static int caseOfPairs(int pairs) {
    return IntStream.range(0, 8)
        .map(
            corner ->
                (~pairs
                            >> (Cube.offset(corner, 0)
                                + 2 * Cube.offset(corner, 1)
                                + 4 * Cube.offset(corner, 2))
                        & 1)
                    << corner)
        .sum();
  }

  /** Notes where in each plane of bits the first and the last that are set lie. */
  private void findExtents() {
    long[] bits = lattice.inside;
    int above = (lattice.ny + 2) * lattice.words;
    for (int plane = 0; plane < lattice.nz + 2; plane++) {
      int start = plane * above;
      int mismatch =
          Arrays.mismatch(bits, start, start + above, bits, 0, above); // The first is all ghosts.
      int last = mismatch < 0 ? -1 : above - 1;
      while (last >= 0 && bits[start + last] == 0) {
        last--;
      }
      firstSet[plane] = mismatch < 0 ? above : mismatch;
      lastSet[plane] = last;
    }
  }

  /** Gathers the points of a plane that differ from a neighbour, but were settled unsampled. */
  private void gatherEdgeEnds(int k, Batch batch) {
    long[] bits = lattice.inside;

    int words = lattice.words;
    int above = (lattice.ny + 2) * words;
    int first = lattice.row(-1, k);
    int from =
        Math.max(
            words, Math.min(firstSet[k + 1] - words - 1, Math.min(firstSet[k], firstSet[k + 2])));
    int to =
        Math.min(
            above - words,
            Math.max(lastSet[k + 1] + words + 1, Math.max(lastSet[k], lastSet[k + 2])) + 1);
    for (int at = first + from, j = from / words - 1, word = from % words; at < first + to; at++) {
      long here = bits[at];
      long ends =
          (here ^ (here >>> 1 | bits[at + 1] << 63))
              | (here ^ (here << 1 | bits[at - 1] >>> 63))
              | (here ^ bits[at + words])
              | (here ^ bits[at - words])
              | (here ^ bits[at + above])
              | (here ^ bits[at - above]);
      for (long wanted = ends & ~blocks.sampled(word, j, k); wanted != 0; wanted &= wanted - 1) {
        int i = word * 64 + Long.numberOfTrailingZeros(wanted) - 1;
        if (i >= 0
            && i < lattice.nx
            && batch.add(
                lattice.place[i],
                lattice.place[j],
                lattice.place[k],
                SparseSamples.pack(i, j, k))) {
          flush(batch);
        }
      }
      if (++word == words) {
        word = 0;
        j++;
      }
    }
  }

  private void flush(Batch batch) {
    if (batch.count > 0) {
      field.sample(batch);
      for (int n = 0; n < batch.count; n++) {
        lattice.bricks.put(batch.tag[n], batch.value[n]);
      }
      lateSamples.addAndGet(batch.count);
      batch.count = 0;
    }
  }
}
