package fieldbook.effect;

import processing.core.PVector;

/** Lines and words over the picture. Weights and radii are in pixels; exports never hold them. */
public interface Marks {
  void line(PVector from, PVector to, float weight, int color);

  void arrow(PVector from, PVector to, float weight, int color);

  void ring(PVector at, float radius, int color);

  void tag(String text, PVector at, int color);

  default void line(PVector from, PVector to) {
    line(from, to, 1.5f, Pen.TEXT);
  }

  default void arrow(PVector from, PVector to) {
    arrow(from, to, 3, Pen.AMBER);
  }

  default void ring(PVector at) {
    ring(at, 9, Pen.AMBER);
  }

  default void tag(String text, PVector at) {
    tag(text, at, Pen.TEXT);
  }
}
