package fieldbook.internal.teaching.lesson;

import fieldbook.effect.Marks;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.controls.panel.PictureLabel;
import fieldbook.internal.controls.panel.Room;
import fieldbook.internal.window.ui.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import processing.core.PVector;

/** Collects marks to go over the picture. */
final class MarkCollector {
  private static final int OUTLINE = 0xb0000000;

  /**
   * A mark between two places in the picture's pixels, which is drawn once they are known in units.
   */
  private record Mark(
      PVector from, PVector to, BiFunction<PVector, PVector, Consumer<CardPainter>> paint) {}

  private final List<Mark> marks = new ArrayList<>();
  private final List<PictureLabel> tags = new ArrayList<>();
  private final int width;
  private final int height;

  /** The picture is so many pixels wide and high. */
  MarkCollector(int width, int height) {
    this.width = width;
    this.height = height;
  }

  /** A z below 0 is behind the eye. */
  private static boolean isSeen(PVector at) {
    return at.z >= 0 && Float.isFinite(at.x + at.y);
  }

  /** Marks whose places {@code toWindow} takes to the picture's pixels. */
  Marks through(UnaryOperator<PVector> toWindow) {
    return new Marks() {
      private void add(
          PVector from, PVector to, BiFunction<PVector, PVector, Consumer<CardPainter>> paint) {
        Mark mark = new Mark(toWindow.apply(from), toWindow.apply(to), paint);
        if (isSeen(mark.from()) && isSeen(mark.to())) {
          marks.add(mark);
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
        Optional.of(toWindow.apply(at))
            .filter(MarkCollector::isSeen)
            .ifPresent(
                place ->
                    tags.add(new PictureLabel(text, place.x / width, place.y / height, 1, color)));
      }
    };
  }

  void addTo(Board board) {
    board.tags().addAll(tags);
    if (!marks.isEmpty()) {
      board.setMarks(this::paint);
    }
  }

  private void paint(CardPainter ink, Room picture) {
    float zoom = picture.width() / width;
    for (Mark mark : marks) {
      mark.paint()
          .apply(PVector.mult(mark.from(), zoom), PVector.mult(mark.to(), zoom))
          .accept(ink);
    }
  }
}
