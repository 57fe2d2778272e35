package fieldbook.internal.engine.lift;

/**
 * A table's tangent planes at a run of points. A formula's slope takes three more values of it, a
 * hair away from each point. So near, the planes can stand in for the table, which is slow to ask.
 */
final class TableTangents {
  /** For each point: its x, y and z, the value there, and the slope along each axis. */
  private static final int STRIDE = 7;

  private final float[] planes = new float[STRIDE * TapeEvaluator.CHUNK];
  private final double[] slope = new double[3];

  /** Looks the points up, and keeps their planes. */
  void take(Table table, float[] x, float[] y, float[] z, float[] out, int count) {
    for (int i = 0, at = 0; i < count; i++, at += STRIDE) {
      planes[at] = x[i];
      planes[at + 1] = y[i];
      planes[at + 2] = z[i];
      out[i] = (float) table.withSlope(x[i], y[i], z[i], slope);
      planes[at + 3] = out[i];
      planes[at + 4] = (float) slope[0];
      planes[at + 5] = (float) slope[1];
      planes[at + 6] = (float) slope[2];
    }
  }

  /** Reads each point's value from the plane that was taken beside it. */
  void follow(float[] x, float[] y, float[] z, float[] out, int count) {
    for (int i = 0, at = 0; i < count; i++, at += STRIDE) {
      float rise =
          planes[at + 4] * (x[i] - planes[at])
              + planes[at + 5] * (y[i] - planes[at + 1])
              + planes[at + 6] * (z[i] - planes[at + 2]);
      out[i] = planes[at + 3] + rise;
    }
  }
}
