package fieldbook.lesson;

import fieldbook.stage.panel.Cards;
import fieldbook.stage.panel.Ink;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import processing.core.PVector;

/** Lines and tags to go over the scene, given in the window's pixels. */
final class Marks {
  private static final int OUTLINE = 0xb0000000;

  private final List<Consumer<Ink>> marks = new ArrayList<>();
  private final List<Rectangle2D> patches = new ArrayList<>();
  private final float scale;

  Marks(float scale) {
    this.scale = scale;
  }

  /** Each line has a dark edge, so that it shows on any picture. */
  void line(PVector from, PVector to, float weight, int color) {
    marks.add(
        ink -> {
          ink.line(
              from.x / scale, from.y / scale, to.x / scale, to.y / scale, weight + 1.5f, OUTLINE);
          ink.line(from.x / scale, from.y / scale, to.x / scale, to.y / scale, weight, color);
        });
  }

  void arrow(PVector from, PVector to, float weight, int color) {
    marks.add(
        ink ->
            ink.arrow(from.x / scale, from.y / scale, to.x / scale, to.y / scale, weight, color));
  }

  void ring(PVector at, float radius, int color) {
    marks.add(
        ink -> {
          ink.ring(at.x / scale, at.y / scale, radius, 4, OUTLINE);
          ink.ring(at.x / scale, at.y / scale, radius, 2, color);
        });
  }

  /** A tag moves down until it is clear of the earlier ones. */
  void tag(String text, PVector at, int color) {
    float wide = Ink.width(text, Ink.BOLD) + 8;
    Rectangle2D.Float patch =
        new Rectangle2D.Float(at.x / scale - wide / 2, at.y / scale, wide, 18);
    while (patches.stream().anyMatch(patch::intersects)) {
      patch.y += 2;
    }
    patches.add(patch);
    marks.add(ink -> ink.tag(text, at.x / scale, patch.y, color));
  }

  float scale() {
    return scale;
  }

  void draw(Cards cards) {
    cards.clear(
        "marks",
        0,
        0,
        cards.width(),
        cards.height(),
        ink -> marks.forEach(mark -> mark.accept(ink)));
  }
}
