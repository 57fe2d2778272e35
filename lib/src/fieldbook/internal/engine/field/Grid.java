package fieldbook.internal.engine.field;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.Limits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Stored samples over the cube from -1 to 1. As a field, it blends the eight nearest. */
public final class Grid implements BatchField {
  private static final int BRICK = 8;

  /** Laid out as in {@link Lattice}, ghosts included. */
  final float[] values;

  private final int samples;
  private @Nullable BatchField tint;

  /** A grid of zeros with this many points along each axis. */
  public Grid(int samples) {
    Limits.check("samples", samples, 2, Limits.SAMPLES);
    this.samples = samples;
    this.values = withGhosts(samples);
  }

  /** Samples a field at every point. */
  public static Grid of(Field field, int samples) {
    Grid grid = new Grid(samples);
    for (int k = 0; k < samples; k++) {
      for (int j = 0; j < samples; j++) {
        for (int i = 0; i < samples; i++) {
          grid.set(i, j, k, field.at(place(i, samples), place(j, samples), place(k, samples)));
        }
      }
    }
    return grid;
  }

  /** The coordinate of point i of n along an axis. */
  public static float place(int i, int n) {
    return (float) (-1 + 2.0 * i / (n - 1));
  }

  static int cubed(int side) {
    return side * side * side;
  }

  static float[] withGhosts(int samples) {
    int side = samples + 2;
    float[] values = new float[cubed(side) + 64]; // A comparison always reads 64.
    Arrays.fill(values, Float.NaN);
    zero(values, samples);
    return values;
  }

  private static void zero(float[] values, int samples) {
    for (int k = 1; k <= samples; k++) {
      for (int j = 1; j <= samples; j++) {
        int first = (k * (samples + 2) + j) * (samples + 2) + 1;
        Arrays.fill(values, first, first + samples, 0);
      }
    }
  }

  public int samples() {
    return samples;
  }

  public float get(int i, int j, int k) {
    return values[index(i, j, k)];
  }

  public void set(int i, int j, int k, float value) {
    values[index(i, j, k)] = value;
  }

  public void clear() {
    zero(values, samples);
  }

  int index(int i, int j, int k) {
    return ((k + 1) * (samples + 2) + j + 1) * (samples + 2) + i + 1;
  }

  /** The field whose colours the grid's surface takes, if any. */
  public @Nullable BatchField tint() {
    return tint;
  }

  void tint(BatchField tint) {
    this.tint = tint;
  }

  @Override
  public float at(float x, float y, float z) {
    float u = along(x);
    float v = along(y);
    float w = along(z);
    int i = Math.min((int) u, samples - 2);
    int j = Math.min((int) v, samples - 2);
    int k = Math.min((int) w, samples - 2);
    float sum = 0;
    for (int corner = 0; corner < 8; corner++) {
      int di = corner & 1;
      int dj = corner >> 1 & 1;
      int dk = corner >> 2;
      float weight = Math.abs((u - i - 1 + di) * (v - j - 1 + dj) * (w - k - 1 + dk));
      sum += weight * get(i + di, j + dj, k + dk);
    }
    return sum;
  }

  private float along(float coordinate) {
    return Math.max(0, Math.min(samples - 1, (coordinate + 1) / 2 * (samples - 1)));
  }

  /** A grid has no shapes to go by, so its boxes are the bricks that hold an inside sample. */
  @Override
  public void boxes(float threshold, BoxSink sink) {
    for (int k = 0; k < samples; k += BRICK) {
      for (int j = 0; j < samples; j += BRICK) {
        for (int i = 0; i < samples; i += BRICK) {
          if (brickReaches(i, j, k, threshold)) {
            sink.box(
                place(i, samples),
                place(j, samples),
                place(k, samples),
                place(i + BRICK - 1, samples),
                place(j + BRICK - 1, samples),
                place(k + BRICK - 1, samples));
          }
        }
      }
    }
  }

  private boolean brickReaches(int i, int j0, int k0, float threshold) {
    for (int k = k0; k < Math.min(samples, k0 + BRICK); k++) {
      for (int j = j0; j < Math.min(samples, j0 + BRICK); j++) {
        if (ThresholdMask.SWITCH.get().reached(values, index(i, j, k), threshold)
                << 64 - Math.min(BRICK, samples - i)
            != 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** Every piece, even one that has broken off a trail, has a first point in reading order. */
  @Override
  public void seeds(float threshold, PointSink sink) {
    for (int k = 0; k < samples; k++) {
      for (int j = 0; j < samples; j++) {
        for (int i = 0; i < samples; i++) {
          if (get(i, j, k) >= threshold
              && !(get(i - 1, j, k) >= threshold
                  || get(i, j - 1, k) >= threshold
                  || get(i, j, k - 1) >= threshold)) {
            sink.point(place(i, samples), place(j, samples), place(k, samples));
          }
        }
      }
    }
  }
}
