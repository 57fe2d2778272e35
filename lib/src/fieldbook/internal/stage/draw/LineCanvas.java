package fieldbook.internal.stage.draw;

import fieldbook.internal.engine.base.LineDrawing;
import org.jspecify.annotations.Nullable;

/**
 * A canvas that keeps its drawing as lines, and so must hear of what goes straight into its pixels.
 */
public interface LineCanvas {
  /**
   * The canvas has just been filled with a picture, which these lines make up; null if no lines do.
   */
  void filled(@Nullable LineDrawing lines);

  /** These lines have just been drawn over it. */
  void added(LineDrawing lines);
}
