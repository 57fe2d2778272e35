package fieldbook.internal.engine.field;

import fieldbook.field.Ball;
import java.util.Arrays;

/**
 * Lights a picture's rows under a user's falloff, a strip of pixels at a time. Far from a ball its
 * part changes slowly. So the far balls are summed only at each strip's two ends, and blended
 * between. Strips lie on a fixed grid, so no pixel depends on which others share its batch.
 */
final class StripShader {
  private static final float LENGTH = 16;

  /** A ball is far from this many radii on, and never nearer than eight strips. */
  private static final float FAR = 2.5f;

  /** Points 2n and 2n + 1 are strip n's ends. */
  private final Batch ends = new Batch();

  /** Each strip's first point, and then the count. */
  private final int[] firsts = new int[Batch.CAPACITY / 2 + 1];

  private int count;

  /** Finds a batch's strips, from a point on, and returns where it has had to stop. */
  int find(Batch batch, int from) {
    count = 0;
    ends.count = 0;
    int i = from;
    while (i < batch.count && count < Batch.CAPACITY / 2) {
      float left = LENGTH * (float) Math.floor(batch.x[i] / LENGTH);
      float y = batch.y[i];
      ends.add(left, y, 0, 0);
      ends.add(left + LENGTH, y, 0, 0);
      firsts[count++] = i;
      do {
        i++;
      } while (i < batch.count && batch.y[i] == y && batch.x[i] < left + LENGTH);
    }
    firsts[count] = i;
    ends.kernelCall.from = 0;
    ends.kernelCall.to = ends.count;
    for (float[] sums : ends.sums) {
      Arrays.fill(sums, 0, ends.count, 0);
    }
    return i;
  }

  /** Adds a ball to the points of the strips that it is near, and to the ends of the others. */
  void add(Ball ball, FalloffTable falloffTable, Batch batch) {
    falloffTable.lookUp(ends);
    float far = Math.max(FAR * ball.r, 8 * LENGTH);
    float x = (float) ball.x - LENGTH / 2;
    float y = (float) ball.y;
    for (int strip = 0; strip < count; strip++) {
      int first = strip;
      while (strip < count
          && PackedBalls.squared(ends.x[2 * strip] - x, ends.y[2 * strip] - y, 0) < far * far) {
        strip++;
      }
      if (strip > first) {
        Arrays.fill(ends.first, 2 * first, 2 * strip, 0);
        Arrays.fill(ends.second, 2 * first, 2 * strip, 0);
        batch.kernelCall.from = firsts[first];
        batch.kernelCall.to = firsts[strip];
        falloffTable.lookUp(batch);
        falloffTable.addTo(batch);
      }
    }
    falloffTable.addTo(ends);
  }

  /** Adds the far balls' sums to the points. */
  void blend(Batch batch) {
    float[] along = batch.first;
    for (int strip = 0; strip < count; strip++) {
      for (int i = firsts[strip]; i < firsts[strip + 1]; i++) {
        along[i] = (batch.x[i] - ends.x[2 * strip]) * (1 / LENGTH);
      }
    }
    for (int n = 0; n < batch.sums.length; n++) {
      float[] sums = batch.sums[n];
      float[] far = ends.sums[n];
      for (int strip = 0; strip < count; strip++) {
        float start = far[2 * strip];
        float rise = far[2 * strip + 1] - start;
        for (int i = firsts[strip], end = firsts[strip + 1]; i < end; i++) {
          sums[i] += start + rise * along[i];
        }
      }
    }
  }
}
