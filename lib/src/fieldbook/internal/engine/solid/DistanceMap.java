package fieldbook.internal.engine.solid;

import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.Extent;

/**
 * A shape's distances on a grid, for a shader to blend between. With one layer it is the same at
 * every z. Past the grid's edge it goes on falling.
 */
final class DistanceMap {
  /** No value changes faster than this along an axis, even beside a wall that is thickened. */
  static final float STEEPEST = 2;

  static final String GLSL =
      """
      vec3 size = vec3(stored(first), stored(first + 1), stored(first + 2));
      vec3 start = vec3(stored(first + 3), stored(first + 4), stored(first + 5));
      float spacing = stored(first + 6);
      vec3 index = (p - start) / spacing * vec3(1.0, 1.0, size.z > 1.0 ? 1.0 : 0.0);
      vec3 within = max(vec3(0.0), min(size - 1.001, index));
      ivec3 cell = ivec3(within), n = ivec3(size);
      vec3 w = within - vec3(cell);
      float value = 0.0;
      for (int k = 0; k < min(2, n.z); k++) {
        int at = first + 7 + ((cell.z + k) * n.y + cell.y) * n.x + cell.x;
        float layer = mix(mix(stored(at), stored(at + 1), w.x), mix(stored(at + n.x), stored(at + n.x + 1), w.x), w.y);
        value += layer * (k == 0 ? 1.0 - w.z : w.z);
      }
      return value - spacing * length(index - within);
      """;

  /** The samples along the longest side, and round the shape, for an outline and for a mesh. */
  private static final int FLAT_SAMPLES = 640;

  private static final int FLAT_BORDER = 80;
  private static final int SAMPLES = 150;
  private static final int BORDER = 12;

  /** Far from the surface only every so many samples are exact, and the rest are blended. */
  private static final int STRIDE = 4;

  /** An ordinary edge or corner has some depth within so many samples. */
  private static final int NEAR = 3;

  private final StoredShape shape;
  private final int[] counts = {1, 1, 1};
  private final float[] start = new float[3];
  private final float spacing;
  private final float[] values;

  DistanceMap(StoredShape shape) {
    this.shape = shape;
    Extent box = shape.isFlat() ? shape.extent().along(2, 0, 0) : shape.extent();
    int border = shape.isFlat() ? FLAT_BORDER : BORDER;
    spacing = (float) box.longestSide() / (shape.isFlat() ? FLAT_SAMPLES : SAMPLES);
    for (int axis = 0; axis < (shape.isFlat() ? 2 : 3); axis++) {
      counts[axis] = STRIDE * (int) Math.ceil((box.side(axis) / spacing + 2 * border) / STRIDE) + 1;
      start[axis] = (float) box.middle(axis) - spacing * (counts[axis] - 1) / 2;
    }
    values = new float[counts[0] * counts[1] * counts[2]];
    for (boolean coarse : new boolean[] {true, false}) {
      Workers.allCores().run(counts[1] * counts[2], (row, worker) -> fillRow(row, coarse));
    }
    keepThinParts();
  }

  private int index(int i, int j, int k) {
    return (k * counts[1] + j) * counts[0] + i;
  }

  private void fillRow(int row, boolean coarse) {
    int j = row % counts[1];
    int k = row / counts[1];
    for (int i = 0; i < counts[0]; i++) {
      if (coarse == (i % STRIDE + j % STRIDE + k % STRIDE == 0)) {
        float guess = coarse ? 0 : blended(i, j, k);
        values[index(i, j, k)] =
            Math.abs(guess) > STRIDE * spacing
                ? guess
                : shape.at(start[0] + i * spacing, start[1] + j * spacing, start[2] + k * spacing);
      }
    }
  }

  private float blended(int i, int j, int k) {
    float sum = 0;
    for (int corner = 0; corner < 8; corner++) {
      int a = (i / STRIDE + (corner & 1)) * STRIDE;
      int b = (j / STRIDE + (corner >> 1 & 1)) * STRIDE;
      int c = (k / STRIDE + (corner >> 2)) * STRIDE;
      int weight =
          (STRIDE - Math.abs(a - i)) * (STRIDE - Math.abs(b - j)) * (STRIDE - Math.abs(c - k));
      sum += weight == 0 ? 0 : weight * values[index(a, b, c)];
    }
    return sum / (STRIDE * STRIDE * STRIDE);
  }

  /**
   * A wall or a wire that is thinner than the spacing would fall between the samples. So where the
   * surface has no depth near it, all samples within half a cell's diagonal of it count as inside.
   * Every point of the surface has such a sample.
   */
  private void keepThinParts() {
    float reach = spacing * (float) Math.sqrt(shape.isFlat() ? 2 : 3) / 2;
    float[] distances = values.clone();
    for (int at = 0; at < distances.length; at++) {
      if (Math.abs(distances[at]) < reach && !hasDepthNear(at, distances)) {
        values[at] = Math.max(distances[at], reach - Math.abs(distances[at]));
      }
    }
  }

  /** The map's border keeps these neighbours of a sample by the surface within the array. */
  private boolean hasDepthNear(int at, float[] distances) {
    int deep = shape.isFlat() ? 0 : NEAR;
    for (int k = -deep; k <= deep; k++) {
      for (int j = -NEAR; j <= NEAR; j++) {
        for (int i = -NEAR; i <= NEAR; i++) {
          if (distances[at + index(i, j, k)] > spacing / 2) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** The numbers that {@link #GLSL} reads. */
  float[] stored() {
    float[] head = {counts[0], counts[1], counts[2], start[0], start[1], start[2], spacing};
    float[] all = new float[head.length + values.length];
    System.arraycopy(head, 0, all, 0, head.length);
    System.arraycopy(values, 0, all, head.length, values.length);
    return all;
  }
}
