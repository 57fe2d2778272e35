package fieldbook.internal.engine.solid;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Turns a closed mesh into a distance map. */
final class MeshToDistanceMap {
  /** The samples along the mesh's longest side. */
  private static final int SAMPLES = 150;

  /** Rays run this share of a sample off the grid, where no edge of a tidy mesh lies. */
  private static final double ASIDE_X = Math.PI / 3000;

  private static final double ASIDE_Y = Math.E / 2000;

  /** An ordinary edge or corner has some depth within so many samples. */
  private static final int NEAR = 3;

  private MeshToDistanceMap() {}

  static DistanceMap of(List<Point3> corners) {
    if (corners.isEmpty()) {
      throw new BadInput("it has no triangles");
    }
    boolean oriented = requireClosed(corners);
    DoubleSummaryStatistics x = corners.stream().mapToDouble(Point3::x).summaryStatistics();
    DoubleSummaryStatistics y = corners.stream().mapToDouble(Point3::y).summaryStatistics();
    DoubleSummaryStatistics z = corners.stream().mapToDouble(Point3::z).summaryStatistics();
    if (Math.min(extent(x), Math.min(extent(y), extent(z))) == 0) {
      throw new BadInput("it is flat, and so has no inside");
    }
    double unit = DistanceMap.SIZE / Math.max(extent(x), Math.max(extent(y), extent(z)));
    DistanceMap map =
        new DistanceMap(
            (float) (unit * extent(x)),
            (float) (unit * extent(y)),
            (float) (unit * extent(z)),
            0,
            DistanceMap.SIZE / SAMPLES);
    IntFunction<Point3> fitted =
        n ->
            new Point3(
                fit(corners.get(n).x(), x, unit),
                fit(corners.get(n).y(), y, unit),
                fit(corners.get(n).z(), z, unit));
    DistanceTransform nearest = new DistanceTransform(map);
    byte[] winding = new byte[map.values.length];
    for (int n = 0; n < corners.size(); n += 3) {
      nearest.add(fitted.apply(n), fitted.apply(n + 1), fitted.apply(n + 2));
      cross(map, fitted.apply(n), fitted.apply(n + 1), fitted.apply(n + 2), winding);
    }
    for (int layer = map.columns * map.rows, at = layer; at < winding.length; at++) {
      winding[at] += winding[at - layer];
    }
    // Counting with direction lets parts overlap. Faces turned at random leave only odd or even.
    nearest.finish(at -> oriented ? winding[at] != 0 : winding[at] % 2 != 0);
    return keepThinParts(map).finish();
  }

  /**
   * A wall or a wire that is thinner than the spacing would fall between the samples. So where the
   * surface has no depth near it, all samples within half a cell's diagonal of it count as inside.
   * Every point of the surface has such a sample.
   */
  private static DistanceMap keepThinParts(DistanceMap map) {
    float reach = map.spacing * (float) Math.sqrt(3) / 2;
    float[] distances = map.values.clone();
    for (int at = 0; at < distances.length; at++) {
      if (Math.abs(distances[at]) < reach && !hasDepthNear(at, distances, map)) {
        map.values[at] = Math.max(distances[at], reach - Math.abs(distances[at]));
      }
    }
    return map;
  }

  /** The map's border keeps these neighbours of a sample by the surface within the array. */
  private static boolean hasDepthNear(int at, float[] distances, DistanceMap map) {
    for (int k = -NEAR; k <= NEAR; k++) {
      for (int j = -NEAR; j <= NEAR; j++) {
        for (int i = -NEAR; i <= NEAR; i++) {
          if (distances[at + (k * map.rows + j) * map.columns + i] > map.spacing / 2) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static double extent(DoubleSummaryStatistics axis) {
    return axis.getMax() - axis.getMin();
  }

  private static float fit(float place, DoubleSummaryStatistics axis, double unit) {
    return (float) (unit * (place - (axis.getMin() + axis.getMax()) / 2));
  }

  /**
   * Each edge of a closed mesh has its faces in pairs. Returns whether each pair runs opposite ways
   * along it.
   */
  private static boolean requireClosed(List<Point3> corners) {
    Map<Point3, Integer> numbers = new HashMap<>();
    int[] vertex =
        corners.stream()
            .mapToInt(corner -> numbers.computeIfAbsent(corner, absent -> numbers.size()))
            .toArray();
    long[] edges =
        IntStream.range(0, vertex.length)
            .filter(n -> vertex[n] != vertex[n - n % 3 + (n + 1) % 3])
            .mapToLong(
                n -> {
                  long from = vertex[n];
                  long to = vertex[n - n % 3 + (n + 1) % 3];
                  return Math.min(from, to) << 32 | Math.max(from, to) << 1 | (from < to ? 1 : 0);
                })
            .sorted()
            .toArray();
    int open = 0;
    boolean oriented = true;
    for (int n = 0; n < edges.length; ) {
      int balance = 0;
      for (long edge = edges[n] >> 1; n < edges.length && edges[n] >> 1 == edge; n++) {
        balance += (edges[n] & 1) == 1 ? 1 : -1;
      }
      open += balance & 1;
      oriented &= balance == 0;
    }
    if (open > 0) {
      throw new BadInput(
          "it is not closed: "
              + Words.count(open)
              + " of its edges border a hole; repair it in a slicer or in Blender");
    }
    return oriented;
  }

  /** Notes where the rays along z pass through a triangle, and which way. */
  private static void cross(DistanceMap map, Point3 a, Point3 b, Point3 c, byte[] winding) {
    int left = (int) map.index(Math.min(a.x(), Math.min(b.x(), c.x())), map.columns);
    int bottom = (int) map.index(Math.min(a.y(), Math.min(b.y(), c.y())), map.rows);
    for (int j = bottom; j <= map.index(Math.max(a.y(), Math.max(b.y(), c.y())), map.rows); j++) {
      for (int i = left;
          i <= map.index(Math.max(a.x(), Math.max(b.x(), c.x())), map.columns);
          i++) {
        double x = map.place(i, map.columns) + ASIDE_X * map.spacing;
        double y = map.place(j, map.rows) + ASIDE_Y * map.spacing;
        double u = side(b, c, x, y);
        double v = side(c, a, x, y);
        double w = side(a, b, x, y);
        if ((u > 0 && v > 0 && w > 0) || (u < 0 && v < 0 && w < 0)) {
          int k =
              (int)
                  Math.ceil(
                      map.index(
                          (float) ((u * a.z() + v * b.z() + w * c.z()) / (u + v + w)), map.layers));
          winding[(k * map.rows + j) * map.columns + i] += (byte) (u > 0 ? 1 : -1);
        }
      }
    }
  }

  /** Twice the signed area of the triangle that a point makes with an edge, seen along z. */
  private static double side(Point3 from, Point3 to, double x, double y) {
    return (from.x() - x) * (to.y() - y) - (from.y() - y) * (to.x() - x);
  }
}
