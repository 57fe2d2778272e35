package fieldbook.internal.engine.solid;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.TriangleTree;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.Slab;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The distance to the triangles of a closed mesh. */
final class MeshShape extends StoredShape {
  private static final long serialVersionUID = 1;

  /** Rays go this way, along which no edge of a tidy mesh lies. */
  private static final Vec3 RAY = new Vec3(Math.PI / 300, Math.E / 200, 1);

  /** Marching cubes asks about the same points in every frame, so this many answers are kept. */
  private static final int KEPT_BITS = 20;

  private record Answer(float x, float y, float z, float distance) {}

  private final TriangleTree tree;

  /** Whether all its faces are wound the same way. */
  private final boolean oriented;

  /** Closer to the mesh than this, the way to it is lost in rounding. */
  private final double touching;

  /** Threads share it with no lock, since an answer never changes. */
  private final transient @Nullable Answer[] answers = new Answer[1 << KEPT_BITS];

  private MeshShape(float[] corners, Extent box, boolean oriented) {
    super(box);
    this.oriented = oriented;
    tree = new TriangleTree(corners);
    touching = 1e-9 * box.longestSide();
  }

  /** Unless it keeps its true size and place, it is centred and fitted to the cube. */
  static MeshShape of(List<Point3> corners, boolean trueSize) {
    if (corners.isEmpty()) {
      throw new BadInput("it has no triangles");
    }
    boolean oriented = requireClosed(corners);
    float[] places = new float[3 * corners.size()];
    for (int n = 0; n < corners.size(); n++) {
      places[3 * n] = corners.get(n).x();
      places[3 * n + 1] = corners.get(n).y();
      places[3 * n + 2] = corners.get(n).z();
    }
    Extent box = boxAround(places);
    if (box.side(0) == 0 || box.side(1) == 0 || box.side(2) == 0) {
      throw new BadInput("it is flat, and so has no inside");
    }
    for (int at = 0; at < places.length && !trueSize; at++) {
      places[at] = (float) ((places[at] - box.middle(at % 3)) * FITTED_SIZE / box.longestSide());
    }
    return new MeshShape(places, boxAround(places), oriented);
  }

  private static Extent boxAround(float[] places) {
    Extent box = Extent.ENDLESS;
    for (int axis = 0; axis < 3; axis++) {
      DoubleSummaryStatistics along = new DoubleSummaryStatistics();
      for (int at = axis; at < places.length; at += 3) {
        along.accept(places[at]);
      }
      box = box.along(axis, along.getMin(), along.getMax());
    }
    return box;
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

  @Override
  float distance(float x, float y, float z) {
    long bits =
        (Float.floatToRawIntBits(x) * 0x100000001b3L + Float.floatToRawIntBits(y)) * 0x100000001b3L;
    int slot = (int) ((bits + Float.floatToRawIntBits(z)) * 0x9e3779b97f4a7c15L >>> 64 - KEPT_BITS);
    Answer answer = answers[slot];
    if (answer == null || answer.x() != x || answer.y() != y || answer.z() != z) {
      answer = new Answer(x, y, z, (float) withSlope(x, y, z, new double[3]));
      answers[slot] = answer;
    }
    return answer.distance();
  }

  @Override
  public double withSlope(double x, double y, double z, double[] slope) {
    Vec3 point = new Vec3(x, y, z);
    Triangle nearest = tree.triangle(tree.nearest(point));
    Vec3 away = point.minus(nearest.nearestPoint(point));
    double distance = isInside(point) ? away.length() : -away.length();
    Vec3 rising = Math.abs(distance) > touching ? away.times(1 / distance) : inward(nearest);
    for (int axis = 0; axis < 3; axis++) {
      slope[axis] = rising.get(axis);
    }
    return distance;
  }

  /** Counting with direction lets parts overlap. Faces turned at random leave only odd or even. */
  private boolean isInside(Vec3 point) {
    int[] winding = {0};
    Vec3 ray = point.z() < extent().middle(2) ? RAY.times(-1) : RAY;
    tree.forEachAlong(
        point,
        ray,
        Double.POSITIVE_INFINITY,
        number -> {
          Triangle triangle = tree.triangle(number);
          if (Double.isFinite(triangle.alongRay(point, ray))) {
            winding[0] += triangle.areaNormal().dot(ray) > 0 ? 1 : -1;
          }
        });
    return oriented ? winding[0] != 0 : winding[0] % 2 != 0;
  }

  private Vec3 inward(Triangle triangle) {
    Vec3 normal = triangle.areaNormal().unit();
    return isInside(triangle.centroid().plus(normal, touching)) ? normal : normal.times(-1);
  }

  @Override
  public List<Slab> faces(double[] box, double slack) {
    Vec3 low = new Vec3(box[0], box[2], box[4]);
    Vec3 high = new Vec3(box[1], box[3], box[5]);
    Vec3 centre = low.toward(high, 0.5);
    Vec3 half = high.minus(centre);
    List<Slab> slabs = new ArrayList<>();
    tree.forEachInBox(
        low,
        high,
        number -> {
          Triangle triangle = tree.triangle(number);
          if (slabs.size() <= Slab.MOST_IN_A_CELL && triangle.distance(centre) <= half.length()) {
            Vec3 normal = triangle.areaNormal().unit().times(-1);
            if (normal.length() > 0) {
              new Slab(Plane.through(triangle.a(), normal), 0)
                  .mergeInto(slabs, centre, half, slack);
            }
          }
        });
    return slabs;
  }
}
