package fieldbook.paint;

import fieldbook.base.Colors;
import fieldbook.base.Picture;
import fieldbook.base.Workers;
import fieldbook.field.Field;
import fieldbook.mesh.Contours;
import fieldbook.mesh.MarchingSquares;
import java.util.Arrays;

/** Draws a field as a map does hills: lines at several levels, the threshold's the boldest. */
final class ContourMap {
  /** As multiples of the threshold. */
  private static final float[] LEVELS = {0.25f, 0.35f, 0.5f, 0.7f, 1.5f, 2.4f, 4, 8, 1};

  final MarchingSquares squares = new MarchingSquares();
  private final Contours lines = new Contours();

  /** Returns the number of samples taken. */
  int paint(
      Field field,
      float threshold,
      float cell,
      float zoom,
      int density,
      Picture picture,
      Workers workers) {
    int samples =
        squares.sample(
            field, (float) picture.width() / density, (float) picture.height() / density, cell);
    Arrays.fill(picture.pixels(), Shading.NIGHT);
    float weight = zoom * density;
    if (cell >= 8 * zoom) {
      dots(threshold, cell * density, weight, picture);
    }
    for (float level : LEVELS) {
      workers.checkpoint();
      squares.trace(threshold * level, lines);
      int color = level == 1 ? 0xffffffff : Shading.heat(0.2f + 0.8f * level / (level + 1));
      float half = (level == 1 ? 1.4f : 0.75f) * weight;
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
  private void dots(float threshold, float gap, float weight, Picture picture) {
    for (int j = 0; j * gap < picture.height() - 1; j++) {
      for (int i = 0; i * gap < picture.width() - 1; i++) {
        boolean inside = squares.corner(i, j, 0) > threshold;
        int color = inside ? 0xffa8704a : 0xff2b2547;
        // The samples of a coarse grid are what one is meant to look at.
        float coarse = Math.max(0, Math.min(1, (gap / weight - 12) / 24));
        int bold = inside ? 0xffffb53d : 0xff5cb8ff;
        stroke(
            picture,
            i * gap,
            j * gap,
            i * gap,
            j * gap,
            (0.9f + 3.6f * coarse) * weight,
            Colors.mix(color, bold, coarse));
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
          pixels[at] = Colors.mix(pixels[at], color, cover);
        }
      }
    }
  }
}
