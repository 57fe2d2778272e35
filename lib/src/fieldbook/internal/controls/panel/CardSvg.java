package fieldbook.internal.controls.panel;

import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.util.Locale;

/** What a {@link CardPainter} draws, as SVG for a web page. Text stays text, at its own size. */
final class CardSvg {
  /** SVG's letter for each of PathIterator's kinds of segment, and the points that it takes. */
  private static final String COMMANDS = "MLQCZ";

  private static final int[] POINTS = {1, 1, 2, 3, 0};

  private final StringBuilder out = new StringBuilder();

  /** A weight of 0 fills the shape. */
  void shape(Shape shape, AffineTransform place, float weight, int color) {
    out.append("<path d=\"");
    float[] points = new float[6];
    for (PathIterator path = shape.getPathIterator(place); !path.isDone(); path.next()) {
      int kind = path.currentSegment(points);
      out.append(COMMANDS.charAt(kind));
      for (int i = 0; i < 2 * POINTS[kind]; i++) {
        out.append(i == 0 ? "" : " ").append(number(points[i]));
      }
    }
    out.append(
        weight == 0
            ? "\" fill=\"%s\"/>".formatted(color(color))
            : "\" fill=\"none\" stroke=\"%s\" stroke-width=\"%s\"/>"
                .formatted(color(color), number(weight * place.getScaleX())));
  }

  void text(String text, float x, float baseline, AffineTransform place, Font font, int color) {
    Point2D at = place.transform(new Point2D.Float(x, baseline), null);
    out.append(
        "<text x=\"%s\" y=\"%s\" font-size=\"%s\" font-weight=\"%s\" fill=\"%s\">%s</text>"
            .formatted(
                number(at.getX()),
                number(at.getY()),
                number(font.getSize2D() * place.getScaleX()),
                font.getPSName().contains("Bold") ? "600" : "400",
                color(color),
                text.replace("&", "&amp;").replace("<", "&lt;")));
  }

  String element(float width, float height) {
    return "<svg width=\"%1$s\" height=\"%2$s\" viewBox=\"0 0 %1$s %2$s\">%3$s</svg>"
        .formatted(number(width), number(height), out);
  }

  private static String number(double value) {
    return Double.isFinite(value)
        ? String.valueOf(Math.round(10 * value) / 10.0).replaceFirst("\\.0$", "")
        : "0";
  }

  /** CSS has the alpha last. */
  private static String color(int argb) {
    return String.format(Locale.ROOT, "#%08x", Integer.rotateLeft(argb, 8));
  }
}
