package fieldbook.internal.host.export;

import fieldbook.internal.output.gl.Tile;
import org.jspecify.annotations.Nullable;

/**
 * What a canvas with no window must be able to give.
 *
 * @param density real pixels along each of the sketch's
 * @param lines whether the drawing is kept for an SVG
 * @param mayTile whether a large OpenGL picture may come in parts, each from a run of its own
 * @param tile the part that this run draws
 */
public record CanvasRequirements(
    boolean clear, int density, boolean lines, boolean mayTile, @Nullable Tile tile) {
  public static final CanvasRequirements USUAL =
      new CanvasRequirements(false, 1, false, false, null);

  public CanvasRequirements of(Tile part) {
    return new CanvasRequirements(clear, density, lines, mayTile, part);
  }
}
