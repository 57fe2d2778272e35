package fieldbook.effect;

/** Draws a figure on the inspector's card. Colours are 0xAARRGGBB. */
public interface Pen {
  /** The house colours. No meaning rests on red against green. */
  int TEXT = 0xfff4f3fa;

  int DIM = 0xffb4b2c8;
  int BLUE = 0xff5cb8ff;
  int AMBER = 0xffffb53d;

  /** A figure's x runs from 0 to this. */
  float WIDTH = 212;

  void box(float x, float y, float width, float height, float radius, int color);

  void dot(float x, float y, float radius, int color);

  void line(float x0, float y0, float x1, float y1, float weight, int color);

  /** A line through points given as x and y in turn. */
  void path(float[] points, float weight, int color);

  void polygon(float[] points, int color);

  /** Centred text on a patch of its own, legible over anything. */
  void tag(String text, float x, float y, int color);
}
