package fieldbook.paint;

import fieldbook.base.Picture;
import fieldbook.base.Swatches;

/**
 * Lights whose energy, floor(2 · energy · scale / d), adds up at each pixel and picks a colour. The
 * picture is computed at {@code scale} times the window's size, and d is in its pixels.
 *
 * <p>Get one from {@code stage.lights()}.
 */
public interface Lights {

  /** Removes every light. */
  void clear();

  /** Adds a light, in window pixels. It may be outside the window. */
  void add(float x, float y);

  /**
   * Returns the picture, which the next call paints over. The colours, a {@link Ramp} or your own,
   * run from no light up to {@link Ramp#LENGTH}.
   */
  Picture paint(double energy, double scale, Swatches ramp, Ladder method);

  /** The number of lights. */
  int size();
}
