package fieldbook.internal.engine.solid;

/** The small formulas that the solids share. */
public final class Distances {
  private Distances() {}

  public static float length(float x, float y) {
    return (float) Math.sqrt(x * x + y * y);
  }

  public static float length(float x, float y, float z) {
    return (float) Math.sqrt(x * x + y * y + z * z);
  }

  public static float sin(float angle) {
    return (float) Math.sin(angle);
  }

  public static float cos(float angle) {
    return (float) Math.cos(angle);
  }

  /** How deep a point is within a corner, given how far past each of its walls it is. */
  public static float inCorner(float a, float b) {
    return -length(Math.max(a, 0), Math.max(b, 0)) - Math.min(Math.max(a, b), 0);
  }

  public static float inCorner(float a, float b, float c) {
    return -length(Math.max(a, 0), Math.max(b, 0), Math.max(c, 0))
        - Math.min(Math.max(a, Math.max(b, c)), 0);
  }

  /**
   * The greater, with a parabola across the crease where they are within {@code blend} of each
   * other.
   */
  public static float smoothMax(float a, float b, float blend) {
    if (blend <= 0) {
      return Math.max(a, b);
    }
    float near = Math.max(blend - Math.abs(a - b), 0);
    return Math.max(a, b) + near * near * (0.25f / blend);
  }

  /** How far a number is from the nearest multiple of a period. */
  public static float fold(float value, float period) {
    return period == 0 ? value : value - period * (float) Math.rint(value / period);
  }
}
