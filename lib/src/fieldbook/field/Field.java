package fieldbook.field;

import fieldbook.internal.engine.field.TintedField;
import java.io.Serializable;

/**
 * A number at every point of space. Where that number is above a threshold, the point is inside a
 * shape.
 *
 * <p>Balls add up to a field, and any lambda such as {@code (x, y, z) -> sin(9 * x) + y} is one
 * too. Fieldbook reads the lambda's code, and then works it out only near the surface. A field is
 * Serializable because that is how Java tells which code a lambda runs. Fieldbook never stores one.
 */
@FunctionalInterface
public interface Field extends Serializable {
  /**
   * A colour for every point of space. If a class is both a field and a tint, its surface has these
   * colours.
   */
  @FunctionalInterface
  interface Tint {
    /**
     * Returns the colour at a point, written as 0xRRGGBB. Only one thread calls it at a time, so
     * you can use {@code color()} and {@code lerpColor()} here.
     *
     * @param x the point
     * @param y the point
     * @param z the point
     */
    int colorAt(float x, float y, float z);
  }

  /**
   * Returns the same field with colours on its surface.
   *
   * @param field the field that gives the shape
   * @param tint a lambda that gives a colour for each point
   */
  static Field colored(Field field, Tint tint) {
    return new TintedField(field, tint);
  }

  /**
   * Returns the field's value at a point. It may be called more than once for the same point. If
   * your code changes nothing, several threads call it at once. If it changes something or calls
   * {@code random()}, one thread calls it, always in the same order.
   *
   * @param x the point, in pixels in 2D (with z = 0), and from -1 to 1 in 3D
   * @param y the point, in pixels in 2D (with z = 0), and from -1 to 1 in 3D
   * @param z the point, in pixels in 2D (with z = 0), and from -1 to 1 in 3D
   */
  float at(float x, float y, float z);
}
