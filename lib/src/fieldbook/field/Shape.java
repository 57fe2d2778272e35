package fieldbook.field;

/**
 * What a ball's distance is measured from: a point, a ring, a line and so on. The surface lies
 * about one radius from that skeleton. {@link Ball#size} says how large the skeleton is.
 */
public enum Shape {
  BALL,
  /** A ring of radius {@code size} round the axis. */
  TORUS,
  /** A line that runs {@code size} each way along the axis. */
  CAPSULE,
  /** A ball that reaches {@code size} further each way along the axis. */
  ELLIPSOID,
  /** A cube that reaches {@code size} each way along x, y and z. */
  ROUNDED_BOX,
  /** An endless sheet across the axis. */
  PLANE;

  /**
   * The distance from the skeleton of a point at this offset from the centre. No shape's distance
   * changes faster than the point moves, which is what lets a block be bounded from its middle.
   */
  float distance(Ball ball, float dx, float dy, float dz) {
    float squared = dx * dx + dy * dy + dz * dz;
    float along = Math.abs(dx * ball.axisX + dy * ball.axisY + dz * ball.axisZ);
    float across = Math.abs(squared - along * along);
    float size = ball.size;
    return (float)
        Math.sqrt(
            switch (this) {
              case BALL -> squared;
              case TORUS -> square((float) Math.sqrt(across) - size) + along * along;
              case CAPSULE -> across + beyond(along, size);
              case ELLIPSOID -> across + square(along * ball.r / (ball.r + size));
              case ROUNDED_BOX -> beyond(dx, size) + beyond(dy, size) + beyond(dz, size);
              case PLANE -> along * along;
            });
  }

  /** How far from the centre, along any axis, the points within this distance can lie. */
  float extent(Ball ball, float distance) {
    return switch (this) {
      case BALL -> distance;
      case TORUS, CAPSULE, ROUNDED_BOX -> distance + ball.size;
      case ELLIPSOID -> distance * (ball.r + ball.size) / ball.r;
      case PLANE -> Float.POSITIVE_INFINITY;
    };
  }

  private static float beyond(float offset, float size) {
    float past = Math.abs(offset) - size;
    return past > 0 ? past * past : 0;
  }

  private static float square(float value) {
    return value * value;
  }
}
