package fieldbook.internal.engine.field;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.base.Workers;
import java.util.Arrays;

/**
 * Finds which points of a lattice are inside a surface, while sampling few of them.
 *
 * <p>The field gives a lowest and a highest value for a whole block. If both are on one side of the
 * threshold, so is every point of the block. If not, the block is cut in halves along each axis and
 * we ask again. Only the smallest blocks that are still in doubt are sampled. Those hug the
 * surface, so the work follows its area, not the volume.
 */
public final class BlockSearch {
  /** The side, in samples, of the blocks that it starts from. */
  public static final int PICTURE_BLOCK = 64;

  public static final int CUBE_BLOCK = 8;

  /**
   * A field that {@link BatchField#canPrune} is searched tile by tile. Each is so many blocks each
   * way.
   */
  private static final int TILE = 4;

  /** With more balls than this, a sample costs enough to repay one more round of halving. */
  private static final int MANY_BALLS = 40;

  private final Workers workers;
  private final Lattice lattice;
  private final Searcher[] searchers;
  private final Workers.Job job = this::searchShare;
  private BatchField field = BatchField.ZERO;
  private float threshold;
  private final LeafSampler leaves;
  private int largest;
  private int smallest;
  private int layers;
  private int shares;

  /** A block is named by its first point, packed with this many bits for each axis. */
  private int shift;

  public BlockSearch(Workers workers, Lattice lattice, Batch[] batches) {
    this.workers = workers;
    this.lattice = lattice;
    this.leaves = new LeafSampler(lattice);
    this.searchers = Arrays.stream(batches).map(Searcher::new).toArray(Searcher[]::new);
  }

  /**
   * Sets the lattice's bits where the field reaches the threshold, and returns the samples taken.
   */
  public long run(BatchField field, float threshold) {
    this.field = field;
    this.threshold = threshold;
    boolean flat = lattice.isFlat();
    largest = flat ? PICTURE_BLOCK : CUBE_BLOCK;
    Field shape = field instanceof TintedField tinted ? tinted.shape() : field;
    smallest =
        shape instanceof TiledBalls
                || (shape instanceof BallField balls && balls.size() > MANY_BALLS)
            ? 2
            : 4;
    shift = flat ? 15 : 10;
    leaves.prepare(smallest, shift);
    layers = ((flat ? lattice.ny : lattice.nz) + largest - 1) / largest;
    shares = workers.shares(layers);
    for (Searcher searcher : searchers) {
      searcher.samples = 0;
    }
    workers.run(shares, job);
    long samples = 0;
    for (Searcher searcher : searchers) {
      samples += searcher.samples;
    }
    return samples;
  }

  /** A share is whole layers of blocks, so no two threads write to the same row of bits. */
  private void searchShare(int share, int worker) {
    int from = Workers.shareStart(share, shares, layers) * largest;
    int to = Workers.shareStart(share + 1, shares, layers) * largest;
    if (!lattice.isFlat()) {
      lattice.clearPlanes(from, to);
      lattice.sparse.clear(from, to);
    }
    searchers[worker].search(from, to);
  }

  private final class Searcher {
    final Batch batch;
    final GrowingInts tiles = new GrowingInts();
    GrowingInts blocks = new GrowingInts();
    GrowingInts doubtful = new GrowingInts();
    long samples;

    /** The field, as it is within the part that is being searched. */
    BatchField local = field;

    Searcher(Batch batch) {
      this.batch = batch;
    }

    /** From one plane up to another; in a picture, those are rows. */
    void search(int from, int to) {
      boolean flat = lattice.isFlat();
      if (!field.canPrune()) {
        local = field;
        search(
            0, lattice.nx, flat ? from : 0, flat ? to : lattice.ny, flat ? 0 : from, flat ? 1 : to);
        return;
      }
      int side = TILE * largest;
      for (int k = flat ? 0 : from; k < (flat ? 1 : to); k += side / 2) {
        searchTiles(
            side,
            flat ? from : 0,
            flat ? to : lattice.ny,
            k,
            flat ? 1 : Math.min(to, k + side / 2));
      }
    }

    /**
     * One layer of tiles. Those that the whole field's bounds do not put outside get their own
     * field.
     */
    private void searchTiles(int side, int top, int bottom, int front, int back) {
      float half = (side - 1) * lattice.spacing / 2;
      float halfDepth = (back - front - 1) * lattice.spacing / 2;
      float depth = lattice.place[front] + halfDepth;
      batch.count = 0;
      for (int j = top; j < bottom; j += side) {
        for (int i = 0; i < lattice.nx; i += side) {
          batch.add(lattice.place[i] + half, lattice.place[j] + half, depth, j << 16 | i);
        }
      }
      field.bound(batch, half, halfDepth);
      tiles.size = 0;
      for (int n = 0; n < batch.count; n++) {
        if (!(batch.high[n] < threshold)) {
          tiles.add(batch.tag[n]);
        }
      }
      for (int n = 0; n < tiles.size; n++) {
        int i = tiles.items[n] & 0xffff;
        int j = tiles.items[n] >> 16;
        batch.count = 0;
        batch.add(lattice.place[i] + half, lattice.place[j] + half, depth, 0);
        local = field.prunedTo(batch, half, halfDepth);
        search(i, Math.min(lattice.nx, i + side), j, Math.min(bottom, j + side), front, back);
      }
    }

    private void search(int left, int right, int top, int bottom, int front, int back) {
      blocks.size = 0;
      for (int k = front; k < back; k += largest) {
        for (int j = top; j < bottom; j += largest) {
          for (int i = left; i < right; i += largest) {
            blocks.add((k << shift | j) << shift | i);
          }
        }
      }
      for (int size = largest; size > smallest; size /= 2) {
        classifyBlocks(size);
        halve(size / 2);
      }
      classifyBlocks(smallest);
      sampleDoubtful();
    }

    /** Marks the blocks that are wholly inside, and keeps those in doubt. */
    private void classifyBlocks(int size) {
      if (!field.isBounded()) {
        GrowingInts all = blocks;
        blocks = doubtful;
        doubtful = all;
        return;
      }
      int mask = (1 << shift) - 1;
      float half = (size - 1) * lattice.spacing / 2;
      float halfDepth = lattice.isFlat() ? 0 : half;
      float[] place = lattice.place;
      doubtful.size = 0;
      for (int first = 0; first < blocks.size; first += Batch.CAPACITY) {
        workers.checkDeadline();
        int count = Math.min(Batch.CAPACITY, blocks.size - first);
        for (int n = 0; n < count; n++) {
          int block = blocks.items[first + n];
          batch.x[n] = place[block & mask] + half;
          batch.y[n] = place[block >> shift & mask] + half;
          batch.z[n] = place[block >> 2 * shift] + halfDepth;
        }
        batch.count = count;
        local.bound(batch, half, halfDepth);
        int[] kept = doubtful.reserve(count);
        int end = doubtful.size;
        for (int n = 0; n < count; n++) {
          int block = blocks.items[first + n];
          if (batch.low[n] >= threshold) {
            fill(block & mask, block >> shift & mask, block >> 2 * shift, size);
          } else {
            kept[end] = block;
            end += batch.high[n] < threshold ? 0 : 1;
          }
        }
        doubtful.size = end;
      }
    }

    private void fill(int i, int j0, int k0, int size) {
      long run = -1L >>> 64 - Math.min(size, lattice.nx - i);
      long head = run << i + 1;
      long spill = run >>> 1 >>> ~(i + 1);
      long[] inside = lattice.inside;
      int words = lattice.words;
      for (int k = k0; k < Math.min(k0 + size, lattice.nz); k++) {
        int at = lattice.row(j0, k) + (i + 1 >> 6);
        for (int end = at + Math.min(size, lattice.ny - j0) * words; at < end; at += words) {
          inside[at] |= head;
          if (spill != 0) {
            inside[at + 1] |= spill;
          }
        }
      }
    }

    private void halve(int size) {
      int mask = (1 << shift) - 1;
      blocks.size = 0;
      int[] halves = blocks.reserve(8 * doubtful.size);
      int end = 0;
      for (int n = 0; n < doubtful.size; n++) {
        int block = doubtful.items[n];
        int right = (block & mask) + size < lattice.nx ? 1 : 0;
        int up = (block >> shift & mask) + size < lattice.ny ? 1 : 0;
        int back = (block >> 2 * shift) + size < lattice.nz ? 1 : 0;
        for (int k = 0; k <= back; k++) {
          for (int j = 0; j <= up; j++) {
            int first = block + ((k << shift | j) << shift) * size;
            halves[end] = first;
            halves[end + 1] = first + size;
            end += 1 + right;
          }
        }
      }
      blocks.size = end;
    }

    private void sampleDoubtful() {
      int atOnce = Batch.CAPACITY / leaves.points;
      for (int first = 0; first < doubtful.size; first += atOnce) {
        workers.checkDeadline();
        samples +=
            leaves.sample(
                local,
                threshold,
                doubtful.items,
                first,
                Math.min(first + atOnce, doubtful.size),
                batch);
      }
    }
  }
}
