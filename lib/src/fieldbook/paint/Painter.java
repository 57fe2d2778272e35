package fieldbook.paint;

import fieldbook.base.Picture;
import fieldbook.field.Field;

/**
 * Turns a 2D field into a picture. A pixel is inside a blob if the field there is above the
 * threshold. Get a painter from {@code stage.painter()}.
 */
public interface Painter {

  /**
   * Sets how fine the lines of {@link Look#CONTOURS} are, and returns this painter.
   *
   * @param size the side of a grid cell in pixels, usually 4 to 40
   */
  Painter cell(float size);

  /**
   * Paints a field by the fastest method, and returns the picture for {@code stage.show}. The next
   * call paints over the same picture.
   *
   * @param field such as {@code balls.field(Falloff.INVERSE_SQUARE)}, or a lambda of the pixel's x
   *     and y
   * @param threshold the field's value at the edge of a blob, usually 1; a lower one makes larger
   *     blobs
   * @param look how to show it, such as {@code Look.LAVA}
   */
  Picture paint(Field field, float threshold, Look look);

  /**
   * The same, by a method that you choose.
   *
   * @param scan which method to use
   */
  Picture paint(Field field, float threshold, Look look, Scan scan);
}
