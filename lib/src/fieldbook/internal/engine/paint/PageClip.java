package fieldbook.internal.engine.paint;

import fieldbook.internal.engine.mesh.Contours;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts closed contours to a page. What is left of each is as few strokes of a pen as can be. */
record PageClip(float width, float height) {
  /**
   * Lines that leave the picture are closed along its border, and those stretches are no contour.
   */
  private static final float MARGIN = 0.01f;

  /** A sample belongs to the middle of its pixel. */
  private static final float MIDDLE = 0.5f;

  List<Path2D> paths(Contours lines) {
    List<Path2D> paths = new ArrayList<>();
    for (int line = 0; line < lines.lineCount(); line++) {
      add(lines, lines.start(line), lines.end(line) - lines.start(line), paths);
    }
    return paths;
  }

  private boolean holds(Contours lines, int point) {
    return lines.x(point) >= MARGIN
        && lines.y(point) >= MARGIN
        && lines.x(point) <= width - MIDDLE
        && lines.y(point) <= height - MIDDLE;
  }

  private void add(Contours lines, int start, int count, List<Path2D> paths) {
    // Starting off the page keeps the stretch that passes the line's first point in one piece.
    int off =
        IntStream.range(0, count).filter(n -> !holds(lines, start + n)).findFirst().orElse(-1);
    Path2D path = null;
    for (int n = 0; n < count; n++) {
      int from = start + (Math.max(off, 0) + n) % count;
      int to = start + (Math.max(off, 0) + n + 1) % count;
      float x = lines.x(from);
      float y = lines.y(from);
      float dx = lines.x(to) - x;
      float dy = lines.y(to) - y;
      float[] span = {0, 1};
      narrow(span, x, dx, width - MIDDLE);
      narrow(span, y, dy, height - MIDDLE);
      if (span[0] < span[1]) {
        if (path == null) {
          path = new Path2D.Float();
          path.moveTo(x + dx * span[0] + MIDDLE, y + dy * span[0] + MIDDLE);
          paths.add(path);
        }
        if (off < 0 && n == count - 1) {
          path.closePath();
        } else {
          path.lineTo(x + dx * span[1] + MIDDLE, y + dy * span[1] + MIDDLE);
        }
      }
      path = holds(lines, to) ? path : null;
    }
  }

  /** Narrows a span of a segment to where it lies on the page along one axis. */
  private static void narrow(float[] span, float from, float way, float most) {
    if (way == 0) {
      span[1] = from < MARGIN || from > most ? -1 : span[1];
    } else {
      span[0] = Math.max(span[0], Math.min((MARGIN - from) / way, (most - from) / way));
      span[1] = Math.min(span[1], Math.max((MARGIN - from) / way, (most - from) / way));
    }
  }
}
