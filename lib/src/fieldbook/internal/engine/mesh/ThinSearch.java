package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.field.Batch;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.field.Grid;
import fieldbook.internal.engine.field.Lattice;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.mesh.Cube;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the parts and gaps that slip between the samples of a grid, in grid coordinates.
 *
 * <p>The field's bounds say which samples can have some surface within half a cell. From each of
 * those we step toward the surface. An ordinary surface is crossed once. If we come out on the side
 * where we began, and the field now slopes another way, we have stepped over something thin.
 */
final class ThinSearch {
  /**
   * A place that the mesh has wrong: inside a thin part, or else in a thin gap.
   *
   * @param attached whether the part joins something that the mesh has, within two cells of here
   */
  record Spot(Vec3 place, double thickness, boolean gap, boolean attached) {}

  /** So many spots say enough, and the search stops. */
  static final int MOST_SPOTS = 20_000;

  private static final int BLOCK = 16;
  private static final double STEP_IN_CELLS = 1.75;

  /** Where two faces coincide, rounding leaves a skin or a crack of less than this. */
  private static final double ROUNDING = 2e-5;

  /**
   * Every grid blunts a sharp edge or point. That counts as a loss only this far from what is left.
   */
  private static final double BLUNTING = 0.06;

  /** The cosine of 60 degrees. */
  private static final double SAME_SLOPE = 0.5;

  private static final int BOXES_FOR_A_CELL = 200;

  private final BatchField field;
  private final BoxProver prover;
  private final float threshold;
  private final Lattice lattice;
  private final int samples;
  private final float cell;
  private final Batch here = new Batch();
  private final Batch ahead = new Batch();
  private final List<Spot> spots = new ArrayList<>();

  /** {@code field} must have bounds, and {@code lattice} must say which samples are inside. */
  ThinSearch(BatchField field, BoxProver prover, float threshold, Lattice lattice) {
    this.field = field;
    this.prover = prover;
    this.threshold = threshold;
    this.lattice = lattice;
    samples = lattice.nx;
    cell = lattice.spacing;
  }

  List<Spot> run() {
    for (int k = 0; k < samples && spots.size() < MOST_SPOTS; k += BLOCK) {
      GrowingInts blocks = new GrowingInts();
      for (int j = 0; j < samples; j += BLOCK) {
        for (int i = 0; i < samples; i += BLOCK) {
          blocks.add(pack(i, j, k));
        }
      }
      for (int size = BLOCK; size > 1; size /= 2) {
        blocks = halves(doubtful(blocks, size), size / 2);
      }
      GrowingInts points = doubtful(blocks, 1);
      for (int first = 0; first < points.size && spots.size() < MOST_SPOTS; ) {
        first += load(points, first, 1);
        stepFromEach();
      }
    }
    return spots;
  }

  private static int pack(int i, int j, int k) {
    return i | j << 10 | k << 20;
  }

  private static int index(int packed, int axis) {
    return packed >> 10 * axis & 1023;
  }

  /** Fills the batch with the middles of blocks, and returns how many it took. */
  private int load(GrowingInts blocks, int first, int size) {
    float offset = (size - 1) * cell / 2;
    here.count = 0;
    for (int n = first; n < Math.min(blocks.size, first + Batch.CAPACITY); n++) {
      int block = blocks.items[n];
      here.add(
          lattice.place[index(block, 0)] + offset,
          lattice.place[index(block, 1)] + offset,
          lattice.place[index(block, 2)] + offset,
          block);
    }
    return here.count;
  }

  /** The blocks that the surface can pass through. Each reaches half a cell past its samples. */
  private GrowingInts doubtful(GrowingInts blocks, int size) {
    GrowingInts kept = new GrowingInts();
    for (int first = 0; first < blocks.size; ) {
      first += load(blocks, first, size);
      field.bound(here, size * cell / 2, size * cell / 2);
      for (int n = 0; n < here.count; n++) {
        if (here.low[n] < threshold && here.high[n] >= threshold) {
          kept.add(here.tag[n]);
        }
      }
    }
    return kept;
  }

  private GrowingInts halves(GrowingInts blocks, int size) {
    GrowingInts halves = new GrowingInts();
    for (int n = 0; n < blocks.size; n++) {
      for (int corner = 0; corner < 8; corner++) {
        int i = index(blocks.items[n], 0) + size * Cube.offset(corner, 0);
        int j = index(blocks.items[n], 1) + size * Cube.offset(corner, 1);
        int k = index(blocks.items[n], 2) + size * Cube.offset(corner, 2);
        if (PlainSearch.within(i, j, k, samples)) {
          halves.add(pack(i, j, k));
        }
      }
    }
    return halves;
  }

  private void stepFromEach() {
    field.shade(here, cell / 50);
    ahead.count = 0;
    for (int n = 0; n < here.count; n++) {
      Vec3 way = towardSurface(n);
      if (way.isAt(Vec3.ZERO)) {
        searchFlatRegion(n);
      } else {
        Vec3 end = point(n).plus(way, STEP_IN_CELLS * cell);
        ahead.add(withinWalls(end.x()), withinWalls(end.y()), withinWalls(end.z()), n);
      }
    }
    field.shade(ahead, cell / 50);
    for (int m = 0; m < ahead.count; m++) {
      int n = ahead.tag[m];
      boolean inside = here.value[n] >= threshold;
      Vec3 slope = gradient(ahead, m).unit();
      boolean turns = !slope.isAt(Vec3.ZERO) && gradient(here, n).unit().dot(slope) < SAME_SLOPE;
      if (inside == (ahead.value[m] >= threshold) && turns) {
        probe(n, inside);
      }
    }
  }

  /** A lifted field holds only in the grid's cube. */
  private static float withinWalls(double place) {
    return (float) Math.max(-1, Math.min(1, place));
  }

  private Vec3 point(int n) {
    return new Vec3(here.x[n], here.y[n], here.z[n]);
  }

  private static Vec3 gradient(Batch batch, int n) {
    return new Vec3(batch.gx[n], batch.gy[n], batch.gz[n]);
  }

  private Vec3 towardSurface(int n) {
    return gradient(here, n).unit().times(here.value[n] >= threshold ? -1 : 1);
  }

  private void probe(int n, boolean gap) {
    RidgeProbe.Chord chord =
        new RidgeProbe(field, threshold, gap, cell)
            .cross(point(n), towardSurface(n), STEP_IN_CELLS * cell);
    if (chord != null
        && chord.length() > ROUNDING
        && isInMesh(chord.middle()) == gap
        && (chord.parallel() || (!gap && isFarFromMesh(here.tag[n])))) {
      spots.add(new Spot(chord.middle(), chord.length(), gap, !gap && isAttached(chord.middle())));
    }
  }

  /** A field that jumps from one value to another has no slope to follow, so bounds must serve. */
  private void searchFlatRegion(int n) {
    if (!Float.isNaN(here.value[n]) && !hasInsideSample(here.tag[n], 2)) {
      Extent around =
          Extent.centred(cell / 2, cell / 2, cell / 2).moved(here.x[n], here.y[n], here.z[n]);
      Extent found = prover.findInside(around, cell / 64, BOXES_FOR_A_CELL);
      if (found != null) {
        Vec3 place = new Vec3(found.middle(0), found.middle(1), found.middle(2));
        double thickness = new RidgeProbe(field, threshold, false, cell).thicknessAt(place);
        spots.add(new Spot(place, thickness, false, false));
      }
    }
  }

  /** Blends the eight samples round a point, much as the triangles between them do. */
  private boolean isInMesh(Vec3 point) {
    double sum = 0;
    for (int corner = 0; corner < 8; corner++) {
      float[] sample = new float[3];
      double weight = 1;
      for (int axis = 0; axis < 3; axis++) {
        double along = (withinWalls(point.get(axis)) + 1) / cell;
        int index = Math.min(samples - 2, (int) along) + Cube.offset(corner, axis);
        sample[axis] = Grid.place(index, samples);
        weight *= 1 - Math.abs(along - index);
      }
      sum += weight * field.at(sample[0], sample[1], sample[2]);
    }
    return sum >= threshold;
  }

  private boolean isFarFromMesh(int sample) {
    return !hasInsideSample(sample, 2) && !hasInsideSample(sample, (int) (BLUNTING / cell));
  }

  private boolean hasInsideSample(int sample, int reach) {
    for (int k = index(sample, 2) - reach; k <= index(sample, 2) + reach; k++) {
      for (int j = index(sample, 1) - reach; j <= index(sample, 1) + reach; j++) {
        for (int i = index(sample, 0) - reach; i <= index(sample, 0) + reach; i++) {
          if (isInside(i, j, k)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private boolean isInside(int i, int j, int k) {
    return PlainSearch.within(i, j, k, samples)
        && (lattice.inside[lattice.row(j, k) + (i + 1) / 64] >>> (i + 1) % 64 & 1) != 0;
  }

  /** Whether a straight line leads to one of the 64 nearest samples without leaving the solid. */
  private boolean isAttached(Vec3 point) {
    for (int n = 0; n < 64; n++) {
      int i = (int) ((point.x() + 1) / cell) - 1 + n % 4;
      int j = (int) ((point.y() + 1) / cell) - 1 + n / 4 % 4;
      int k = (int) ((point.z() + 1) / cell) - 1 + n / 16;
      if (isInside(i, j, k)) {
        Vec3 way = new Vec3(lattice.place[i], lattice.place[j], lattice.place[k]).minus(point);
        if (IntStream.range(1, 8)
            .mapToObj(eighths -> point.plus(way, eighths / 8.0))
            .allMatch(p -> field.at((float) p.x(), (float) p.y(), (float) p.z()) >= threshold)) {
          return true;
        }
      }
    }
    return false;
  }
}
