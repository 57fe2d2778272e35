package fieldbook.internal.engine.field;

import static fieldbook.internal.engine.field.PackedBalls.STRENGTH;
import static fieldbook.internal.engine.field.PackedBalls.STRIDE;
import static fieldbook.internal.engine.field.PackedBalls.X;
import static fieldbook.internal.engine.field.PackedBalls.Y;
import static fieldbook.internal.engine.field.PackedBalls.Z;

import fieldbook.internal.engine.base.GrowingInts;
import java.util.Arrays;

/**
 * Chooses the middles of a layer's patches, for one thread. A patch is best near its middle, and
 * each takes a pass over all the balls to make. So where the surface is that of one small ball, all
 * the leaves that it touches share a patch round that ball. Any other leaf has one of its own.
 *
 * <p>A poor choice costs only time, since it leaves more to the exact sum.
 */
final class PatchPlacer {
  /** A ball touches a leaf if it gives this share of the threshold anywhere in it. */
  private static final float TOUCH = 0.35f;

  /** A small ball's surface, were it alone, would have a radius of at most so many cells. */
  private static final float SMALL = 1.5f;

  /** Most points lie about so many cells from the middle of a small ball, and of a leaf. */
  private static final float USUAL_FROM_BALL = 1.5f;

  private static final float USUAL_IN_LEAF = 2.2f;

  private final PatchedBalls field;
  private PatchGrid.Layer layer = new PatchGrid.Layer();

  /** The balls that touch the tile at hand, by where they start in the data. */
  private final GrowingInts touching = new GrowingInts();

  /** For each ball, the place of its patch in the layer; else -1. */
  private int[] ofBalls = new int[0];

  private boolean anySmall;

  PatchPlacer(PatchedBalls field) {
    this.field = field;
  }

  /** Empties a layer, which is to take the next leaves. */
  void start(PatchGrid.Layer next) {
    layer = next;
    layer.count = 0;
    layer.leaves.size = 0;
    layer.places.size = 0;
    if (ofBalls.length < field.balls.spheres.count()) {
      ofBalls = new int[field.balls.spheres.count()];
    }
    Arrays.fill(ofBalls, -1);
    anySmall = false;
    for (int ball = 0; ball < field.balls.spheres.end && !anySmall; ball += STRIDE) {
      anySmall = isSmall(ball);
    }
  }

  /** The next leaves are in this tile, which reaches {@code half} each way. */
  void enter(BallPatch tile, float half) {
    touching.size = 0;
    if (!anySmall) {
      return;
    }
    int[] kept = touching.reserve(tile.nearCount);
    int count = 0;
    for (int n = 0; n < tile.nearCount; n++) {
      kept[count] = tile.near[n];
      count += oneIfTouches(tile.near[n], tile.x, tile.y, tile.z, half);
    }
    touching.size = count;
  }

  /** Gives a patch to the leaf that reaches {@code half} each way from a point. */
  void place(float x, float y, float z, float half) {
    int count = 0;
    int ball = 0;
    for (int n = 0; n < touching.size; n++) {
      int touches = oneIfTouches(touching.items[n], x, y, z, half);
      count += touches;
      ball += touches * touching.items[n];
    }
    int place = count == 1 && isSmall(ball) ? roundBall(ball, x, y, z, half) : -1;
    if (place < 0) {
      place = layer.add();
      layer.patches[place].moveTo(x, y, z, USUAL_IN_LEAF * field.lattice.spacing);
      layer.patches[place].radius = radius(0, 0, 0, half);
    }
    layer.places.add(place);
  }

  private boolean isSmall(int ball) {
    float radius = SMALL * field.lattice.spacing;
    return Math.abs(field.balls.spheres.data[ball + STRENGTH]) <= radius * radius * field.threshold;
  }

  /** Has a ball's patch serve a leaf too, and returns its place; or -1 if it would serve badly. */
  private int roundBall(int ball, float x, float y, float z, float half) {
    float[] data = field.balls.spheres.data;
    float cell = field.lattice.spacing;
    float radius = radius(x - data[ball + X], y - data[ball + Y], z - data[ball + Z], half);
    if (radius > BallPatch.MOST_RATIO * field.leafScale.apart) {
      return -1;
    }
    int place = ofBalls[ball / STRIDE];
    if (place < 0) {
      place = layer.add();
      ofBalls[ball / STRIDE] = place;
      layer.patches[place].moveTo(
          data[ball + X], data[ball + Y], data[ball + Z], USUAL_FROM_BALL * cell);
    }
    layer.patches[place].radius = Math.max(layer.patches[place].radius, radius);
    return place;
  }

  /**
   * The radius that a patch needs for a leaf at this offset. It also serves the edges that lead out
   * of the leaf, which reach one cell further along one axis.
   */
  private float radius(float dx, float dy, float dz, float half) {
    float cell = field.lattice.spacing;
    float x = Math.abs(dx) + half;
    float y = Math.abs(dy) + half;
    float z = Math.abs(dz) + half;
    float longest = Math.max(x, Math.max(y, z));
    return 1.01f * (float) Math.sqrt(x * x + y * y + z * z + cell * (2 * longest + cell));
  }

  /** The sign bit says whether a ball touches a cube. That takes no branch. */
  private int oneIfTouches(int ball, float x, float y, float z, float half) {
    float[] data = field.balls.spheres.data;
    float dx = PackedBalls.twicePositive(Math.abs(data[ball + X] - x) - half);
    float dy = PackedBalls.twicePositive(Math.abs(data[ball + Y] - y) - half);
    float dz = PackedBalls.twicePositive(Math.abs(data[ball + Z] - z) - half);
    float needed = (dx * dx + dy * dy + dz * dz) * (TOUCH / 4 * field.threshold);
    return Float.floatToRawIntBits(needed - Math.abs(data[ball + STRENGTH])) >>> 31;
  }
}
