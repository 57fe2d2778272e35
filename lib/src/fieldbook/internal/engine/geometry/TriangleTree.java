package fieldbook.internal.engine.geometry;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A bounding volume hierarchy: boxes within boxes, with a few triangles in each of the smallest. It
 * never changes, so any thread may search it.
 */
public final class TriangleTree {
  private static final int LEAF_SIZE = 4;

  /** Past this depth a node is cut in two by count, so that no input can make the tree deep. */
  private static final int DEEPEST_UNEVEN = 40;

  /** Nine coordinates for each triangle. */
  private final float[] corners;

  /** The triangles' numbers, with those of each node next to each other. */
  private final int[] order;

  private final Node root;

  /** A leaf has no children. */
  private static final class Node {
    private static final Node[] NONE = {};

    /** The least x, y and z, and then the greatest. */
    final float[] box = new float[6];

    Node[] children = NONE;
    int from;
    int to;

    double distanceSquared(Vec3 point) {
      double x = beyond(point.x(), box[0], box[3]);
      double y = beyond(point.y(), box[1], box[4]);
      double z = beyond(point.z(), box[2], box[5]);
      return x * x + y * y + z * z;
    }

    private static double beyond(double value, double low, double high) {
      return value < low ? low - value : value > high ? value - high : 0;
    }
  }

  /** Takes x, y and z of three corners for each triangle, and keeps the array. */
  public TriangleTree(float[] corners) {
    this.corners = corners;
    order = new int[corners.length / 9];
    Arrays.setAll(order, i -> i);
    root = build(0, order.length, 0);
  }

  public int size() {
    return order.length;
  }

  public Triangle triangle(int number) {
    return new Triangle(point(9 * number), point(9 * number + 3), point(9 * number + 6));
  }

  private Vec3 point(int at) {
    return new Vec3(corners[at], corners[at + 1], corners[at + 2]);
  }

  private float least(int triangle, int axis) {
    int at = 9 * triangle + axis;
    return Math.min(corners[at], Math.min(corners[at + 3], corners[at + 6]));
  }

  private float greatest(int triangle, int axis) {
    int at = 9 * triangle + axis;
    return Math.max(corners[at], Math.max(corners[at + 3], corners[at + 6]));
  }

  private float middle(int triangle, int axis) {
    int at = 9 * triangle + axis;
    return corners[at] + corners[at + 3] + corners[at + 6];
  }

  private Node build(int from, int to, int depth) {
    Node node = new Node();
    node.from = from;
    node.to = to;
    Arrays.fill(node.box, 0, 3, Float.POSITIVE_INFINITY);
    Arrays.fill(node.box, 3, 6, Float.NEGATIVE_INFINITY);
    if (to - from > LEAF_SIZE) {
      int cut = depth < DEEPEST_UNEVEN ? partition(from, to) : from;
      cut = cut == from || cut == to ? (from + to) >>> 1 : cut;
      node.children = new Node[] {build(from, cut, depth + 1), build(cut, to, depth + 1)};
    }
    for (int axis = 0; axis < 3; axis++) {
      for (Node child : node.children) {
        node.box[axis] = Math.min(node.box[axis], child.box[axis]);
        node.box[axis + 3] = Math.max(node.box[axis + 3], child.box[axis + 3]);
      }
      for (int i = from; i < to && node.children.length == 0; i++) {
        node.box[axis] = Math.min(node.box[axis], least(order[i], axis));
        node.box[axis + 3] = Math.max(node.box[axis + 3], greatest(order[i], axis));
      }
    }
    return node;
  }

  /** Parts the triangles halfway along the axis on which they are most spread out. */
  private int partition(int from, int to) {
    int widest = 0;
    float spread = -1;
    float halfway = 0;
    int stride = 1 + (to - from) / 32;
    for (int axis = 0; axis < 3; axis++) {
      float low = Float.POSITIVE_INFINITY;
      float high = Float.NEGATIVE_INFINITY;
      for (int i = from; i < to; i += stride) {
        low = Math.min(low, middle(order[i], axis));
        high = Math.max(high, middle(order[i], axis));
      }
      if (high - low > spread) {
        spread = high - low;
        widest = axis;
        halfway = (low + high) / 2;
      }
    }
    int cut = from;
    for (int i = from; i < to; i++) {
      int triangle = order[i];
      if (middle(triangle, widest) < halfway) {
        order[i] = order[cut];
        order[cut++] = triangle;
      }
    }
    return cut;
  }

  /** Visits each triangle whose box touches the box between two corners. */
  public void forEachInBox(Vec3 low, Vec3 high, IntConsumer visitor) {
    visitBox(root, new double[] {low.x(), low.y(), low.z(), high.x(), high.y(), high.z()}, visitor);
  }

  private void visitBox(Node node, double[] box, IntConsumer visitor) {
    for (int axis = 0; axis < 3; axis++) {
      if (node.box[axis] > box[axis + 3] || node.box[axis + 3] < box[axis]) {
        return;
      }
    }
    for (Node child : node.children) {
      visitBox(child, box, visitor);
    }
    for (int i = node.from; i < node.to && node.children.length == 0; i++) {
      if (touches(order[i], box)) {
        visitor.accept(order[i]);
      }
    }
  }

  private boolean touches(int triangle, double[] box) {
    for (int axis = 0; axis < 3; axis++) {
      if (least(triangle, axis) > box[axis + 3] || greatest(triangle, axis) < box[axis]) {
        return false;
      }
    }
    return true;
  }

  /** Visits each triangle that a ray may hit within so many times its direction. */
  public void forEachAlong(Vec3 from, Vec3 direction, double reach, IntConsumer visitor) {
    visitRay(root, from, direction, reach, visitor);
  }

  /**
   * The number of the first triangle that a ray hits within so many times its direction, or -1.
   *
   * @param ignored the triangle that the ray starts on, or -1
   */
  public int firstHit(Vec3 from, Vec3 direction, double reach, int ignored) {
    int[] first = {-1};
    double[] nearest = {reach};
    forEachAlong(
        from,
        direction,
        reach,
        number -> {
          double along = triangle(number).alongRay(from, direction);
          if (along < nearest[0] && number != ignored) {
            nearest[0] = along;
            first[0] = number;
          }
        });
    return first[0];
  }

  private void visitRay(Node node, Vec3 from, Vec3 direction, double reach, IntConsumer visitor) {
    double enter = 0;
    double leave = reach;
    for (int axis = 0; axis < 3; axis++) {
      double low = (node.box[axis] - from.get(axis)) / direction.get(axis);
      double high = (node.box[axis + 3] - from.get(axis)) / direction.get(axis);
      // A ray that runs along a wall gives NaN, which fails these tests and so narrows nothing.
      enter = Math.min(low, high) > enter ? Math.min(low, high) : enter;
      leave = Math.max(low, high) < leave ? Math.max(low, high) : leave;
    }
    if (enter > leave * (1 + 1e-12)) {
      return;
    }
    for (Node child : node.children) {
      visitRay(child, from, direction, reach, visitor);
    }
    for (int i = node.from; i < node.to && node.children.length == 0; i++) {
      visitor.accept(order[i]);
    }
  }

  /** The number of the triangle that is nearest to a point. There must be at least one. */
  public int nearest(Vec3 point) {
    NearestSearch search = new NearestSearch(point);
    search.visit(root);
    return search.best;
  }

  private final class NearestSearch {
    final Vec3 point;
    int best;
    double bestSquared = Double.POSITIVE_INFINITY;

    NearestSearch(Vec3 point) {
      this.point = point;
    }

    void visit(Node node) {
      if (node.children.length == 0) {
        for (int i = node.from; i < node.to; i++) {
          double squared = triangle(order[i]).distanceSquared(point);
          if (squared < bestSquared) {
            bestSquared = squared;
            best = order[i];
          }
        }
        return;
      }
      double first = node.children[0].distanceSquared(point);
      double second = node.children[1].distanceSquared(point);
      int nearer = second < first ? 1 : 0;
      if (Math.min(first, second) < bestSquared) {
        visit(node.children[nearer]);
      }
      if (Math.max(first, second) < bestSquared) {
        visit(node.children[1 - nearer]);
      }
    }
  }
}
