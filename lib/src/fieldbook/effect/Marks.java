package fieldbook.effect;

import processing.core.PVector;

/**
 * Draws lines and words over the picture while the inspector is open. They never appear in a saved
 * picture or a film.
 */
public interface Marks {
  /**
   * Draws a line.
   *
   * @param from its ends: pixels in 2D, and points of the cube in 3D
   * @param to its ends: pixels in 2D, and points of the cube in 3D
   * @param weight its thickness in pixels
   * @param color such as {@code Pen.BLUE}
   */
  void line(PVector from, PVector to, float weight, int color);

  /**
   * Draws an arrow.
   *
   * @param from its tail
   * @param to its tip
   * @param weight its thickness in pixels
   * @param color such as {@code Pen.BLUE}
   */
  void arrow(PVector from, PVector to, float weight, int color);

  /**
   * Draws a ring round a point.
   *
   * @param at the point
   * @param radius in pixels
   * @param color such as {@code Pen.BLUE}
   */
  void ring(PVector at, float radius, int color);

  /**
   * Writes a word on a dark patch.
   *
   * @param text the word
   * @param at its middle
   * @param color such as {@code Pen.BLUE}
   */
  void tag(String text, PVector at, int color);

  /** The same, thin and white. */
  default void line(PVector from, PVector to) {
    line(from, to, 1.5f, Pen.TEXT);
  }

  /** The same, in amber. */
  default void arrow(PVector from, PVector to) {
    arrow(from, to, 3, Pen.AMBER);
  }

  /** The same, small and amber. */
  default void ring(PVector at) {
    ring(at, 9, Pen.AMBER);
  }

  /** The same, in white. */
  default void tag(String text, PVector at) {
    tag(text, at, Pen.TEXT);
  }
}
