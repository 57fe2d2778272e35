package fieldbook.internal.engine.lift;

import static fieldbook.internal.engine.lift.Noise.LAYER;
import static fieldbook.internal.engine.lift.Noise.MASK;
import static fieldbook.internal.engine.lift.Noise.ROW;

import java.util.Arrays;

/** {@link Noise} at many points, an octave at a time, with the same bits as one by one. */
final class NoiseRuns {
  /** Added to a float, this leaves the nearest whole number in its lowest bits. */
  private static final float WHOLE = 0x1p23f;

  /** So many cells' corners can be numbered in those bits. */
  private static final int MOST_CELLS = 1 << 14;

  private static final ThreadLocal<float[][]> SCRATCH =
      ThreadLocal.withInitial(() -> new float[5][TapeEvaluator.CHUNK]);

  private final float[] values;
  private final float[] weights;
  private final int octaves;
  private final float falloff;

  NoiseRuns(float[] values, float[] weights, int octaves, float falloff) {
    this.values = values;
    this.weights = weights;
    this.octaves = octaves;
    this.falloff = falloff;
  }

  /** Returns false, with nothing done, if a point is too far out. */
  boolean fill(float[] x, float[] y, float[] z, float[] out, int count, boolean smooth) {
    float farthest = (float) MOST_CELLS / (1 << Math.max(0, octaves));
    for (int i = 0; i < count; i++) {
      if (!(Math.abs(x[i]) + Math.abs(y[i]) + Math.abs(z[i]) < farthest)) {
        return false;
      }
    }
    Arrays.fill(out, 0, count, 0);
    float[][] work = SCRATCH.get();
    float amplitude = 0.5f;
    for (int octave = 0; octave < octaves; octave++, amplitude *= falloff) {
      Arrays.fill(work[3], 0, count, WHOLE);
      for (int axis = 0; axis < 3; axis++) {
        split(
            axis == 0 ? x : axis == 1 ? y : z,
            1 << octave,
            1 << 4 * axis,
            work[axis],
            work[4],
            work[3],
            count);
        if (smooth) {
          smoothWeights(work[axis], count);
        } else {
          steppedWeights(work[axis], work[4], count);
        }
      }
      addOctave(work[0], work[1], work[2], work[3], amplitude, out, count);
    }
    return true;
  }

  /**
   * Leaves how far each point is through its cell along one axis, and adds that axis's part to its
   * corner.
   */
  private static void split(
      float[] places,
      float scale,
      float stride,
      float[] share,
      float[] cell,
      float[] corners,
      int count) {
    for (int i = 0; i < count; i++) {
      share[i] = Math.abs(places[i]) * scale;
    }
    floor(share, cell, count);
    for (int i = 0; i < count; i++) {
      share[i] -= cell[i];
      corners[i] += cell[i] * stride;
    }
  }

  /** For numbers from 0 up, in loops that vectorise, as a cast to int does not. */
  private static void floor(float[] number, float[] out, int count) {
    for (int i = 0; i < count; i++) {
      out[i] = number[i] + WHOLE - WHOLE;
    }
    for (int i = 0; i < count; i++) {
      // This is 0 unless rounding has gone up, and then it swamps the 1.
      float over = (out[i] - number[i] + Math.abs(out[i] - number[i])) * 1e20f;
      out[i] -= over / (over + 1);
    }
  }

  private void steppedWeights(float[] share, float[] step, int count) {
    FloatLoops.run(Op.MULTIPLY, share, weights.length / 2f, false, share, count);
    floor(share, step, count);
    for (int i = 0; i < count; i++) {
      share[i] = weights[Float.floatToRawIntBits(step[i] + WHOLE) & MASK];
    }
  }

  /** Half of 1 - cos(pi * share), to five places. */
  private static void smoothWeights(float[] share, int count) {
    FloatLoops.run(Op.ADD, share, -0.5f, false, share, count);
    for (int i = 0; i < count; i++) {
      float square = share[i] * share[i];
      share[i] =
          0.5f
              + share[i]
                  * (1.570791f
                      + square * (-2.583579f + square * (1.270949f + square * -0.2773181f)));
    }
  }

  /** Neighbouring points mostly share a cell, whose eight values are then at hand. */
  private void addOctave(
      float[] u, float[] v, float[] w, float[] corners, float amplitude, float[] sum, int count) {
    for (int i = 0; i < count; ) {
      float cell = corners[i];
      int corner = Float.floatToRawIntBits(cell);
      float near = values[corner & MASK];
      float up = values[corner + ROW & MASK];
      float far = values[corner + LAYER & MASK];
      float farUp = values[corner + LAYER + ROW & MASK];
      float nearRise = values[corner + 1 & MASK] - near;
      float upRise = values[corner + ROW + 1 & MASK] - up;
      float farRise = values[corner + LAYER + 1 & MASK] - far;
      float farUpRise = values[corner + LAYER + ROW + 1 & MASK] - farUp;
      do {
        float front = near + u[i] * nearRise;
        float back = far + u[i] * farRise;
        front += v[i] * (up + u[i] * upRise - front);
        back += v[i] * (farUp + u[i] * farUpRise - back);
        sum[i] += amplitude * (front + w[i] * (back - front));
      } while (++i < count && corners[i] == cell);
    }
  }
}
