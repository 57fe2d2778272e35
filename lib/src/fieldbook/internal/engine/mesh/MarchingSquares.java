package fieldbook.internal.engine.mesh;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.field.Batch;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.mesh.Cube;
import java.util.Arrays;

/**
 * Finds the lines along which a 2D field equals a threshold. A ring of ghost samples, always
 * outside, closes the lines that would run off the edge.
 */
public final class MarchingSquares {
  private final Batch batch = new Batch();
  private final GrowingInts starts = new GrowingInts();
  private float[] values = new float[0];

  /** For each cut edge, the one that its line runs to next; 0 otherwise. */
  private int[] next = new int[0];

  private int columns;
  private int rows;
  private float cell;

  /** Samples a field every {@code cell} units over a rectangle, and returns how many that took. */
  public int sample(Field field, float width, float height, float cell) {
    this.cell = cell;
    columns = (int) Math.ceil(width / cell) + 3;
    rows = (int) Math.ceil(height / cell) + 3;
    if (values.length != columns * rows) {
      next = new int[2 * columns * rows];
      values = new float[columns * rows];
    }
    Arrays.fill(values, Float.NaN);
    for (int j = 1; j < rows - 1; j++) {
      for (int i = 1; i < columns - 1; i++) {
        if (batch.add((i - 1) * cell, (j - 1) * cell, 0, j * columns + i)) {
          flush(field);
        }
      }
    }
    flush(field);
    return (columns - 2) * (rows - 2);
  }

  private void flush(Field field) {
    BatchField.of(field).sample(batch);
    for (int n = 0; n < batch.count; n++) {
      values[batch.tag[n]] = batch.value[n];
    }
    batch.count = 0;
  }

  /** The sample at corner 0 to 3 of cell (i, j), clockwise on screen from its top left. */
  public float corner(int i, int j, int corner) {
    return values[(j + 1 + Cube.offset(corner, 1)) * columns + i + 1 + Cube.offset(corner, 0)];
  }

  /** Bit c is set when the cell's corner c is outside, as in a {@link Cube}'s case. */
  public int caseOf(int i, int j, float threshold) {
    int at = (j + 1) * columns + i + 1;
    return (values[at] > threshold ? 0 : 1)
        | (values[at + 1] > threshold ? 0 : 2)
        | (values[at + columns + 1] > threshold ? 0 : 4)
        | (values[at + columns] > threshold ? 0 : 8);
  }

  /** Refills {@code into} with the sampled field's lines at one threshold, and returns it. */
  public Contours trace(float threshold, Contours into) {
    starts.size = 0;
    for (int j = -1; j < rows - 2; j++) {
      for (int i = -1; i < columns - 2; i++) {
        int outside = caseOf(i, j, threshold);
        if (outside != 0 && outside != 15) {
          link((j + 1) * columns + i + 1, outside);
        }
      }
    }
    into.clear();
    for (int n = 0; n < starts.size; n++) {
      int edge = starts.items[n];
      if (next[edge] != 0) {
        while (next[edge] != 0) {
          addCrossing(edge, threshold, into);
          int following = next[edge];
          next[edge] = 0;
          edge = following;
        }
        into.close();
      }
    }
    return into;
  }

  /** Going round the cell, a line starts where we step inside and ends where we next step out. */
  private void link(int at, int outside) {
    for (int side = 0; side < 4; side++) {
      if (Cube.isBelow(outside, side) && !Cube.isBelow(outside, (side + 1) % 4)) {
        int last = side + 1;
        while (!Cube.isBelow(outside, (last + 1) % 4)) {
          last++;
        }
        next[edge(at, side)] = edge(at, last % 4);
        starts.add(edge(at, side));
      }
    }
  }

  /** Each sample owns two edges: the even one to its right, and the odd one below it. */
  private int edge(int at, int side) {
    return switch (side) {
      case 0 -> 2 * at;
      case 1 -> 2 * (at + 1) + 1;
      case 2 -> 2 * (at + columns);
      default -> 2 * at + 1;
    };
  }

  private void addCrossing(int edge, float threshold, Contours into) {
    int at = edge / 2;
    int down = edge & 1;
    float t = Crossing.fraction(values[at], values[at + (down == 1 ? columns : 1)], threshold);
    int row = at / columns;
    into.add((at % columns - 1 + t * (1 - down)) * cell, (row - 1 + t * down) * cell);
  }
}
