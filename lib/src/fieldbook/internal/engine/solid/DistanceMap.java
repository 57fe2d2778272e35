package fieldbook.internal.engine.solid;

import fieldbook.field.Field;
import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.field.SolidField;
import fieldbook.internal.engine.lift.Table;

/**
 * Signed distances, stored on a grid round the origin and blended between. With one layer it is the
 * same at every z. Past the grid's edge it goes on falling.
 */
public final class DistanceMap implements Table, Field, SolidField {
  private static final long serialVersionUID = 1;

  /** What is made from a file fits a cube of this side. */
  static final float SIZE = 1.8f;

  /** Samples round it on every side, within which blends and growth are true. */
  static final int BORDER = 12;

  final int columns;
  final int rows;
  final int layers;
  final float spacing;
  final float[] values;

  /** No value changes faster than this along an axis. */
  private float steepest = 1;

  private final Extent extent;

  /**
   * For something of this size along each axis; a depth of NaN makes it flat.
   *
   * @param room how much wider and higher than that the map is to be, besides its border
   */
  DistanceMap(float width, float height, float depth, float room, float spacing) {
    this.spacing = spacing;
    // Blending between samples can move the surface, but by less than two of them.
    extent = Extent.centred(width / 2, height / 2, depth / 2).grown(2 * spacing);
    columns = samples(width + room);
    rows = samples(height + room);
    layers = Float.isNaN(depth) ? 1 : samples(depth);
    values = new float[columns * rows * layers];
  }

  private int samples(float size) {
    return (int) Math.ceil(size / spacing) + 1 + 2 * BORDER;
  }

  /** Where sample n of so many lies along its axis. */
  float place(int n, int count) {
    return (n - (count - 1) / 2f) * spacing;
  }

  /** The other way round, with a fraction. */
  float index(float place, int count) {
    return place / spacing + (count - 1) / 2f;
  }

  /** Called once the values are in. */
  DistanceMap finish() {
    for (int i = 0; i < values.length; i++) {
      float along = (i + 1) % columns == 0 ? 0 : Math.abs(values[i + 1] - values[i]);
      float up = (i / columns + 1) % rows == 0 ? 0 : Math.abs(values[i + columns] - values[i]);
      float back =
          i + columns * rows >= values.length
              ? 0
              : Math.abs(values[i + columns * rows] - values[i]);
      steepest = Math.max(steepest, Math.max(along, Math.max(up, back)) / spacing);
    }
    return this;
  }

  @Override
  public float at(float x, float y, float z) {
    float u = index(x, columns);
    float v = index(y, rows);
    float w = layers == 1 ? 0 : index(z, layers);
    if (!(Math.abs(u) + Math.abs(v) + Math.abs(w) < 0x1p50f)) {
      return Float.NEGATIVE_INFINITY;
    }
    float i = Math.max(0, Math.min(columns - 1.001f, u));
    float j = Math.max(0, Math.min(rows - 1.001f, v));
    float k = Math.max(0, Math.min(layers - 1.001f, w));
    int corner = (((int) k) * rows + (int) j) * columns + (int) i;
    float value = inLayer(corner, i - (int) i, j - (int) j);
    if (layers > 1) {
      value += (k - (int) k) * (inLayer(corner + columns * rows, i - (int) i, j - (int) j) - value);
    }
    return value - spacing * Distances.length(u - i, v - j, w - k);
  }

  @Override
  public Extent extent() {
    return extent;
  }

  @Override
  public boolean hasColors() {
    return false;
  }

  private float inLayer(int corner, float across, float up) {
    float low = values[corner] + across * (values[corner + 1] - values[corner]);
    float high =
        values[corner + columns]
            + across * (values[corner + columns + 1] - values[corner + columns]);
    return low + up * (high - low);
  }

  @Override
  public void bound(double[] box) {
    double sides = box[1] - box[0] + box[3] - box[2] + (layers == 1 ? 0 : box[5] - box[4]);
    float middle =
        at(
            (float) (box[0] + box[1]) / 2,
            (float) (box[2] + box[3]) / 2,
            (float) (box[4] + box[5]) / 2);
    double reach = steepest * sides / 2 * 1.001 + 1e-5 * (1 + Math.abs(middle));
    boolean known = reach < 1e6;
    box[0] = known ? middle - reach : Double.NEGATIVE_INFINITY;
    box[1] = known ? middle + reach : Double.POSITIVE_INFINITY;
  }

  @Override
  public float[] stored() {
    float[] all = new float[4 + values.length];
    System.arraycopy(new float[] {columns, rows, layers, spacing}, 0, all, 0, 4);
    System.arraycopy(values, 0, all, 4, values.length);
    return all;
  }

  @Override
  public String glsl() {
    return """
        vec3 size = vec3(stored(first), stored(first + 1), stored(first + 2));
        float spacing = stored(first + 3);
        vec3 index = (p / spacing + (size - 1.0) / 2.0) * vec3(1.0, 1.0, size.z > 1.0 ? 1.0 : 0.0);
        vec3 within = max(vec3(0.0), min(size - 1.001, index));
        ivec3 cell = ivec3(within), n = ivec3(size);
        vec3 w = within - vec3(cell);
        float value = 0.0;
        for (int k = 0; k < min(2, n.z); k++) {
          int at = first + 4 + ((cell.z + k) * n.y + cell.y) * n.x + cell.x;
          float layer = mix(mix(stored(at), stored(at + 1), w.x), mix(stored(at + n.x), stored(at + n.x + 1), w.x), w.y);
          value += layer * (k == 0 ? 1.0 - w.z : w.z);
        }
        return value - spacing * length(index - within);
        """;
  }
}
