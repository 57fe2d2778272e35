package fieldbook.lesson;

import fieldbook.base.Words;
import fieldbook.stage.Tool;
import fieldbook.stage.panel.Cards;
import fieldbook.stage.panel.Ink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The inspector's card, built from the top down. */
final class Readout {
  static final float WIDTH = 236;
  static final float LEFT = 12;
  static final float RIGHT = WIDTH - 12;
  private static final float LINE = 18;

  /** A curve to plot, from 0 to 1 across. */
  record Curve(DoubleUnaryOperator height, float weight, int color) {}

  private final List<Consumer<Ink>> parts = new ArrayList<>();
  private float height = 8;

  /** Adds something so tall, to be drawn with its top at the y that it is given. */
  void add(float tall, BiConsumer<Ink, Float> part) {
    float top = height;
    parts.add(ink -> part.accept(ink, top));
    height += tall;
  }

  void title(String text) {
    add(
        24,
        (ink, y) ->
            ink.text(Ink.fit(text, Ink.TITLE, RIGHT - LEFT), LEFT, y + 11, Ink.TITLE, Ink.TEXT));
  }

  void note(String text) {
    Ink.wrap(text, Ink.PLAIN, RIGHT - LEFT)
        .forEach(
            line -> add(LINE - 1, (ink, y) -> ink.text(line, LEFT, y + 9, Ink.PLAIN, Ink.DIM)));
  }

  void row(String name, String value, int color) {
    add(
        LINE,
        (ink, y) -> {
          ink.text(
              Ink.fit(name, Ink.BOLD, RIGHT - LEFT - Ink.width(value, Ink.PLAIN) - 6),
              LEFT,
              y + 9,
              Ink.BOLD,
              color);
          ink.right(value, RIGHT, y + 9, Ink.PLAIN, Ink.TEXT);
        });
  }

  void bar(String name, double share, String value, int color) {
    add(
        LINE,
        (ink, y) -> {
          ink.text(name, LEFT, y + 9, Ink.PLAIN, Ink.TEXT);
          ink.box(LEFT + 58, y + 4, 2 + 96 * (float) Math.min(1, Math.abs(share)), 10, 2, color);
          ink.right(value, RIGHT, y + 9, Ink.PLAIN, Ink.TEXT);
        });
  }

  /**
   * The four largest of some shares, as bars, and the rest as one. Returns which those four are.
   */
  List<Integer> shares(String kind, double[] shares, IntUnaryOperator color) {
    List<Integer> order =
        IntStream.range(0, shares.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -Math.abs(shares[i])))
            .toList();
    double total = Arrays.stream(shares).map(Math::abs).sum();
    List<Integer> largest = order.subList(0, Math.min(4, order.size()));
    largest.forEach(
        i -> bar(kind + " " + (i + 1), shares[i] / total, number(shares[i]), color.applyAsInt(i)));
    if (order.size() > largest.size()) {
      double rest = order.stream().skip(largest.size()).mapToDouble(i -> shares[i]).sum();
      bar(order.size() - largest.size() + " more", rest / total, number(rest), Ink.DIM);
    }
    return largest;
  }

  /** Plots curves from {@code low} to {@code high}, with a line down it at {@code cursor}. */
  void plot(String caption, double low, double high, double cursor, Curve... curves) {
    float tall = 62;
    int points = (int) (RIGHT - LEFT);
    add(4, (ink, y) -> {});
    note(caption);
    add(
        tall + 4,
        (ink, y) -> {
          ink.box(LEFT, y + 2, points, tall, 3, Ink.WELL);
          for (Curve curve : curves) {
            float[] path = new float[2 * points + 2];
            for (int i = 0; i <= points; i++) {
              double share =
                  (curve.height().applyAsDouble((double) i / points) - low) / (high - low);
              path[2 * i] = LEFT + i;
              path[2 * i + 1] =
                  y + tall - (tall - 4) * (float) (share > 0 ? Math.min(1, share) : 0);
            }
            ink.path(path, curve.weight(), curve.color());
          }
          if (cursor >= 0) {
            ink.line(
                LEFT + points * (float) cursor,
                y + 2,
                LEFT + points * (float) cursor,
                y + 2 + tall,
                1.5f,
                Ink.TEXT);
          }
        });
  }

  static String number(double value) {
    return Math.abs(value) >= 1e5
        ? "huge"
        : Math.abs(value) < 5e-5 ? "0" : Words.number(value, Math.abs(value) >= 1000 ? 5 : 3);
  }

  void draw(Cards cards, Tool.Room room) {
    float tall = Math.min(height + 8, room.bottom() + 34 - room.top());
    cards.card(
        "readout",
        room.right() - WIDTH,
        room.top(),
        WIDTH,
        tall,
        ink -> parts.forEach(part -> part.accept(ink)));
  }
}
