package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.GrowingInts;
import java.util.Arrays;

/** Closed lines. Each one's last point joins its first. */
public final class Contours {
  private float[] coordinates = new float[1024];
  private final GrowingInts ends = new GrowingInts();
  private int points;

  public int lineCount() {
    return ends.size;
  }

  /** The number of a line's first point. */
  public int start(int line) {
    return line == 0 ? 0 : ends.items[line - 1];
  }

  /** One past the number of a line's last point. */
  public int end(int line) {
    return ends.items[line];
  }

  public float x(int point) {
    return coordinates[2 * point];
  }

  public float y(int point) {
    return coordinates[2 * point + 1];
  }

  void clear() {
    ends.size = 0;
    points = 0;
  }

  void add(float x, float y) {
    if (2 * points == coordinates.length) {
      coordinates = Arrays.copyOf(coordinates, 4 * points);
    }
    coordinates[2 * points] = x;
    coordinates[2 * points++ + 1] = y;
  }

  void close() {
    ends.add(points);
  }
}
