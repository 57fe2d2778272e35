package fieldbook.internal.engine.solid;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Fills a {@link DistanceMap} from a surface. Samples beside the surface find their nearest point
 * on it exactly. Then three sweeps pass those points on, each sample keeping the nearest of its
 * neighbours'.
 */
final class DistanceTransform {
  private static final float FAR = 1e9f;

  /** A triangle is cut until its sides span no more samples than this, so that its box is small. */
  private static final int LONGEST_SIDE = 6;

  private final DistanceMap map;

  /** Each sample's nearest point so far, as x, y and z. */
  private final float[] points;

  DistanceTransform(DistanceMap map) {
    this.map = map;
    points = new float[3 * map.values.length];
    Arrays.fill(points, FAR);
    Arrays.fill(map.values, FAR);
  }

  private static float squared(Point3 a, Point3 b) {
    return dot(minus(a, b), minus(a, b));
  }

  private static Point3 minus(Point3 a, Point3 b) {
    return new Point3(a.x() - b.x(), a.y() - b.y(), a.z() - b.z());
  }

  private static float dot(Point3 a, Point3 b) {
    return a.x() * b.x() + a.y() * b.y() + a.z() * b.z();
  }

  private static Point3 along(Point3 from, Point3 direction, float share) {
    return new Point3(
        from.x() + share * direction.x(),
        from.y() + share * direction.y(),
        from.z() + share * direction.z());
  }

  /** A line is a triangle with its last corner twice. */
  void add(Point3 a, Point3 b, Point3 c) {
    float ab = squared(a, b);
    if (ab < squared(b, c) || ab < squared(c, a)) {
      add(b, c, a);
    } else if (ab > LONGEST_SIDE * LONGEST_SIDE * map.spacing * map.spacing) {
      Point3 middle = along(a, minus(b, a), 0.5f);
      add(a, middle, c);
      add(middle, b, c);
    } else {
      seed(a, b, c);
    }
  }

  private int first(float a, float b, float c, int count) {
    return Math.max(0, (int) Math.ceil(map.index(Math.min(a, Math.min(b, c)), count) - 1.2f));
  }

  private int last(float a, float b, float c, int count) {
    return Math.min(count - 1, (int) (map.index(Math.max(a, Math.max(b, c)), count) + 1.2f));
  }

  private void seed(Point3 a, Point3 b, Point3 c) {
    Point3 ab = minus(b, a);
    Point3 ac = minus(c, a);
    float area = dot(ab, ab) * dot(ac, ac) - dot(ab, ac) * dot(ab, ac);
    for (int k = first(a.z(), b.z(), c.z(), map.layers);
        k <= last(a.z(), b.z(), c.z(), map.layers);
        k++) {
      for (int j = first(a.y(), b.y(), c.y(), map.rows);
          j <= last(a.y(), b.y(), c.y(), map.rows);
          j++) {
        for (int i = first(a.x(), b.x(), c.x(), map.columns);
            i <= last(a.x(), b.x(), c.x(), map.columns);
            i++) {
          int at = (k * map.rows + j) * map.columns + i;
          Point3 p =
              new Point3(
                  map.place(i, map.columns), map.place(j, map.rows), map.place(k, map.layers));
          // The foot of the perpendicular, as shares of the two sides.
          float u =
              (dot(ac, ac) * dot(ab, minus(p, a)) - dot(ab, ac) * dot(ac, minus(p, a))) / area;
          float v =
              (dot(ab, ab) * dot(ac, minus(p, a)) - dot(ab, ac) * dot(ab, minus(p, a))) / area;
          if (u >= 0 && v >= 0 && u + v <= 1 && area > 1e-4f * dot(ab, ab) * dot(ac, ac)) {
            offer(at, p, along(along(a, ab, u), ac, v));
          } else {
            offer(at, p, onLine(p, a, b));
            offer(at, p, onLine(p, b, c));
            offer(at, p, onLine(p, c, a));
          }
        }
      }
    }
  }

  private static Point3 onLine(Point3 p, Point3 from, Point3 to) {
    float share = dot(minus(p, from), minus(to, from)) / (squared(to, from) + 1e-30f);
    return along(from, minus(to, from), share < 0 ? 0 : share > 1 ? 1 : share);
  }

  /** Until the end, the map's values are squared distances. */
  private void offer(int at, Point3 sample, Point3 point) {
    if (squared(sample, point) < map.values[at]) {
      map.values[at] = squared(sample, point);
      points[3 * at] = point.x();
      points[3 * at + 1] = point.y();
      points[3 * at + 2] = point.z();
    }
  }

  /** {@code inside} is asked about each sample, by its place among the map's values. */
  void finish(IntPredicate inside) {
    int layer = map.columns * map.rows;
    int[] earlier =
        map.layers == 1
            ? new int[] {1, map.columns - 1, map.columns, map.columns + 1}
            : new int[] {
              1,
              map.columns - 1,
              map.columns,
              map.columns + 1,
              layer - map.columns,
              layer - 1,
              layer,
              layer + 1,
              layer + map.columns
            };
    // A neighbour from round the edge offers a true point of the surface too, so does no harm.
    for (int way : new int[] {1, -1, 1}) {
      for (int n = 0; n < map.values.length; n++) {
        int at = way > 0 ? n : map.values.length - 1 - n;
        Point3 sample =
            new Point3(
                map.place(at % map.columns, map.columns),
                map.place(at % layer / map.columns, map.rows),
                map.place(at / layer, map.layers));
        for (int offset : earlier) {
          int from = 3 * (at - way * offset);
          if (offset <= n) {
            offer(at, sample, new Point3(points[from], points[from + 1], points[from + 2]));
          }
        }
      }
    }
    for (int at = 0; at < map.values.length; at++) {
      map.values[at] = (float) Math.sqrt(map.values[at]) * (inside.test(at) ? 1 : -1);
    }
  }
}
