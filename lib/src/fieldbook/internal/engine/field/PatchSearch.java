package fieldbook.internal.engine.field;

import static fieldbook.internal.engine.field.PatchGrid.LEAF;
import static fieldbook.internal.engine.field.PatchGrid.PARTS;
import static fieldbook.internal.engine.field.PatchGrid.TILE;
import static fieldbook.internal.engine.field.PatchGrid.quarter;

import fieldbook.internal.engine.base.Workers;
import java.util.stream.Stream;

/**
 * Finds which points are inside {@link PatchedBalls}, for one thread, in three steps. A rough patch
 * for each tile settles most of its leaves. A close patch for each of the other leaves settles
 * nearly all of its points. The last few points get the exact sum.
 *
 * <p>A leaf or a point is packed as i | j &lt;&lt; 10 | k &lt;&lt; 20, with its first point's
 * indices.
 */
final class PatchSearch {
  /** A tile with fewer leaves in doubt is not asked whether any of them is wholly inside. */
  private static final int CROWDED = 20;

  private final PatchedBalls field;
  private final Batch batch;

  /** Points that wait for the exact sum. */
  private final Batch exact = new Batch();

  private final PatchPlacer placer;
  private final PatchMaker maker = new PatchMaker();
  private final BallPatch[] tiles =
      Stream.generate(BallPatch::new).limit(FarSums.CAPACITY).toArray(BallPatch[]::new);

  /** How many points it has sampled. */
  long samples;

  PatchSearch(PatchedBalls field, Batch batch) {
    this.field = field;
    this.batch = batch;
    placer = new PatchPlacer(field);
  }

  /** Searches one layer of tiles. No other layer has points in the same rows of bits. */
  void search(int layer, Workers workers) {
    PatchGrid.Layer patches = field.grid.layers[layer];
    field.lattice.clearPlanes(layer * TILE, (layer + 1) * TILE);
    placer.start(patches);
    exact.count = 0;
    int tileCount = field.grid.across * field.grid.across;
    for (int first = 0; first < tileCount; first += tiles.length) {
      workers.checkDeadline();
      searchTiles(layer, first, Math.min(tiles.length, tileCount - first));
    }
    for (int first = 0; first < patches.count; first += FarSums.CAPACITY) {
      workers.checkDeadline();
      int count = Math.min(FarSums.CAPACITY, patches.count - first);
      maker.fill(patches.patches, first, count, field.leafScale);
    }
    int atOnce = Batch.CAPACITY / PARTS;
    for (int first = 0; first < patches.leaves.size; first += atOnce) {
      workers.checkDeadline();
      searchLeaves(patches, first, Math.min(atOnce, patches.leaves.size - first));
    }
    settleExactly();
  }

  private void searchTiles(int layer, int first, int count) {
    PatchGrid grid = field.grid;
    for (int n = 0; n < count; n++) {
      int column = (first + n) % grid.across;
      int row = (first + n) / grid.across;
      int corner = pack(column, row, layer) * TILE;
      float radius = 1.01f * (float) Math.sqrt(3) * half(TILE);
      tiles[n].moveTo(
          middle(corner, 0, TILE), middle(corner, 1, TILE), middle(corner, 2, TILE), 0.8f * radius);
      tiles[n].radius = radius;
    }
    maker.fill(tiles, 0, count, field.tileScale);
    for (int n = 0; n < count; n++) {
      int column = (first + n) % grid.across;
      int row = (first + n) / grid.across;
      int corner = pack(column, row, layer) * TILE;
      long doubtful = searchTile(tiles[n], corner);
      if (doubtful != 0) {
        placer.enter(tiles[n], half(TILE));
      }
      for (; doubtful != 0; doubtful &= doubtful - 1) {
        int leaf = corner + LEAF * offset(Long.numberOfTrailingZeros(doubtful));
        grid.layers[layer].leaves.add(leaf);
        placer.place(
            middle(leaf, 0, LEAF), middle(leaf, 1, LEAF), middle(leaf, 2, LEAF), half(LEAF));
      }
    }
  }

  /** Marks a tile's leaves that are wholly inside, and returns those that are in doubt. */
  private long searchTile(BallPatch tile, int corner) {
    batch.count = 0;
    addParts(corner, field.grid.leafMiddles, LEAF);
    float half = half(LEAF) + field.balls.slack(half(LEAF));
    PatchKernels.OverCubes bound = PatchKernels.BOUND.get();
    bound.run(tile, batch, half, 1);
    GeneralBalls general = field.balls.general;
    if (!general.isEmpty()) {
      if (staysOutside(tile)) {
        return 0;
      }
      bound.run(tile, batch, half, -1);
      general.bound(batch, (float) Math.sqrt(3) * half);
    }
    long doubtful = reached(batch.high, 0) & inGrid(corner, LEAF);
    if (general.isEmpty()) {
      if (Long.bitCount(doubtful) < CROWDED) {
        return doubtful;
      }
      bound.run(tile, batch, half, -1);
    }
    long inside = reached(batch.low, 0) & doubtful;
    for (long left = inside; left != 0; left &= left - 1) {
      int leaf = corner + LEAF * offset(Long.numberOfTrailingZeros(left));
      mark(leaf, inGrid(leaf, 1));
    }
    return doubtful & ~inside;
  }

  /** Balls of other shapes are slow to bound, so they are first asked about the whole tile. */
  private boolean staysOutside(BallPatch tile) {
    float most = Float.NEGATIVE_INFINITY;
    for (int leaf = 0; leaf < PARTS; leaf++) {
      most = Math.max(most, batch.high[leaf]);
    }
    exact.add(tile.x, tile.y, tile.z, 0);
    exact.high[0] = most;
    field.balls.general.bound(exact, tile.radius);
    exact.count = 0;
    return exact.high[0] < field.threshold;
  }

  private void searchLeaves(PatchGrid.Layer layer, int first, int count) {
    PatchKernels.AtPoints bracket = PatchKernels.BRACKET.get();
    batch.count = 0;
    for (int n = 0; n < count; n++) {
      addParts(layer.leaves.items[first + n], field.grid.leafPoints, 1);
      bracket.run(layer.patches[layer.places.items[first + n]], batch, n * PARTS, batch.count);
    }
    field.balls.general.addToBounds(batch);
    for (int n = 0; n < count; n++) {
      int leaf = layer.leaves.items[first + n];
      long real = inGrid(leaf, 1);
      samples += Long.bitCount(real);
      long perhaps = reached(batch.high, n * PARTS) & real;
      if (perhaps == 0) {
        continue;
      }
      long inside = reached(batch.low, n * PARTS) & real;
      mark(leaf, inside);
      for (long doubtful = perhaps & ~inside; doubtful != 0; doubtful &= doubtful - 1) {
        int part = Long.numberOfTrailingZeros(doubtful);
        int at = n * PARTS + part;
        if (exact.add(batch.x[at], batch.y[at], batch.z[at], leaf + offset(part))) {
          settleExactly();
        }
      }
    }
  }

  private void settleExactly() {
    field.balls.sample(exact);
    for (int n = 0; n < exact.count; n++) {
      if (exact.value[n] >= field.threshold) {
        int point = exact.tag[n];
        int row = field.lattice.row(index(point, 1), index(point, 2));
        Lattice.set(field.lattice.inside, row, index(point, 0), 1);
      }
    }
    samples += exact.count;
    exact.count = 0;
  }

  /** Adds to the batch the 64 parts of a tile or a leaf, which are {@code step} points apart. */
  private void addParts(int corner, float[][] patterns, int step) {
    for (int axis = 0; axis < 3; axis++) {
      int from = index(corner, axis) / (4 * step) * PARTS;
      System.arraycopy(patterns[axis], from, batch.places[axis], batch.count, PARTS);
    }
    batch.count += PARTS;
  }

  /** Those of the same parts that start within the grid. */
  private long inGrid(int corner, int step) {
    int samples = field.grid.samples;
    long real = -1;
    for (int axis = 0; axis < 3; axis++) {
      if (index(corner, axis) + 3 * step >= samples) {
        for (int part = 0; part < PARTS; part++) {
          if (index(corner, axis) + quarter(part, axis) * step >= samples) {
            real &= ~(1L << part);
          }
        }
      }
    }
    return real;
  }

  private long reached(float[] values, int from) {
    return ThresholdMask.SWITCH.get().reached(values, from, field.threshold);
  }

  /** Sets the bits of some of a leaf's points. */
  private void mark(int leaf, long points) {
    field.lattice.setBlock(index(leaf, 0), index(leaf, 1), index(leaf, 2), points);
  }

  /** Half the width of a cube that has {@code side} points each way. */
  private float half(int side) {
    return (side - 1) * field.lattice.spacing / 2;
  }

  /** One coordinate of the middle of such a cube, which starts from a corner. */
  private float middle(int corner, int axis, int side) {
    return field.lattice.place[index(corner, axis)] + half(side);
  }

  private static int pack(int i, int j, int k) {
    return i | j << 10 | k << 20;
  }

  private static int index(int point, int axis) {
    return point >> 10 * axis & 1023;
  }

  private static int offset(int part) {
    return pack(quarter(part, 0), quarter(part, 1), quarter(part, 2));
  }
}
