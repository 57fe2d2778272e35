package fieldbook.internal.engine.solid;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A quadtree over the segments of closed outlines. Each square lists the few segments that can be
 * nearest to a point in it. Squares are made when they are first needed. Two threads may both make
 * one, which does no harm, since they make the same.
 */
final class SegmentTree {
  private static final int FEW_SEGMENTS = 6;
  private static final int DEEPEST = 14;

  /** The root's half side, in sizes of the outline. It is uneven to keep centres off tidy lines. */
  private static final double REACH = 4.137;

  /** The squares of this depth are about a 250th of the outline's size. */
  private static final int INDEXED_DEPTH = 11;

  /** So many of those, each way, cover the outline and a margin. */
  private static final int INDEXED = 320;

  /** For each segment, x and y of its start and then of its end. */
  private final double[] ends;

  /** For each segment, the way along it, divided by its squared length. */
  private final double[] ways;

  private final Square root;

  /** Each of the indexed squares that has been needed, or the leaf that holds it. */
  private final @Nullable Square[] index = new Square[INDEXED * INDEXED];

  private final double indexedPerUnit;

  final class Square {
    private final double x;
    private final double y;
    private final double half;
    private final boolean centreInside;
    private final boolean leaf;

    /** Whether the outline may pass through it. */
    private final boolean touched;

    private final @Nullable Square[] quarters = new Square[4];

    /** These include all that touch it. */
    final int[] segments;

    private Square(
        double x,
        double y,
        double half,
        boolean inside,
        int[] segments,
        boolean leaf,
        boolean touched) {
      this.x = x;
      this.y = y;
      this.half = half;
      this.centreInside = inside;
      this.segments = segments;
      this.leaf = leaf;
      this.touched = touched;
    }

    private boolean holds(double px, double py) {
      return Math.abs(px - x) <= half && Math.abs(py - y) <= half;
    }

    private Square quarterAt(double px, double py) {
      int n = (px < x ? 0 : 1) + (py < y ? 0 : 2);
      Square quarter = quarters[n];
      if (quarter == null) {
        quarter = made(x + (px < x ? -half : half) / 2, y + (py < y ? -half : half) / 2);
        quarters[n] = quarter;
      }
      return quarter;
    }

    /** Makes the quarter that has this centre. */
    private Square made(double cx, double cy) {
      int best = nearest(cx, cy);
      double nearest = Math.sqrt(distanceSquared(best, cx, cy));
      double share = shareAlong(best, cx, cy);
      double footX = ends[4 * best] + share * (ends[4 * best + 2] - ends[4 * best]);
      double footY = ends[4 * best + 1] + share * (ends[4 * best + 3] - ends[4 * best + 1]);
      int[] near = new int[segments.length];
      int count = 0;
      for (int segment : segments) {
        near[count] = segment;
        count += rivals(segment, footX, footY, cx, cy, 0.501 * half) ? 1 : 0;
      }
      int[] kept = Arrays.copyOf(near, count);
      // Near the middle of an arc, many segments are as close as each other in any square.
      boolean last =
          kept.length <= FEW_SEGMENTS || half < nearest / 24 || half < root.half / (1 << DEEPEST);
      return new Square(cx, cy, half / 2, isInside(cx, cy), kept, last, nearest <= 0.71 * half);
    }

    /** The first of the nearest segments to a point in it. */
    int nearest(double px, double py) {
      // Doubles that are not negative are in the order of their bits, which compare with no branch.
      long least = Long.MAX_VALUE;
      int best = segments[0];
      for (int segment : segments) {
        long excess = Double.doubleToRawLongBits(distanceSquared(segment, px, py)) - least;
        long ifNearer = excess >> 63;
        least += excess & ifNearer;
        best += (segment - best) & (int) ifNearer;
      }
      return best;
    }

    /** Each crossing of the outline on the way from the centre swaps inside and outside. */
    boolean isInside(double px, double py) {
      boolean inside = centreInside;
      for (int n = 0; touched && n < segments.length; n++) {
        inside ^= crosses(segments[n], x, y, px, py);
      }
      return inside;
    }
  }

  /** The outline is about {@code size} across, and is centred on the origin. */
  SegmentTree(double[] ends, double size) {
    this.ends = ends;
    ways = new double[ends.length / 2];
    for (int at = 0; at < ends.length; at += 4) {
      double dx = ends[at + 2] - ends[at];
      double dy = ends[at + 3] - ends[at + 1];
      ways[at / 2] = dx / (dx * dx + dy * dy);
      ways[at / 2 + 1] = dy / (dx * dx + dy * dy);
    }
    int[] all = IntStream.range(0, ends.length / 4).toArray();
    Square outside = new Square(size * 1.7, size * 1.3, 0, false, all, true, true);
    double x = 0.01371 * size;
    double y = 0.00793 * size;
    root = new Square(x, y, REACH * size, outside.isInside(x, y), all, false, true);
    indexedPerUnit = (1 << INDEXED_DEPTH) / (2 * root.half);
  }

  Square squareAt(double x, double y) {
    if (!root.holds(x, y)) {
      return root;
    }
    Square square = startFor(x, y);
    while (!square.leaf) {
      square = square.quarterAt(x, y);
    }
    return square;
  }

  /** Near the outline, the index saves most of the way down from the root. */
  private Square startFor(double x, double y) {
    double column = (x - root.x) * indexedPerUnit + INDEXED / 2;
    double row = (y - root.y) * indexedPerUnit + INDEXED / 2;
    if (column < 0 || column >= INDEXED || row < 0 || row >= INDEXED) {
      return root;
    }
    int at = INDEXED * (int) row + (int) column;
    Square square = index[at];
    if (square == null) {
      // Its middle, unlike the point itself, is in no doubt about which square it is in.
      double middleX = root.x + ((int) column + 0.5 - INDEXED / 2) / indexedPerUnit;
      double middleY = root.y + ((int) row + 0.5 - INDEXED / 2) / indexedPerUnit;
      square = root;
      for (int depth = 0; depth < INDEXED_DEPTH && !square.leaf; depth++) {
        square = square.quarterAt(middleX, middleY);
      }
      index[at] = square;
    }
    return square;
  }

  /**
   * Visits every segment whose box touches a rectangle, perhaps more than once.
   *
   * @param box the least and greatest x, and then y
   */
  void forEachNear(double[] box, IntConsumer visitor) {
    collect(root, box, visitor);
  }

  private boolean overlaps(int segment, int axis, double[] box) {
    double first = ends[4 * segment + axis];
    double last = ends[4 * segment + 2 + axis];
    return (first >= box[2 * axis] || last >= box[2 * axis])
        && (first <= box[2 * axis + 1] || last <= box[2 * axis + 1]);
  }

  private void collect(Square square, double[] box, IntConsumer found) {
    if (square.x + square.half < box[0]
        || square.x - square.half > box[1]
        || square.y + square.half < box[2]
        || square.y - square.half > box[3]) {
      return;
    } else if (square.leaf || square.half < Math.max(box[1] - box[0], box[3] - box[2])) {
      for (int segment : square.segments) {
        if (overlaps(segment, 0, box) && overlaps(segment, 1, box)) {
          found.accept(segment);
        }
      }
      return;
    }
    for (int n = 0; n < 4; n++) {
      double x = square.x + (n % 2 == 0 ? -square.half : square.half);
      collect(square.quarterAt(x, square.y + (n < 2 ? -square.half : square.half)), box, found);
    }
  }

  /**
   * Whether a segment is as near as a given point of the outline, anywhere in a square. The places
   * that are nearer to one point than to another fill a half plane, so the corners tell.
   */
  private boolean rivals(int segment, double px, double py, double x, double y, double half) {
    for (int corner = 0; corner < 4; corner++) {
      double cornerX = x + (corner % 2 == 0 ? -half : half);
      double cornerY = y + (corner < 2 ? -half : half);
      double toPoint = (cornerX - px) * (cornerX - px) + (cornerY - py) * (cornerY - py);
      if (distanceSquared(segment, cornerX, cornerY) <= toPoint * (1 + 1e-9)) {
        return true;
      }
    }
    return false;
  }

  /** How far along a segment its nearest point lies, from 0 to 1. */
  double shareAlong(int segment, double x, double y) {
    int at = 4 * segment;
    double share = (x - ends[at]) * ways[2 * segment] + (y - ends[at + 1]) * ways[2 * segment + 1];
    return (Math.abs(share) - Math.abs(share - 1) + 1) / 2; // This clamps it with no branch.
  }

  double distanceSquared(int segment, double x, double y) {
    int at = 4 * segment;
    double share = shareAlong(segment, x, y);
    double dx = x - ends[at] - share * (ends[at + 2] - ends[at]);
    double dy = y - ends[at + 1] - share * (ends[at + 3] - ends[at + 1]);
    return dx * dx + dy * dy;
  }

  /** An end that lies on the way counts as being on its left, so a corner is counted rightly. */
  private boolean crosses(int segment, double fromX, double fromY, double toX, double toY) {
    double ax = ends[4 * segment];
    double ay = ends[4 * segment + 1];
    double bx = ends[4 * segment + 2];
    double by = ends[4 * segment + 3];
    return isLeft(fromX, fromY, toX, toY, ax, ay) != isLeft(fromX, fromY, toX, toY, bx, by)
        && isLeft(ax, ay, bx, by, fromX, fromY) != isLeft(ax, ay, bx, by, toX, toY);
  }

  private static boolean isLeft(double ax, double ay, double bx, double by, double x, double y) {
    return (bx - ax) * (y - ay) >= (by - ay) * (x - ax);
  }
}
