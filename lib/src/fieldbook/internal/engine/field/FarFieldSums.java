package fieldbook.internal.engine.field;

import java.util.Arrays;

/**
 * Adds up, at the middle of each tile of some layers, what a {@link FarFieldExpansion} needs to
 * know of the balls that are far from it. Each ball takes a few short loops over all the tiles,
 * which the JIT compiler vectorises. A tile that the ball is near takes it with a strength of zero.
 *
 * <p>Let v be the offset from a ball, and u = v/d². Then the ball's influence f has the slope -2fu,
 * and the curvature 8fuuᵀ - 2f|u|².
 */
final class FarFieldSums {
  /** A far ball is at least so many of the tile's radii from its middle. */
  private static final float APART = 2;

  private final Tiles.Layers layers;
  private final float radius;

  /** For each axis, that coordinate of each tile's middle. All arrays start at the first tile. */
  final float[][] middles = new float[3][];

  /** The sums of f, of its size and of its square, which is what a colour weighs. */
  final float[] value;

  final float[] size;
  final float[] weight;

  /** At a distance r from the middle, the quadratic is off by at most this times r³. */
  final float[] growth;

  /** For each axis, the sums of fu, of fu², and of fu times the next axis's u. */
  final float[][] slopes;

  final float[][] squares;
  final float[][] products;

  /** Whether a near ball digs, so that a sum says nothing of the size of its terms. */
  final boolean[] cancels;

  private final float[][] sums;

  /** For the ball at hand: f, 1/d² and u. */
  private final float[] influence;

  private final float[] inverse;
  private final float[][] offsets;

  FarFieldSums(Tiles tiles, Tiles.Layers layers) {
    this.layers = layers;
    radius = tiles.radius();
    int first = layers.firstTile();
    int count = layers.count();
    Arrays.setAll(middles, axis -> Arrays.copyOfRange(tiles.middles[axis], first, first + count));
    sums = new float[13][count];
    value = sums[0];
    size = sums[1];
    weight = sums[2];
    growth = sums[3];
    slopes = Arrays.copyOfRange(sums, 4, 7);
    squares = Arrays.copyOfRange(sums, 7, 10);
    products = Arrays.copyOfRange(sums, 10, 13);
    cancels = new boolean[count];
    influence = new float[count];
    inverse = new float[count];
    offsets = new float[3][count];
  }

  /** Where a tile is in the arrays. */
  int indexOf(int tile) {
    return tile - layers.firstTile();
  }

  /** Lists each ball in the tiles where it would be off by more than {@code allowed}. */
  void sort(PackedBalls spheres, float allowed) {
    for (float[] sum : sums) {
      Arrays.fill(sum, 0);
    }
    Arrays.fill(cancels, false);
    // A ball is off by too much if its strength times this passes the fourth power of its distance.
    float worst = radius * radius * (4 + 12 / APART) / (APART * allowed);
    for (int b = 0; b < spheres.end; b += PackedBalls.STRIDE) {
      float strength = spheres.data[b + PackedBalls.STRENGTH];
      float reach = (float) Math.sqrt(Math.sqrt(Math.abs(strength) * worst));
      int nearTiles = layers.list(spheres, b, Math.max(APART * radius, reach), 0);
      Arrays.fill(influence, strength);
      for (int n = 0; n < nearTiles; n++) {
        int tile = layers.listed[n] - layers.firstTile();
        influence[tile] = 0;
        cancels[tile] |= strength < 0;
      }
      add(spheres.data, b);
    }
  }

  private void add(float[] data, int b) {
    invertDistances(data[b + PackedBalls.X], data[b + PackedBalls.Y], data[b + PackedBalls.Z]);
    addValues(influence, value, size, weight);
    addGrowth(influence, inverse, growth, radius);
    for (int axis = 0; axis < 3; axis++) {
      addSlopes(middles[axis], data[b + PackedBalls.X + axis], offsets[axis], slopes[axis]);
    }
    for (int axis = 0; axis < 3; axis++) {
      addCurvatures(
          influence, offsets[axis], offsets[(axis + 1) % 3], squares[axis], products[axis]);
    }
  }

  /** Also turns the strengths into influences. */
  private void invertDistances(float bx, float by, float bz) {
    float[] x = middles[0];
    float[] y = middles[1];
    float[] z = middles[2];
    float[] b = inverse;
    float[] f = influence;
    for (int t = 0; t < f.length; t++) {
      b[t] = 1 / PackedBalls.squared(x[t] - bx, y[t] - by, z[t] - bz);
      f[t] *= b[t];
    }
  }

  private static void addValues(float[] f, float[] value, float[] size, float[] weight) {
    for (int t = 0; t < f.length; t++) {
      float own = f[t];
      value[t] += own;
      size[t] += Math.abs(own);
      weight[t] += own * own;
    }
  }

  /** With ρ = r/d, this is the error ρ³(4 + 12ρ)f, for an r of up to the tile's radius. */
  private static void addGrowth(float[] f, float[] inverse, float[] growth, float radius) {
    float further = 12 * radius;
    for (int t = 0; t < f.length; t++) {
      float b = inverse[t];
      growth[t] += Math.abs(f[t]) * b * (4 * (float) Math.sqrt(b) + further * b);
    }
  }

  private void addSlopes(float[] places, float ball, float[] u, float[] slopes) {
    float[] b = inverse;
    float[] f = influence;
    for (int t = 0; t < f.length; t++) {
      float own = (places[t] - ball) * b[t];
      u[t] = own;
      slopes[t] += f[t] * own;
    }
  }

  private static void addCurvatures(
      float[] f, float[] u, float[] next, float[] squares, float[] products) {
    for (int t = 0; t < f.length; t++) {
      float own = u[t];
      float other = next[t];
      float slope = f[t] * own;
      squares[t] += slope * own;
      products[t] += slope * other;
    }
  }
}
