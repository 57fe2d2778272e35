package fieldbook.internal.engine.paint;

import fieldbook.base.Colors;
import fieldbook.base.Picture;
import fieldbook.base.Swatches;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.LineDrawing;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.mesh.Contours;
import fieldbook.internal.engine.mesh.MarchingSquares;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;

/** Draws a field as a map does hills: lines at several levels, the threshold's the boldest. */
final class ContourMap implements LineDrawing {
  /** As multiples of the threshold. */
  private static final float[] LEVELS = {0.25f, 0.35f, 0.5f, 0.7f, 1.5f, 2.4f, 4, 8, 1};

  final MarchingSquares squares = new MarchingSquares();
  private final Contours lines = new Contours();

  private Background background = Background.NIGHT;
  private Swatches heat = Shading.HEAT;
  private float threshold;
  private float cell;
  private float zoom;
  private float width;
  private float height;

  void colors(Background background, Swatches heat) {
    this.background = background;
    this.heat = heat;
  }

  private int color(float level) {
    return level == 1 ? background.ink : heat.at(0.2f + 0.8f * level / (level + 1));
  }

  private float halfWidth(float level) {
    return (level == 1 ? 1.4f : 0.75f) * zoom;
  }

  /** The samples of a coarse grid are what one is meant to look at, so they grow bold. */
  private float coarseness() {
    return Math.max(0, Math.min(1, (cell / zoom - 12) / 24));
  }

  private boolean hasDots() {
    return cell >= 8 * zoom;
  }

  private float dotRadius() {
    return (0.9f + 3.6f * coarseness()) * zoom;
  }

  private int dotColor(boolean inside) {
    int faint = inside ? 0xffa8704a : background.isLight() ? 0xffd9d2c4 : 0xff2b2547;
    return Colors.mix(faint, inside ? 0xffffb53d : 0xff5cb8ff, coarseness());
  }

  @Override
  public void plot(Plotter plotter) {
    if (background.color != 0) {
      plotter.layer("background", background.color, 0);
      plotter.add(new Rectangle2D.Float(0, 0, width, height));
    }
    for (boolean inside : hasDots() ? List.of(false, true) : List.<Boolean>of()) {
      plotter.layer(inside ? "samples inside" : "samples outside", dotColor(inside), 0);
      for (int j = 0; j * cell < height - 1; j++) {
        for (int i = 0; i * cell < width - 1; i++) {
          if ((squares.corner(i, j, 0) > threshold) == inside) {
            plotter.add(
                new java.awt.geom.Ellipse2D.Float(
                    i * cell + 0.5f - dotRadius(),
                    j * cell + 0.5f - dotRadius(),
                    2 * dotRadius(),
                    2 * dotRadius()));
          }
        }
      }
    }
    for (float level : LEVELS) {
      plotter.layer(
          "level " + Words.number(threshold * level, 4), color(level), 2 * halfWidth(level));
      squares.trace(threshold * level, lines);
      new PageClip(width, height).paths(lines).forEach(plotter::add);
    }
  }

  /** Returns the number of samples taken. */
  int paint(
      Field field,
      float threshold,
      float cell,
      float zoom,
      int density,
      Picture picture,
      Workers workers) {
    this.threshold = threshold;
    this.cell = cell;
    this.zoom = zoom;
    width = (float) picture.width() / density;
    height = (float) picture.height() / density;
    int samples = squares.sample(field, width, height, cell);
    Arrays.fill(picture.pixels(), background.color);
    if (hasDots()) {
      dots(cell * density, dotRadius() * density, picture);
    }
    for (float level : LEVELS) {
      workers.checkDeadline();
      squares.trace(threshold * level, lines);
      int color = color(level);
      float half = halfWidth(level) * density;
      for (int line = 0; line < lines.lineCount(); line++) {
        for (int to = lines.start(line), from = lines.end(line) - 1;
            to < lines.end(line);
            from = to++) {
          stroke(
              picture,
              lines.x(from) * density,
              lines.y(from) * density,
              lines.x(to) * density,
              lines.y(to) * density,
              half,
              color);
        }
      }
    }
    return samples;
  }

  /** The samples themselves, brighter where they are inside. */
  private void dots(float gap, float radius, Picture picture) {
    for (int j = 0; j * gap < picture.height() - 1; j++) {
      for (int i = 0; i * gap < picture.width() - 1; i++) {
        stroke(
            picture,
            i * gap,
            j * gap,
            i * gap,
            j * gap,
            radius,
            dotColor(squares.corner(i, j, 0) > threshold));
      }
    }
  }

  /** A smooth line: each pixel is covered according to its distance from the segment. */
  private static void stroke(
      Picture picture, float x0, float y0, float x1, float y1, float half, int color) {
    float dx = x1 - x0;
    float dy = y1 - y0;
    float inverse = 1 / (dx * dx + dy * dy + 1e-9f);
    int left = Math.max(0, (int) (Math.min(x0, x1) - half));
    int right = Math.min(picture.width() - 1, (int) (Math.max(x0, x1) + half + 1));
    int bottom = Math.min(picture.height() - 1, (int) (Math.max(y0, y1) + half + 1));
    int[] pixels = picture.pixels();
    for (int y = Math.max(0, (int) (Math.min(y0, y1) - half)); y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        float t = Math.max(0, Math.min(1, ((x - x0) * dx + (y - y0) * dy) * inverse));
        float offX = x - x0 - t * dx;
        float offY = y - y0 - t * dy;
        float cover = half + 0.5f - (float) Math.sqrt(offX * offX + offY * offY);
        if (cover > 0) {
          int at = y * picture.width() + x;
          pixels[at] = Background.mix(pixels[at], color, cover);
        }
      }
    }
  }
}
