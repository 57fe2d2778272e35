package fieldbook.internal.controls.panel;

import fieldbook.effect.Pen;
import fieldbook.internal.engine.base.LineDrawing;
import fieldbook.internal.engine.files.Assets;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;

/** Text and simple shapes in the house style. No meaning rests on red against green. */
public final class CardPainter implements Pen {
  public static final int PAPER = 0xf014141f;
  public static final int WELL = 0xff2a2a3c;
  public static final int HOVER = 0xff3a3a52;

  public static final int DEEP_BLUE = 0xff2f62b4;

  public static final Font PLAIN = load("Inter-Regular.otf");
  public static final Font BOLD = load("Inter-SemiBold.otf");
  public static final Font TITLE = BOLD.deriveFont(15f);
  public static final Font BODY = PLAIN.deriveFont(14f);
  public static final Font CODE = load("JetBrainsMono-Regular.ttf");

  private static final FontRenderContext MEASURE = new FontRenderContext(null, true, true);

  private final Graphics2D g;

  /** Hears of all the shapes and text too, while a card is being turned into SVG. */
  private @Nullable CardSvg svg;

  CardPainter(Graphics2D g) {
    this.g = g;
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
  }

  /** Paints a little of everything, out of sight, since Java is slow to paint the first time. */
  public static void warmUp() {
    Graphics2D g = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB_PRE).createGraphics();
    CardPainter ink = new CardPainter(g);
    ink.box(0, 0, 16, 16, 4, PAPER);
    ink.frame(0, 0, 16, 16, 4, 1, WELL);
    ink.text("0123456789 abcdefghijklmnopqrstuvwxyz", 0, 8, PLAIN, TEXT);
    ink.text("abcdefghijklmnopqrstuvwxyz", 0, 8, BOLD, TEXT);
    g.dispose();
  }

  /** Draws straight onto a JAVA2D canvas, in its own units. */
  public static void on(PGraphics canvas, Consumer<CardPainter> paint) {
    on((Graphics2D) canvas.getNative(), paint);
  }

  /** The same on any surface of Java's, such as a Swing component's. */
  public static void on(Graphics2D surface, Consumer<CardPainter> paint) {
    Graphics2D g = (Graphics2D) surface.create();
    paint.accept(new CardPainter(g));
    g.dispose();
  }

  /** The shapes and the text of a drawing of some size, as an element of a web page. */
  public static String toSvg(float width, float height, Consumer<CardPainter> paint) {
    Graphics2D g = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB).createGraphics();
    CardPainter ink = new CardPainter(g);
    CardSvg svg = new CardSvg();
    ink.svg = svg;
    paint.accept(ink);
    g.dispose();
    return svg.element(width, height);
  }

  /** Draws with the origin moved to a place. */
  public void at(float x, float y, Consumer<? super CardPainter> paint) {
    g.translate(x, y);
    paint.accept(this);
    g.translate(-x, -y);
  }

  /** Lets another library draw, with the origin moved to a place. */
  public void graphics(float x, float y, Consumer<Graphics2D> paint) {
    Graphics2D moved = (Graphics2D) g.create();
    moved.translate(x, y);
    paint.accept(moved);
    moved.dispose();
  }

  private static Font load(String name) {
    return Assets.font(name).deriveFont(12.5f);
  }

  /** Our fonts hold Latin, Greek and Cyrillic. Other scripts come from the system's. */
  private static Font covering(Font font, String text) {
    return font.canDisplayUpTo(text) < 0 ? font : new Font(Font.DIALOG, Font.PLAIN, font.getSize());
  }

  public static float width(String text, Font font) {
    return (float) covering(font, text).getStringBounds(text, MEASURE).getWidth();
  }

  /** The text, cut short with an ellipsis if it is wider than this. */
  public static String fit(String text, Font font, float room) {
    int end = Math.min(text.length(), 400);
    if (end == text.length() && width(text, font) <= room) {
      return text;
    }
    while (end > 0 && width(text.substring(0, end) + "…", font) > room) {
      end--;
    }
    return text.substring(0, end) + "…";
  }

  /** The text broken at spaces into lines no wider than this. */
  public static List<String> wrap(String text, Font font, float room) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.lines().toList()) {
      String line = "";
      for (String word : paragraph.strip().split(" +", -1)) {
        if (!line.isEmpty() && width(line + " " + word, font) > room) {
          lines.add(fit(line, font, room));
          line = "";
        }
        line = line.isEmpty() ? word : line + " " + word;
      }
      lines.add(fit(line, font, room));
    }
    return lines;
  }

  /** Writes from x, centred on the line y, and returns where the text ends. */
  public float text(String text, float x, float y, Font font, int color) {
    g.setFont(covering(font, text));
    g.setColor(new Color(color, true));
    float baseline = y + 0.36f * font.getSize2D();
    g.drawString(text, x, baseline);
    if (svg != null) {
      svg.text(text, x, baseline, g.getTransform(), font, color);
    }
    return x + width(text, font);
  }

  public void right(String text, float x, float y, Font font, int color) {
    text(text, x - width(text, font), y, font, color);
  }

  public void centred(String text, float x, float y, Font font, int color) {
    text(text, x - width(text, font) / 2, y, font, color);
  }

  /** A field that is being typed in, 30 high, with as much of the end of its text as fits. */
  public void textField(String typed, float x, float y, float width) {
    String tail = typed;
    while (width(tail, BODY) > width - 20 && !tail.isEmpty()) {
      tail = tail.substring(1);
    }
    box(x, y, width, 30, 5, WELL);
    box(text(tail, x + 8, y + 15, BODY, TEXT) + 1, y + 6, 2, 18, 0, AMBER);
  }

  @Override
  public void tag(String text, float x, float y, int color) {
    float wide = width(text, BOLD) + 8;
    box(x - wide / 2, y - 9, wide, 18, 5, PAPER);
    centred(text, x, y, BOLD, color);
  }

  @Override
  public void box(float x, float y, float width, float height, float radius, int color) {
    fill(new RoundRectangle2D.Float(x, y, width, height, 2 * radius, 2 * radius), color);
  }

  public void frame(
      float x, float y, float width, float height, float radius, float weight, int color) {
    stroke(new RoundRectangle2D.Float(x, y, width, height, 2 * radius, 2 * radius), weight, color);
  }

  @Override
  public void dot(float x, float y, float radius, int color) {
    fill(new Ellipse2D.Float(x - radius, y - radius, 2 * radius, 2 * radius), color);
  }

  public void ring(float x, float y, float radius, float weight, int color) {
    stroke(new Ellipse2D.Float(x - radius, y - radius, 2 * radius, 2 * radius), weight, color);
  }

  @Override
  public void line(float x0, float y0, float x1, float y1, float weight, int color) {
    stroke(new Line2D.Float(x0, y0, x1, y1), weight, color);
  }

  public void arrow(float x0, float y0, float x1, float y1, float weight, int color) {
    double angle = Math.atan2(y1 - y0, x1 - x0);
    line(x0, y0, x1, y1, weight, color);
    for (double barb : new double[] {angle + 0.5, angle - 0.5}) {
      line(
          x1,
          y1,
          x1 - 3 * weight * (float) Math.cos(barb),
          y1 - 3 * weight * (float) Math.sin(barb),
          weight,
          color);
    }
  }

  @Override
  public void path(float[] points, float weight, int color) {
    stroke(through(points), weight, color);
  }

  @Override
  public void polygon(float[] points, int color) {
    fill(through(points), color);
  }

  public void image(
      BufferedImage image, float x, float y, float width, float height, float radius) {
    Graphics2D clipped = (Graphics2D) g.create();
    clipped.clip(new RoundRectangle2D.Float(x, y, width, height, 2 * radius, 2 * radius));
    clipped.drawImage(
        image, Math.round(x), Math.round(y), Math.round(width), Math.round(height), null);
    clipped.dispose();
  }

  private static Shape through(float[] points) {
    Path2D.Float path = new Path2D.Float();
    path.moveTo(points[0], points[1]);
    for (int i = 2; i < points.length; i += 2) {
      path.lineTo(points[i], points[i + 1]);
    }
    return path;
  }

  private void fill(Shape shape, int color) {
    g.setColor(new Color(color, true));
    g.fill(shape);
    if (svg != null) {
      svg.shape(shape, g.getTransform(), 0, color);
    }
  }

  private void stroke(Shape shape, float weight, int color) {
    g.setColor(new Color(color, true));
    g.setStroke(new BasicStroke(weight, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(shape);
    if (svg != null) {
      svg.shape(shape, g.getTransform(), weight, color);
    }
  }

  /** Draws all that follows so many times as large. */
  public CardPainter zoomed(float zoom) {
    g.scale(zoom, zoom);
    return this;
  }

  /** The shapes of a {@link #tag}. */
  public static LineDrawing tagLines(String text, float x, float y, float zoom) {
    float wide = width(text, BOLD);
    AffineTransform place = new AffineTransform(zoom, 0, 0, zoom, x, y);
    return plotter -> {
      plotter.layer("label", PAPER, 0);
      plotter.add(
          place.createTransformedShape(
              new RoundRectangle2D.Float(-wide / 2 - 4, -9, wide + 8, 18, 10, 10)));
      plotter.layer("label text", TEXT, 0);
      plotter.add(
          place.createTransformedShape(
              BOLD.createGlyphVector(MEASURE, text)
                  .getOutline(-wide / 2, 0.36f * BOLD.getSize2D())));
    };
  }
}
