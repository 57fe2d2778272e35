package fieldbook.internal.engine.solid;

import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.Slab;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.DoubleStream;

/** The distance to an outline in the xy plane. It is the same at every z. */
final class OutlineShape extends StoredShape {
  private static final long serialVersionUID = 1;

  /** Curves become segments that stray from them by at most this share of the outline's size. */
  private static final double FLATNESS = 1e-5;

  /** Cosines: of the most that one curve turns at a joint, and of the most that it turns in all. */
  private static final double SMOOTH_JOINT = 0.99;

  private static final double WIDEST_CURVE = 0.7;

  /** For each segment, x and y of its start and then of its end. */
  private final double[] ends;

  private final SegmentTree tree;

  /** Closer to the outline than this, the way to it is lost in rounding. */
  private final double touching;

  private OutlineShape(double[] ends, double width, double height) {
    super(Extent.centred(width / 2, height / 2, Double.POSITIVE_INFINITY));
    this.ends = ends;
    tree = new SegmentTree(ends, Math.max(width, height));
    touching = 1e-9 * Math.max(width, height);
  }

  /**
   * Centres an outline that does not cross itself and whose y runs down, and turns y up.
   *
   * @param scale how long one of its units becomes, or 0 to fit it to the cube
   */
  static OutlineShape of(Shape outline, double scale) {
    Rectangle2D rough = outline.getBounds2D();
    Path2D flat = new Path2D.Double();
    double flatness = FLATNESS * Math.max(rough.getWidth(), rough.getHeight());
    flat.append(outline.getPathIterator(null, flatness), false);
    Rectangle2D box = flat.getBounds2D();
    double zoom = scale > 0 ? scale : FITTED_SIZE / Math.max(box.getWidth(), box.getHeight());
    AffineTransform placing = AffineTransform.getScaleInstance(zoom, -zoom);
    placing.translate(-box.getCenterX(), -box.getCenterY());
    return new OutlineShape(
        segments(flat.getPathIterator(placing)), zoom * box.getWidth(), zoom * box.getHeight());
  }

  private static double[] segments(PathIterator path) {
    DoubleStream.Builder ends = DoubleStream.builder();
    double[] start = new double[6];
    double[] from = start;
    for (; !path.isDone(); path.next()) {
      double[] to = new double[6];
      int kind = path.currentSegment(to);
      start = kind == PathIterator.SEG_MOVETO ? to : start;
      to = kind == PathIterator.SEG_CLOSE ? start : to;
      if (kind != PathIterator.SEG_MOVETO && (from[0] != to[0] || from[1] != to[1])) {
        ends.add(from[0]).add(from[1]).add(to[0]).add(to[1]);
      }
      from = to;
    }
    return ends.build().toArray();
  }

  @Override
  float distance(float x, float y, float z) {
    SegmentTree.Square square = tree.squareAt(x, y);
    double distance = Math.sqrt(tree.distanceSquared(square.nearest(x, y), x, y));
    return (float) (square.isInside(x, y) ? distance : -distance);
  }

  @Override
  public double withSlope(double x, double y, double z, double[] slope) {
    SegmentTree.Square square = tree.squareAt(x, y);
    int segment = square.nearest(x, y);
    double share = tree.shareAlong(segment, x, y);
    int at = 4 * segment;
    double awayX = x - (ends[at] + share * (ends[at + 2] - ends[at]));
    double awayY = y - (ends[at + 1] + share * (ends[at + 3] - ends[at + 1]));
    double length = Math.sqrt(awayX * awayX + awayY * awayY);
    double distance = square.isInside(x, y) ? length : -length;
    if (length > touching) {
      slope[0] = awayX / distance;
      slope[1] = awayY / distance;
    } else {
      Vec3 inward = inward(segment);
      slope[0] = inward.x();
      slope[1] = inward.y();
    }
    slope[2] = 0;
    return distance;
  }

  private Vec3 start(int segment) {
    return new Vec3(ends[4 * segment], ends[4 * segment + 1], 0);
  }

  private Vec3 end(int segment) {
    return new Vec3(ends[4 * segment + 2], ends[4 * segment + 3], 0);
  }

  private Vec3 left(int segment) {
    int at = 4 * segment;
    return new Vec3(ends[at + 1] - ends[at + 3], ends[at + 2] - ends[at], 0).unit();
  }

  private Vec3 inward(int segment) {
    Vec3 left = left(segment);
    Vec3 beside = start(segment).toward(end(segment), 0.5).plus(left, touching);
    boolean inside = tree.squareAt(beside.x(), beside.y()).isInside(beside.x(), beside.y());
    return inside ? left : left.times(-1);
  }

  @Override
  public List<Slab> faces(double[] box, double slack) {
    Rectangle2D window =
        new Rectangle2D.Double(
            box[0] - touching,
            box[2] - touching,
            box[1] - box[0] + 2 * touching,
            box[3] - box[2] + 2 * touching);
    Vec3 centre = new Vec3(window.getCenterX(), window.getCenterY(), 0);
    Vec3 half = new Vec3(window.getWidth() / 2, window.getHeight() / 2, 0);
    BitSet inWindow = new BitSet();
    tree.forEachNear(
        box,
        segment -> {
          int at = 4 * segment;
          if (window.intersectsLine(ends[at], ends[at + 1], ends[at + 2], ends[at + 3])) {
            inWindow.set(segment);
          }
        });
    List<Slab> slabs = new ArrayList<>();
    int first = inWindow.nextSetBit(0);
    while (first >= 0 && slabs.size() <= Slab.MOST_IN_A_CELL) {
      int last = first;
      while (inWindow.get(last + 1) && continuesCurve(last + 1, first)) {
        last++;
      }
      slabOfCurve(first, last, centre, half.length()).mergeInto(slabs, centre, half, slack);
      first = inWindow.nextSetBit(last + 1);
    }
    return slabs;
  }

  private boolean continuesCurve(int segment, int first) {
    Vec3 left = left(segment);
    return start(segment).isAt(end(segment - 1))
        && left.dot(left(segment - 1)) > SMOOTH_JOINT
        && left.dot(left(first)) > WIDEST_CURVE;
  }

  /** It holds all of a run of segments that is within reach of a point. */
  private Slab slabOfCurve(int first, int last, Vec3 centre, double reach) {
    if (first == last) {
      return new Slab(Plane.through(start(first), left(first)), 0);
    }
    Vec3 from = cutToReach(end(first), start(first), centre, reach);
    Vec3 to = cutToReach(start(last), end(last), centre, reach);
    Plane chord = Plane.through(from, new Vec3(from.y() - to.y(), to.x() - from.x(), 0).unit());
    double low = 0;
    double high = 0;
    for (int segment = first; segment < last; segment++) {
      low = Math.min(low, chord.height(end(segment)));
      high = Math.max(high, chord.height(end(segment)));
    }
    return new Slab(chord.shifted((low + high) / 2), (high - low) / 2);
  }

  /** The far end of a segment, or the point after which it is surely out of reach. */
  private static Vec3 cutToReach(Vec3 near, Vec3 far, Vec3 centre, double reach) {
    Vec3 way = far.minus(near).unit();
    return near.plus(way, Math.min(near.distance(far), way.dot(near, centre) + reach));
  }
}
