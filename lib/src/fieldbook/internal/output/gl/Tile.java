package fieldbook.internal.output.gl;

import fieldbook.base.Picture;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The part of a large picture that a small canvas is drawing, in pixels from the bottom left.
 *
 * @param overview what the whole picture held behind each mesh that refracts; the first tile fills
 *     it
 */
public record Tile(int x, int y, int width, int height, boolean whole, List<Picture> overview) {
  /** A canvas that draws one. */
  public interface Holder {
    @Nullable Tile tile();
  }

  /**
   * Glass shows things that lie beyond its own tile, so a first pass squeezes the whole picture
   * into one.
   */
  Picture behind(int nth, Supplier<Picture> read) {
    if (nth >= overview.size()) {
      overview.add(read.get());
    }
    return overview.get(nth);
  }
}
