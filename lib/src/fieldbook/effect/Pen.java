package fieldbook.effect;

/**
 * Draws a figure of your own on the inspector's card. {@link Inspection#figure} hands you one. Its
 * x runs from 0 to {@link #WIDTH}, and its y runs down from 0.
 *
 * <p>Its four colours are those of the rest of the window. People who cannot tell red from green
 * can tell them apart.
 */
public interface Pen {
  /** Near white, for text. */
  int TEXT = 0xfff4f3fa;

  /** Grey, for what matters less. */
  int DIM = 0xffb4b2c8;

  /** Light blue. */
  int BLUE = 0xff5cb8ff;

  /** Orange yellow, for what matters most. */
  int AMBER = 0xffffb53d;

  /** The width of a figure, which is 212. */
  float WIDTH = 212;

  /**
   * Fills a rectangle.
   *
   * @param x its top left corner
   * @param y its top left corner
   * @param width its size
   * @param height its size
   * @param radius how round its corners are; 0 for sharp ones
   * @param color written as 0xAARRGGBB
   */
  void box(float x, float y, float width, float height, float radius, int color);

  /**
   * Fills a circle.
   *
   * @param x its centre
   * @param y its centre
   * @param radius half of its width
   * @param color written as 0xAARRGGBB
   */
  void dot(float x, float y, float radius, int color);

  /**
   * Draws a line.
   *
   * @param x0 one end
   * @param y0 one end
   * @param x1 the other end
   * @param y1 the other end
   * @param weight its thickness
   * @param color written as 0xAARRGGBB
   */
  void line(float x0, float y0, float x1, float y1, float weight, int color);

  /**
   * Draws a line through several points.
   *
   * @param points the x and the y of each point in turn
   * @param weight its thickness
   * @param color written as 0xAARRGGBB
   */
  void path(float[] points, float weight, int color);

  /**
   * Fills a shape with straight sides.
   *
   * @param points the x and the y of each corner in turn
   * @param color written as 0xAARRGGBB
   */
  void polygon(float[] points, int color);

  /**
   * Writes a word on a dark patch, so that it can be read over anything.
   *
   * @param text the word
   * @param x its middle
   * @param y its middle
   * @param color written as 0xAARRGGBB
   */
  void tag(String text, float x, float y, int color);
}
