package fieldbook.internal.teaching.lesson;

import fieldbook.effect.Inspection;
import fieldbook.effect.Marks;
import fieldbook.effect.Mouse;
import fieldbook.effect.Pen;
import fieldbook.internal.controls.panel.Card;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.controls.panel.Layout;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.TriggerSetting;
import fieldbook.internal.stage.run.Measures;
import fieldbook.internal.stage.run.Viewport;
import fieldbook.internal.window.ui.Board;
import fieldbook.param.Param;
import fieldbook.param.Trigger;
import java.awt.Font;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import processing.core.PApplet;
import processing.core.PVector;
import processing.data.FloatList;

/** One frame of the inspector: its card, built from the top down, and its marks. */
final class InspectorCard implements Inspection {
  private static final float LEFT = 12;
  private static final float RIGHT = LEFT + Pen.WIDTH;
  private static final float WIDTH = RIGHT + LEFT;
  private static final float LINE = 18;

  /** The sliders and buttons that this frame has asked for. */
  final List<AbstractSetting<?>> controls = new ArrayList<>();

  private final Viewport viewport;
  private final float scale;
  private final boolean inWindow;
  private final Predicate<String> overlays;
  private final List<AbstractSetting<?>> earlier;
  private final MarkCollector marker;
  private final Marks marks;
  private final List<Consumer<CardPainter>> parts = new ArrayList<>();
  private float height = 8;

  /**
   * @param scale the picture's pixels in one of the cards' units
   * @param inWindow false for a still, where a note cannot ask for a click
   * @param earlier the last frame's controls, which keep their values
   */
  InspectorCard(
      Viewport viewport,
      float scale,
      boolean inWindow,
      Predicate<String> overlays,
      List<AbstractSetting<?>> earlier) {
    this.viewport = viewport;
    this.scale = scale;
    this.inWindow = inWindow;
    this.overlays = overlays;
    this.earlier = earlier;
    marker = new MarkCollector(viewport.width(), viewport.height());
    marks =
        viewport.is3D()
            ? marker.through(at -> viewport.projection().toWindow(at.x, at.y, at.z))
            : window();
  }

  @Override
  public Mouse pointer() {
    return viewport.restingMouse();
  }

  @Override
  public boolean shows(String overlay) {
    return overlays.test(overlay);
  }

  @Override
  public Marks window() {
    return marker.through(at -> new PVector(at.x, at.y));
  }

  @Override
  public float scale() {
    return scale;
  }

  @Override
  public Param slider(String name, float initial, float low, float high) {
    NumberSetting slider =
        earlier.stream()
            .flatMap(
                control ->
                    control instanceof NumberSetting old && old.name().equals(name)
                        ? Stream.of(old)
                        : Stream.empty())
            .findFirst()
            .orElseGet(() -> new NumberSetting(name, initial).group(Layout.TOOL_GROUP));
    controls.add(slider.range(low, high));
    return slider;
  }

  @Override
  public Trigger button(String name, Runnable action) {
    TriggerSetting button = new TriggerSetting(name, action).group(Layout.TOOL_GROUP);
    controls.add(button);
    return button;
  }

  @Override
  public void line(PVector from, PVector to, float weight, int color) {
    marks.line(from, to, weight, color);
  }

  @Override
  public void arrow(PVector from, PVector to, float weight, int color) {
    marks.arrow(from, to, weight, color);
  }

  @Override
  public void ring(PVector at, float radius, int color) {
    marks.ring(at, radius, color);
  }

  @Override
  public void tag(String text, PVector at, int color) {
    marks.tag(text, at, color);
  }

  /** Adds something so tall, to be drawn with its top at the y that it is given. */
  private void add(float tall, BiConsumer<CardPainter, Float> part) {
    float top = height;
    parts.add(ink -> part.accept(ink, top));
    height += tall;
  }

  @Override
  public void figure(float tall, Consumer<Pen> paint) {
    add(tall, (ink, y) -> ink.at(LEFT, y, paint));
  }

  @Override
  public void cells(float[][] values) {
    int columns = values.length;
    int rows = values[0].length;
    float gap = 2f / (Math.max(columns, rows) - 1);
    boolean solid = viewport.is3D();
    PVector size =
        solid
            ? new PVector(gap, gap)
            : new PVector((float) viewport.width() / columns, (float) viewport.height() / rows);
    PVector first =
        solid ? new PVector(columns - 1, rows - 1).mult(-gap / 2) : PVector.div(size, 2);
    PVector at = pointer().point();
    int x = PApplet.constrain(Math.round((at.x - first.x) / size.x), 0, columns - 1);
    int y = PApplet.constrain(Math.round((at.y - first.y) / size.y), 0, rows - 1);
    title("Cell (" + x + ", " + y + ")");
    cells(values, x, y);
    ring(first.add(x * size.x, y * size.y, solid ? values[x][y] : 0));
  }

  @Override
  public void cells(float[][] values, int x, int y) {
    float wide = Pen.WIDTH / 3;
    for (int row = -1; row <= 1; row++) {
      int j = y + (viewport.is3D() ? -row : row); // In 3D, y runs up.
      add(
          32,
          (ink, top) -> {
            for (int i = x - 1; i <= x + 1; i++) {
              float left = LEFT + (i - x + 1) * wide;
              if (i >= 0 && i < values.length && j >= 0 && j < values[i].length) {
                ink.box(
                    left + 1,
                    top + 1,
                    wide - 2,
                    30,
                    4,
                    i == x && j == y ? CardPainter.DEEP_BLUE : CardPainter.WELL);
                ink.centred(
                    Math.abs(values[i][j]) < 1e-7 ? "0" : Words.brief(values[i][j]),
                    left + wide / 2,
                    top + 16,
                    CardPainter.PLAIN,
                    i == x || j == y ? CardPainter.TEXT : CardPainter.DIM);
              }
            }
          });
    }
    add(4, (ink, top) -> {});
  }

  @Override
  public void title(String text) {
    boolean fits = CardPainter.width(text, CardPainter.TITLE) <= RIGHT - LEFT;
    Font font = fits ? CardPainter.TITLE : CardPainter.BOLD;
    String shown = CardPainter.fit(text, font, RIGHT - LEFT);
    add(24, (ink, y) -> ink.text(shown, LEFT, y + 11, font, CardPainter.TEXT));
  }

  @Override
  public void note(String text) {
    CardPainter.wrap(
            inWindow ? text : PageWording.withoutOrders(text), CardPainter.PLAIN, RIGHT - LEFT)
        .forEach(
            line ->
                add(
                    LINE - 1,
                    (ink, y) -> ink.text(line, LEFT, y + 9, CardPainter.PLAIN, CardPainter.DIM)));
  }

  @Override
  public void row(String name, String value, int color) {
    add(
        LINE,
        (ink, y) -> {
          ink.text(
              CardPainter.fit(
                  name,
                  CardPainter.BOLD,
                  RIGHT - LEFT - CardPainter.width(value, CardPainter.PLAIN) - 6),
              LEFT,
              y + 9,
              CardPainter.BOLD,
              color);
          ink.right(value, RIGHT, y + 9, CardPainter.PLAIN, CardPainter.TEXT);
        });
  }

  @Override
  public void bar(String name, double share, String value, int color) {
    add(
        LINE,
        (ink, y) -> {
          ink.text(name, LEFT, y + 9, CardPainter.PLAIN, CardPainter.TEXT);
          ink.box(LEFT + 58, y + 4, 2 + 96 * (float) Math.min(1, Math.abs(share)), 10, 2, color);
          ink.right(value, RIGHT, y + 9, CardPainter.PLAIN, CardPainter.TEXT);
        });
  }

  @Override
  public void plot(String caption, double low, double high, double cursor, Curve... curves) {
    float tall = 62;
    int points = (int) (RIGHT - LEFT);
    add(4, (ink, y) -> {});
    note(caption);
    add(
        tall + 4,
        (ink, y) -> {
          ink.box(LEFT, y + 2, points, tall, 3, CardPainter.WELL);
          for (Curve curve : curves) {
            // A curve has a gap where it is no number.
            FloatList path = new FloatList();
            for (int i = 0; i <= points + 1; i++) {
              double share =
                  i > points
                      ? Double.NaN
                      : (curve.height().applyAsDouble((double) i / points) - low) / (high - low);
              if (!Double.isNaN(share)) {
                path.append(LEFT + i);
                path.append(y + tall - (tall - 4) * (float) Math.max(0, Math.min(1, share)));
              } else if (path.size() > 0) {
                ink.path(path.toArray(), curve.weight(), curve.color());
                path.clear();
              }
            }
          }
          if (cursor >= 0) {
            ink.line(
                LEFT + points * (float) cursor,
                y + 2,
                LEFT + points * (float) cursor,
                y + 2 + tall,
                1.5f,
                CardPainter.TEXT);
          }
        });
  }

  /** Plots each of the sketch's measures over the last seconds of the clock. */
  void plotMeasures(Measures measures, double now) {
    double end = Math.max(Measures.SPAN, now);
    measures
        .read()
        .forEach(
            (name, value) -> {
              NavigableMap<Double, Double> past = measures.past(name);
              DoubleSummaryStatistics range =
                  past.values().stream()
                      .mapToDouble(Double::doubleValue)
                      .filter(Double::isFinite)
                      .summaryStatistics();
              double low = Math.min(0, range.getMin());
              double high = Math.max(low + Double.MIN_NORMAL, Math.max(0, range.getMax()));
              row(name, value);
              plot(
                  Words.brief(low)
                      + " to "
                      + Words.brief(high == Double.MIN_NORMAL ? 0 : high)
                      + ", over "
                      + Measures.SPAN
                      + " s",
                  low,
                  high + (high - low) / 10,
                  -1,
                  new Curve(
                      across -> between(past, end - Measures.SPAN * (1 - across)),
                      2,
                      CardPainter.AMBER));
            });
  }

  private static double between(NavigableMap<Double, Double> past, double time) {
    Map.Entry<Double, Double> before = past.floorEntry(time);
    Map.Entry<Double, Double> after = past.higherEntry(time);
    return before == null || after == null
        ? Double.NaN
        : before.getValue()
            + (after.getValue() - before.getValue())
                * (time - before.getKey())
                / (after.getKey() - before.getKey());
  }

  /** Adds the marks, and the card with at least some height. Returns the height that it has. */
  float addTo(Board board, float least) {
    marker.addTo(board);
    float tall = parts.isEmpty() ? 0 : Math.max(least, height + 8);
    board.addBeside(
        new Card("inspector", WIDTH, tall, null, ink -> parts.forEach(part -> part.accept(ink))));
    return tall;
  }
}
