package fieldbook.internal.engine.solid;

import com.github.weisj.jsvg.renderer.output.Output;
import com.github.weisj.jsvg.renderer.output.impl.Graphics2DOutput;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints an SVG, and notes the exact shape of each fill and stroke while it does. */
final class SvgOutline extends Graphics2DOutput {
  /** Joining shapes takes time that grows with the square of the number of their curves. */
  private static final int MOST_CURVES = 40_000;

  /** A colour counts as white if its red, green and blue are all above this share. */
  private static final double WHITE = 0.75;

  /** A shape in pixels, with what clips it. White paint takes away, and other paint adds. */
  private record Mark(Shape shape, @Nullable Shape clip, boolean adds) {}

  private final List<Mark> marks;

  SvgOutline(Graphics2D g) {
    this(g, new ArrayList<>());
  }

  private SvgOutline(Graphics2D g, List<Mark> marks) {
    super(g);
    this.marks = marks;
  }

  @Override
  public Output createChild() {
    return new SvgOutline((Graphics2D) graphics().create(), marks);
  }

  @Override
  public void fillShape(Shape shape) {
    super.fillShape(shape);
    note(shape);
  }

  @Override
  public void drawShape(Shape shape) {
    super.drawShape(shape);
    note(stroke().createStrokedShape(shape));
  }

  private void note(Shape shape) {
    Graphics2D g = graphics();
    double opacity = g.getComposite() instanceof AlphaComposite fade ? fade.getAlpha() : 1;
    double darkness = 1;
    if (g.getPaint() instanceof Color color) {
      opacity *= color.getAlpha() / 255.0;
      darkness -= Math.min(color.getRed(), Math.min(color.getGreen(), color.getBlue())) / 255.0;
    }
    boolean adds = opacity * darkness > 1 - WHITE;
    if (adds || opacity > 0.5) {
      AffineTransform toPixels = g.getTransform();
      Shape clip = g.getClip();
      boolean whole = clip == null || clip.contains(shape.getBounds2D());
      marks.add(
          new Mark(
              toPixels.createTransformedShape(shape),
              whole ? null : toPixels.createTransformedShape(clip),
              adds));
    }
  }

  /** All that has been painted, in pixels. Null if it is too intricate to work out. */
  @Nullable Area painted() {
    if (marks.stream().mapToLong(mark -> curves(mark.shape())).sum() > MOST_CURVES) {
      return null;
    }
    Area all = new Area();
    for (int from = 0, to = 0; from < marks.size(); from = to) {
      boolean adds = marks.get(from).adds();
      while (to < marks.size() && marks.get(to).adds() == adds) {
        to++;
      }
      if (adds) {
        all.add(union(from, to));
      } else {
        all.subtract(union(from, to));
      }
    }
    return all;
  }

  private static long curves(Shape shape) {
    long count = 0;
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
      count++;
    }
    return count;
  }

  /** Joining by halves keeps most of the joins small. */
  private Area union(int from, int to) {
    if (to - from > 1) {
      Area both = union(from, (from + to) / 2);
      both.add(union((from + to) / 2, to));
      return both;
    }
    Area area = new Area(marks.get(from).shape());
    Shape clip = marks.get(from).clip();
    if (clip != null) {
      area.intersect(new Area(clip));
    }
    return area;
  }
}
