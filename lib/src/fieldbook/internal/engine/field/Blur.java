package fieldbook.internal.engine.field;

import java.util.Arrays;

/**
 * Blurs a grid's planes, one axis after another, with weights that fall off as a tent does. Each
 * thread needs its own.
 */
final class Blur {
  private float[] source = new float[0];
  private float[] shifted = new float[0];
  private float[] sum = new float[0];

  /**
   * Blurs plane k into another grid, reaching so many samples each way. Past a wall, the outermost
   * sample repeats.
   */
  void plane(Grid from, int k, int reach, Grid into) {
    int n = from.samples();
    int wide = n + 2 * reach;
    if (sum.length < (wide + 2) * (wide + 2)) {
      source = new float[(wide + 2) * (wide + 2)];
      shifted = new float[source.length];
      sum = new float[source.length];
    }
    int rows = n * (n + 2);
    Arrays.fill(sum, 0, rows, 0);
    for (int dk = -reach; dk <= reach; dk++) {
      add(
          from.values,
          from.index(0, 0, Math.max(0, Math.min(n - 1, k + dk))),
          rows,
          tent(dk, reach));
    }
    for (int j = 0; j < wide; j++) {
      int row = Math.max(0, Math.min(n - 1, j - reach)) * (n + 2);
      Arrays.fill(source, j * wide, j * wide + reach, sum[row]);
      System.arraycopy(sum, row, source, j * wide + reach, n);
      Arrays.fill(source, j * wide + reach + n, (j + 1) * wide, sum[row + n - 1]);
    }
    along(wide, n * wide, reach);
    System.arraycopy(sum, 0, source, 0, n * wide);
    along(1, n * wide - 2 * reach, reach);
    for (int j = 0; j < n; j++) {
      System.arraycopy(sum, j * wide, into.values, into.index(0, j, k), n);
    }
  }

  private void along(int stride, int count, int reach) {
    Arrays.fill(sum, 0, count, 0);
    for (int offset = -reach; offset <= reach; offset++) {
      add(source, (offset + reach) * stride, count, tent(offset, reach));
    }
  }

  /** The values are copied out first, since only sums at one index are vectorised. */
  private void add(float[] values, int first, int count, float weight) {
    float[] terms = shifted;
    float[] total = sum;
    System.arraycopy(values, first, terms, 0, count);
    for (int i = 0; i < count; i++) {
      total[i] += weight * terms[i];
    }
  }

  private static float tent(int offset, int reach) {
    return (reach + 1f - Math.abs(offset)) / ((reach + 1) * (reach + 1));
  }
}
