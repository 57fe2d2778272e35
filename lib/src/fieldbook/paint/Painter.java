package fieldbook.paint;

import fieldbook.base.Picture;
import fieldbook.field.Field;

/**
 * Paints a 2D field. A pixel is inside when the field at its whole coordinates exceeds the
 * threshold.
 *
 * <p>Get one from {@code stage.painter()}.
 */
public interface Painter {

  /** Sets the size of marching squares' cells, for {@link Look#CONTOURS}. */
  Painter cell(float size);

  /** Paints by the fastest method. The next call paints over the same picture. */
  Picture paint(Field field, float threshold, Look look);

  /** Returns the picture, which the next call paints over. */
  Picture paint(Field field, float threshold, Look look, Scan scan);
}
