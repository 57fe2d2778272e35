package fieldbook.paint;

import fieldbook.base.Picture;
import fieldbook.base.Swatches;

/**
 * Points of light whose glows add up. Get them from {@code stage.lights()}.
 *
 * <p>Each light gives a pixel floor(2 · energy · scale / d), where d is the distance in computed
 * pixels. The sum for all the lights picks the pixel's colour.
 */
public interface Lights {

  /** Removes every light. Call it at the start of {@code draw()}. */
  void clear();

  /**
   * Adds a light.
   *
   * @param x its place in the window's pixels, which may be outside the window
   * @param y its place in the window's pixels, which may be outside the window
   */
  void add(float x, float y);

  /**
   * Works out the picture, and returns it for {@code stage.show}. The next call paints over the
   * same picture.
   *
   * @param energy how bright each light is, usually 1,000 to 30,000
   * @param scale the share of the window's width that is computed, up to 1; a smaller one is faster
   *     and softer
   * @param ramp the colours from no light up to a sum of {@link Ramp#LENGTH}: a {@link Ramp}, or
   *     your own
   * @param method how to work it out, usually {@code Ladder.FAST}
   */
  Picture paint(double energy, double scale, Swatches ramp, Ladder method);

  /** Returns how many lights there are. */
  int size();
}
