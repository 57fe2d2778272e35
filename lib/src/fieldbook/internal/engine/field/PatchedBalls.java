package fieldbook.internal.engine.field;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Many inverse-square balls in the cube, for marching cubes. A {@link BallPatch} gives two values
 * that a sample lies between, from only a few of the balls. All the balls are added up only where
 * those two leave a point's side of the surface in doubt, or a vertex's place by more than {@link
 * #ALLOWANCE}. So the triangles are always those of the exact sum.
 *
 * <p>{@link #search} makes the patches. Then each batch of edges goes to {@link #cross}, and their
 * vertices to {@link #shade}.
 */
public final class PatchedBalls implements BatchField {
  /** The share of a cell by which a vertex may be off. */
  public static final float ALLOWANCE = 0.01f;

  /** Fewer cost less to add up than to sort out. */
  private static final int FEWEST_BALLS = 80;

  /** Within these limits, none of a patch's sums overflows, and none that matters underflows. */
  private static final float LARGEST = 1e6f;

  private static final float LEAST_THRESHOLD = 1e-6f;

  /**
   * A far ball is so many cells from a patch's middle. That is few for a tile's size, but its patch
   * has only to give rough values.
   */
  private static final float TILE_APART = 24;

  private static final float LEAF_APART = 12;

  /** A far ball gives less than this share of the threshold. */
  private static final float FAINT = 0.012f;

  BallField balls = new BallField();
  float threshold;
  Lattice lattice = new Lattice();
  PatchGrid grid = new PatchGrid(2);
  final PatchScale tileScale = new PatchScale();
  final PatchScale leafScale = new PatchScale();

  private Workers workers = new Workers(1);
  private PatchSearch[] searchers = {};
  private final Workers.Job job = (layer, worker) -> searchers[worker].search(layer, workers);

  /** Whether the fast search takes a field in this way, with or without a tint. */
  public static boolean appliesTo(Field field, int samples, float threshold) {
    if (field instanceof TintedField tinted) {
      return appliesTo(tinted.shape(), samples, threshold);
    }
    if (!(field instanceof BallField balls)) {
      return false;
    }
    PackedBalls spheres = balls.spheres;
    return spheres.falloff == StandardFalloff.INVERSE_SQUARE
        && spheres.count() >= FEWEST_BALLS
        && samples > 2 * PatchGrid.TILE
        && threshold > LEAST_THRESHOLD
        && isModest(spheres);
  }

  private static boolean isModest(PackedBalls spheres) {
    float[] ball = spheres.data;
    for (int b = 0; b < spheres.end; b += PackedBalls.STRIDE) {
      float squared =
          PackedBalls.squared(
              ball[b + PackedBalls.X], ball[b + PackedBalls.Y], ball[b + PackedBalls.Z]);
      if (!(squared + Math.abs(ball[b + PackedBalls.STRENGTH]) < LARGEST)) {
        return false;
      }
    }
    return true;
  }

  /** The patched balls that a field is, with or without a tint; else null. */
  public static @Nullable PatchedBalls in(Field field) {
    if (field instanceof TintedField tinted) {
      return in(tinted.shape());
    }
    return field instanceof PatchedBalls patched ? patched : null;
  }

  /** Makes it stand for these balls. */
  PatchedBalls over(BallField field) {
    balls = field;
    return this;
  }

  /**
   * Sets the lattice's bits where the field reaches the threshold, and returns the samples taken.
   */
  public long search(Lattice lattice, float threshold, Workers workers, Batch[] batches) {
    this.lattice = lattice;
    this.threshold = threshold;
    this.workers = workers;
    if (grid.samples != lattice.nx) {
      grid = new PatchGrid(lattice.nx);
    }
    if (searchers.length != batches.length) {
      searchers = new PatchSearch[batches.length];
      for (int n = 0; n < batches.length; n++) {
        searchers[n] = new PatchSearch(this, batches[n]);
      }
    }
    tileScale.prepare(balls.spheres, TILE_APART * lattice.spacing, FAINT * threshold);
    leafScale.prepare(balls.spheres, LEAF_APART * lattice.spacing, FAINT * threshold);
    for (PatchSearch searcher : searchers) {
      searcher.samples = 0;
    }
    workers.run(grid.across, job);
    grid.join();
    long samples = 0;
    for (PatchSearch searcher : searchers) {
      samples += searcher.samples;
    }
    return samples;
  }

  /**
   * For each edge, finds the share of it that lies before the surface, to within {@link
   * #ALLOWANCE}. That is NaN where it is in doubt, and for an edge with a ghost at one end.
   *
   * @param starts the edges' first points, as i | j &lt;&lt; 10 | k &lt;&lt; 20, from the ghosts
   * @param ends their second points
   * @param batch the one in which their vertices will come to be shaded
   */
  public void cross(int[] starts, int[] ends, int count, float[] shares, Batch batch) {
    batch.edges().cross(this, starts, ends, count, shares);
  }

  /** The points must be the vertices of the edges that were last crossed. It gives no values. */
  @Override
  public void shade(Batch batch, float step) {
    batch.edges().shade(this, batch, step);
  }

  @Override
  public float at(float x, float y, float z) {
    return balls.at(x, y, z);
  }

  @Override
  public void sample(Batch batch) {
    balls.sample(batch);
  }

  @Override
  public boolean isColored() {
    return true;
  }
}
