package fieldbook.stage.draw;

import fieldbook.base.Internal;
import fieldbook.base.Linework;
import org.jspecify.annotations.Nullable;

/**
 * A canvas that keeps its drawing as lines, and so must hear of what goes straight into its pixels.
 */
@Internal
public interface Tracing {
  /**
   * The canvas has just been filled with a picture, which these lines make up; null if no lines do.
   */
  void filled(@Nullable Linework lines);

  /** These lines have just been drawn over it. */
  void added(Linework lines);
}
