package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.Batch;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.internal.engine.field.BlockSearch;
import fieldbook.internal.engine.field.Lattice;
import fieldbook.internal.engine.field.PatchedBalls;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fast search. A {@link BlockSearch} says which points are inside, or {@link PatchedBalls} do
 * so themselves. A {@link CellLister} reads the surface's cells from those bits.
 */
final class FastSearch {
  /** A share is a whole number of so many planes. */
  private static final int PLANES = 4;

  private final Workers workers;
  private final Lattice lattice;
  private final SurfaceCells surface;
  private final CellLister[] listers;
  private final Batch[] batches;
  private final BlockSearch blocks;
  private final Workers.Job classifyJob = this::classifyShare;
  private final Workers.Job cellsJob = this::searchShare;
  private float threshold;
  private int shares;
  long samplesTaken;

  FastSearch(Workers workers, Lattice lattice, SurfaceCells surface, Batch[] batches) {
    this.workers = workers;
    this.lattice = lattice;
    this.surface = surface;
    this.listers =
        Stream.generate(() -> new CellLister(lattice))
            .limit(batches.length)
            .toArray(CellLister[]::new);
    this.batches = batches;
    this.blocks = new BlockSearch(workers, lattice, batches);
  }

  void run(BatchField field, float threshold, boolean presampled) {
    this.threshold = threshold;
    shares = workers.shares((lattice.nz + PLANES - 1) / PLANES);
    samplesTaken = 0;
    PatchedBalls patched = PatchedBalls.in(field);
    if (presampled) {
      workers.run(shares, classifyJob);
    } else if (patched != null) {
      samplesTaken = patched.search(lattice, threshold, workers, batches);
    } else {
      samplesTaken = blocks.run(field, threshold);
    }
    workers.run(shares, cellsJob);
  }

  /** Reports the cells that were looked at: only those on the surface. Returns their number. */
  long replay(@Nullable CellListener listener) {
    long count = 0;
    for (int layer = 1; layer < lattice.nz; layer++) {
      GrowingInts cells = surface.layers[layer];
      for (int n = 0; n < cells.size; n++) {
        int i = SurfaceCells.column(cells.items[n]) - 1;
        int j = SurfaceCells.row(cells.items[n]) - 1;
        if (PlainSearch.within(i, j, layer - 1, lattice.nx - 1)) {
          count++;
          if (listener != null) {
            listener.visited(i, j, layer - 1, cells.items[n] & 255);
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
    int end = firstPlane(share + 1);
    for (int layer = share == 0 ? 0 : firstPlane(share) + 1; layer <= end; layer++) {
      workers.checkDeadline();
      listers[worker].list(layer, surface.layers[layer]);
      surface.tally(layer);
    }
  }
}
