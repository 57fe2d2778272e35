package fieldbook.solid;

/** The small formulas that the solids share. */
final class Distances {
  private Distances() {}

  static float length(float x, float y) {
    return (float) Math.sqrt(x * x + y * y);
  }

  static float length(float x, float y, float z) {
    return (float) Math.sqrt(x * x + y * y + z * z);
  }

  static float sin(float angle) {
    return (float) Math.sin(angle);
  }

  static float cos(float angle) {
    return (float) Math.cos(angle);
  }

  /** How deep a point is within a corner, given how far past each of its walls it is. */
  static float inCorner(float a, float b) {
    return -length(Math.max(a, 0), Math.max(b, 0)) - Math.min(Math.max(a, b), 0);
  }

  static float inCorner(float a, float b, float c) {
    return -length(Math.max(a, 0), Math.max(b, 0), Math.max(c, 0))
        - Math.min(Math.max(a, Math.max(b, c)), 0);
  }

  /**
   * The greater, with a parabola across the crease where they are within {@code blend} of each
   * other.
   */
  static float smoothMax(float a, float b, float blend) {
    if (blend <= 0) {
      return Math.max(a, b);
    }
    float near = Math.max(blend - Math.abs(a - b), 0);
    return Math.max(a, b) + near * near * (0.25f / blend);
  }

  /** How far a number is from the nearest multiple of a period. */
  static float fold(float value, float period) {
    return period == 0 ? value : value - period * (float) Math.rint(value / period);
  }
}
