package fieldbook.internal.teaching.lesson;

import fieldbook.effect.Marks;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.controls.panel.Cards;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import processing.core.PVector;

/** Collects marks to go over the picture. */
final class MarkCollector {
  private static final int OUTLINE = 0xb0000000;

  private final List<Consumer<CardPainter>> marks = new ArrayList<>();
  private final List<Rectangle2D> patches = new ArrayList<>();
  private final Cards cards;

  MarkCollector(Cards cards) {
    this.cards = cards;
  }

  /** Marks whose places {@code toWindow} takes to the window. A z below 0 is behind the eye. */
  Marks through(UnaryOperator<PVector> toWindow) {
    return new Marks() {
      private void add(
          PVector from, PVector to, BiFunction<PVector, PVector, Consumer<CardPainter>> mark) {
        PVector start = PVector.div(toWindow.apply(from), cards.scale());
        PVector end = PVector.div(toWindow.apply(to), cards.scale());
        if (start.z >= 0 && end.z >= 0 && Float.isFinite(start.x + start.y + end.x + end.y)) {
          marks.add(mark.apply(start, end));
        }
      }

      /** Each line has a dark edge, so that it shows on any picture. */
      @Override
      public void line(PVector from, PVector to, float weight, int color) {
        add(
            from,
            to,
            (a, b) ->
                ink -> {
                  ink.line(a.x, a.y, b.x, b.y, weight + 1.5f, OUTLINE);
                  ink.line(a.x, a.y, b.x, b.y, weight, color);
                });
      }

      @Override
      public void arrow(PVector from, PVector to, float weight, int color) {
        add(from, to, (a, b) -> ink -> ink.arrow(a.x, a.y, b.x, b.y, weight, color));
      }

      @Override
      public void ring(PVector at, float radius, int color) {
        add(
            at,
            at,
            (a, same) ->
                ink -> {
                  ink.ring(a.x, a.y, radius, 4, OUTLINE);
                  ink.ring(a.x, a.y, radius, 2, color);
                });
      }

      @Override
      public void tag(String text, PVector at, int color) {
        add(at, at, (a, same) -> clearTag(text, a, color));
      }
    };
  }

  /** A tag moves down until it is clear of the earlier ones. */
  private Consumer<CardPainter> clearTag(String text, PVector at, int color) {
    float wide = CardPainter.width(text, CardPainter.BOLD) + 8;
    Rectangle2D.Float patch = new Rectangle2D.Float(at.x - wide / 2, at.y, wide, 18);
    while (patch.y < cards.height() && patches.stream().anyMatch(patch::intersects)) {
      patch.y += 2;
    }
    patches.add(patch);
    return ink -> ink.tag(text, at.x, patch.y, color);
  }

  void draw() {
    if (!marks.isEmpty()) {
      cards.clear(
          "marks",
          0,
          0,
          cards.width(),
          cards.height(),
          ink -> marks.forEach(mark -> mark.accept(ink)));
    }
  }
}
