package fieldbook.internal.engine.mesher;

import fieldbook.field.Field;
import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Samples the colours on one triangle, and says where to cut it. It keeps a little way in from the
 * sides, so that a border which runs along a side does not count as being on the triangle.
 */
final class ColorProbe {
  /** Differences in red, green or blue, out of 255: one that can be seen, and a sudden one. */
  private static final int VISIBLE = 4;

  private static final int JUMP = 8;

  private final Field.Tint tint;
  private final double tolerance;
  private final double spacing;
  private Triangle whole = new Triangle(Vec3.ZERO, Vec3.ZERO, Vec3.ZERO);

  /** The triangle shrunk toward its incentre, by the tolerance on every side if it has room. */
  private Triangle inner = whole;

  private final int[] colors = new int[3];
  private final @Nullable Vec3[] cuts = new Vec3[3];

  ColorProbe(Field.Tint tint, double tolerance, double spacing) {
    this.tint = tint;
    this.tolerance = tolerance;
    this.spacing = spacing;
  }

  void lookAt(Triangle triangle) {
    whole = triangle;
    double perimeter = side(0) + side(1) + side(2);
    Vec3 weighted = whole.a().times(side(1)).plus(whole.b(), side(2)).plus(whole.c(), side(0));
    Vec3 incentre = weighted.times(1 / perimeter);
    double inradius = whole.areaNormal().length() / perimeter;
    double share = Math.min(0.5, tolerance / inradius);
    inner =
        new Triangle(
            inward(whole.a(), incentre, share),
            inward(whole.b(), incentre, share),
            inward(whole.c(), incentre, share));
    int longest = 0;
    boolean anyCut = false;
    for (int n = 0; n < 3; n++) {
      colors[n] = colorNearCorner(n);
      cuts[n] = findCut(n);
      anyCut |= cuts[n] != null;
      longest = side(n) > side(longest) ? n : longest;
    }
    if (!anyCut && side(longest) > 3 * tolerance && !isEvenInside(side(longest))) {
      cuts[longest] = whole.corner(longest).toward(whole.corner(longest + 1), 0.5);
    }
  }

  /**
   * A needle's incentre is at its blunt end, which a border may pass through. So a corner that
   * would hardly move goes along the needle instead.
   */
  private Vec3 inward(Vec3 corner, Vec3 incentre, double share) {
    if (share * corner.distance(incentre) > tolerance / 2) {
      return corner.toward(incentre, share);
    }
    Vec3 centroid = whole.centroid();
    return corner.toward(centroid, Math.min(0.5, tolerance / corner.distance(centroid)));
  }

  int cornerColor(int n) {
    return colors[n];
  }

  /** Where to cut the side from corner n to the next, if at all. */
  @Nullable Vec3 cutOnSide(int n) {
    return cuts[n];
  }

  private double side(int n) {
    return whole.corner(n).distance(whole.corner(n + 1));
  }

  private int colorAt(Vec3 point) {
    return tint.colorAt((float) point.x(), (float) point.y(), (float) point.z()) & 0xffffff;
  }

  /** The corner's own colour, unless it lies on a border and that is the other side's. */
  private int colorNearCorner(int n) {
    boolean onBorder = jumpBetween(whole.corner(n), inner.corner(n)) != null;
    return colorAt(onBorder ? inner.corner(n) : whole.corner(n));
  }

  /** At a jump in the colour if the side has one, and else in the middle of an uneven side. */
  private @Nullable Vec3 findCut(int n) {
    Vec3 from = whole.corner(n);
    Vec3 to = whole.corner(n + 1);
    double length = side(n);
    int parts = (int) Math.max(2, Math.ceil(length / spacing));
    if (length < 3 * tolerance) {
      return null;
    }
    Vec3 first = from.toward(to, tolerance / length);
    Vec3 last = to.toward(from, tolerance / length);
    if (isEvenAlong(inner.corner(n), inner.corner(n + 1), parts)) {
      // The sharp end of a thin triangle reaches far past the inner one.
      boolean sharpStart = from.distance(inner.corner(n)) > 4 * tolerance;
      boolean sharpEnd = to.distance(inner.corner(n + 1)) > 4 * tolerance;
      Vec3 jump = sharpStart ? jumpAcrossEnd(n, n + 1) : null;
      return jump == null && sharpEnd ? jumpAcrossEnd(n + 1, n) : jump;
    }
    Vec3 jump = jumpAlong(first, last, parts);
    return jump != null ? jump : from.toward(to, 0.5);
  }

  /** A border between a corner and its inner corner, carried over to the side toward another. */
  private @Nullable Vec3 jumpAcrossEnd(int corner, int other) {
    Vec3 tip = whole.corner(corner);
    Vec3 inside = inner.corner(corner);
    double length = tip.distance(inside);
    Vec3 start = tip.toward(inside, 3 * tolerance / length);
    Vec3 jump = jumpAlong(start, inside, (int) Math.ceil(length / spacing));
    Vec3 end = whole.corner(other);
    return jump == null ? null : Triangle.nearestOnSegment(jump, tip, tip.toward(end, 0.75));
  }

  private boolean isEvenAlong(Vec3 from, Vec3 to, int parts) {
    int first = colorAt(from);
    int last = colorAt(to);
    for (int i = 1; i < parts; i++) {
      double share = (double) i / parts;
      if (!isMix(colorAt(from.toward(to, share)), first, last, last, share, 0)) {
        return false;
      }
    }
    return true;
  }

  private boolean isEvenInside(double longestSide) {
    int parts = (int) Math.ceil(longestSide / spacing);
    int a = parts < 3 ? 0 : colorAt(inner.a());
    int b = parts < 3 ? 0 : colorAt(inner.b());
    int c = parts < 3 ? 0 : colorAt(inner.c());
    for (int i = 1; i < parts; i++) {
      for (int j = 1; i + j < parts; j++) {
        double u = (double) i / parts;
        double v = (double) j / parts;
        Vec3 point = inner.a().toward(inner.b(), u).plus(inner.c().minus(inner.a()), v);
        if (!isMix(colorAt(point), a, b, c, u, v)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether a colour looks like a, with these shares of b and c mixed in. */
  private static boolean isMix(int color, int a, int b, int c, double ofB, double ofC) {
    for (int shift = 0; shift < 24; shift += 8) {
      double mixed =
          (1 - ofB - ofC) * (a >> shift & 255)
              + ofB * (b >> shift & 255)
              + ofC * (c >> shift & 255);
      if (Math.abs((color >> shift & 255) - mixed) > VISIBLE) {
        return false;
      }
    }
    return true;
  }

  /** Of any jumps along a line, the one nearest to its middle. */
  private @Nullable Vec3 jumpAlong(Vec3 from, Vec3 to, int parts) {
    for (int n = 0; n < parts; n++) {
      int i = parts / 2 + (n % 2 == 0 ? n / 2 : -(n + 1) / 2);
      Vec3 jump =
          jumpBetween(from.toward(to, (double) i / parts), from.toward(to, (i + 1.0) / parts));
      if (jump != null) {
        return jump;
      }
    }
    return null;
  }

  /** Halves the line toward the greater change. A smooth change dwindles, and a jump does not. */
  private @Nullable Vec3 jumpBetween(Vec3 start, Vec3 end) {
    Vec3 from = start;
    Vec3 to = end;
    int first = colorAt(from);
    int last = colorAt(to);
    while (difference(first, last) > JUMP) {
      Vec3 middle = from.toward(to, 0.5);
      if (from.distance(to) < tolerance / 32) {
        return middle;
      }
      int color = colorAt(middle);
      if (difference(first, color) > difference(color, last)) {
        to = middle;
        last = color;
      } else {
        from = middle;
        first = color;
      }
    }
    return null;
  }

  private static int difference(int a, int b) {
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      most = Math.max(most, Math.abs((a >> shift & 255) - (b >> shift & 255)));
    }
    return most;
  }
}
