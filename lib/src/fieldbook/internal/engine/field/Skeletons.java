package fieldbook.internal.engine.field;

import fieldbook.field.Ball;
import fieldbook.field.Shape;

/** The geometry of each {@link Shape}: the point, ring or line that a ball's surface lies round. */
public final class Skeletons {
  private Skeletons() {}

  /** How far a point is from a ball's skeleton; for a plain ball, from its centre. */
  public static float distance(Ball ball, float x, float y, float z) {
    return distanceAtOffset(ball, x - (float) ball.x, y - (float) ball.y, z - (float) ball.z);
  }

  /**
   * The distance from the skeleton of a point at this offset from the centre. No shape's distance
   * changes faster than the point moves, which is what lets a block be bounded from its middle.
   */
  static float distanceAtOffset(Ball ball, float dx, float dy, float dz) {
    float squared = dx * dx + dy * dy + dz * dz;
    float along = Math.abs(dx * ball.axisX() + dy * ball.axisY() + dz * ball.axisZ());
    float across = Math.abs(squared - along * along);
    float size = ball.size;
    return (float)
        Math.sqrt(
            switch (ball.shape) {
              case BALL -> squared;
              case TORUS -> square((float) Math.sqrt(across) - size) + along * along;
              case CAPSULE -> across + beyond(along, size);
              case ELLIPSOID -> across + square(along * ball.r / (ball.r + size));
              case ROUNDED_BOX -> beyond(dx, size) + beyond(dy, size) + beyond(dz, size);
              case PLANE -> along * along;
            });
  }

  /** How far from the centre, along any axis, the points within this distance can lie. */
  static float extent(Ball ball, float distance) {
    return switch (ball.shape) {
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
