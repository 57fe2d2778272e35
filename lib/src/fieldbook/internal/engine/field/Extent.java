package fieldbook.internal.engine.field;

import java.io.Serializable;

/**
 * A box that holds all of a solid, which is where its field is 0 or more. A side is infinite where
 * nothing is known. The box is empty if a low side lies above its high side.
 *
 * <p>Growing or blending a solid takes in places where the field is a little below 0. So an extent
 * also knows how far those reach: where the field is at least -d, the box need only be wider by
 * {@code spread} times d on every side.
 *
 * <p>The code keeps to plain loops, so that a field which makes solids can still be lifted.
 */
public final class Extent implements Serializable {
  private static final long serialVersionUID = 1;
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  public static final Extent ENDLESS = centred(INFINITY, INFINITY, INFINITY);

  private final double[] low = new double[3];
  private final double[] high = new double[3];
  private final double spread;

  private Extent(double spread) {
    this.spread = spread;
  }

  /** For a field that is a true distance, and a shape that reaches so far each way. */
  public static Extent centred(double x, double y, double z) {
    return new Extent(1).set(0, -x, x).set(1, -y, y).set(2, -z, z);
  }

  /** A side that is no number is not known. */
  private Extent set(int axis, double from, double to) {
    low[axis] = from > -INFINITY ? from : -INFINITY;
    high[axis] = to < INFINITY ? to : INFINITY;
    return this;
  }

  public double low(int axis) {
    return low[axis];
  }

  public double high(int axis) {
    return high[axis];
  }

  public double middle(int axis) {
    return (low[axis] + high[axis]) / 2;
  }

  public double side(int axis) {
    return high[axis] - low[axis];
  }

  /** How far it reaches from the origin along an axis, either way. */
  public double reach(int axis) {
    return Math.max(-low[axis], high[axis]);
  }

  public int longestAxis() {
    int longer = side(1) > side(0) ? 1 : 0;
    return side(2) > side(longer) ? 2 : longer;
  }

  public double longestSide() {
    return side(longestAxis());
  }

  public boolean isEmpty() {
    return side(0) < 0 || side(1) < 0 || side(2) < 0;
  }

  /** The same box with other sides along one axis. */
  public Extent along(int axis, double from, double to) {
    return spreading(1).set(axis, from, to);
  }

  /** The same box, for a field that falls so many times more slowly. */
  public Extent spreading(double factor) {
    Extent copy = new Extent(spread * factor);
    for (int axis = 0; axis < 3; axis++) {
      copy.set(axis, low[axis], high[axis]);
    }
    return copy;
  }

  /** Holds all places where the field is at least {@code -depth}. */
  public Extent grown(double depth) {
    double margin = depth > 0 ? depth * spread : 0;
    Extent grown = new Extent(spread);
    for (int axis = 0; axis < 3; axis++) {
      grown.set(axis, low[axis] - margin, high[axis] + margin);
    }
    return grown;
  }

  public Extent moved(double x, double y, double z) {
    return new Extent(spread)
        .set(0, low[0] + x, high[0] + x)
        .set(1, low[1] + y, high[1] + y)
        .set(2, low[2] + z, high[2] + z);
  }

  /** Holds the box after its points are multiplied by a 3 by 3 matrix, which is given in rows. */
  public Extent transformed(double... matrix) {
    Extent result = new Extent(1);
    double stretch = 0;
    for (int row = 0; row < 3; row++) {
      double from = 0;
      double to = 0;
      double gain = 0;
      for (int column = 0; column < 3; column++) {
        double factor = matrix[3 * row + column];
        if (factor != 0) { // 0 times an endless side would be no number.
          from += factor * (factor > 0 ? low[column] : high[column]);
          to += factor * (factor > 0 ? high[column] : low[column]);
          gain += Math.abs(factor);
        }
      }
      result.set(row, from, to);
      stretch = Math.max(stretch, gain);
    }
    return result.spreading(spread * stretch);
  }

  /** Holds the box at every angle about the y axis. */
  public Extent spun() {
    double radius = Math.hypot(Math.max(0, reach(0)), Math.max(0, reach(2)));
    return spreading(Math.sqrt(2)).set(0, -radius, radius).set(2, -radius, radius);
  }

  /** Holds both boxes. */
  public Extent union(Extent other) {
    Extent both = new Extent(Math.max(spread, other.spread));
    for (int axis = 0; axis < 3; axis++) {
      both.set(axis, Math.min(low[axis], other.low[axis]), Math.max(high[axis], other.high[axis]));
    }
    return both;
  }

  /** Holds a fillet too. That lies only where both fields are within {@code blend} of 0. */
  public Extent union(Extent other, double blend) {
    Extent both = union(other);
    Extent fillet = grown(blend).intersection(other.grown(blend));
    // A fillet adds at most a quarter of the blend to the greater field.
    return both.union(fillet).intersection(both.grown(blend / 4));
  }

  public Extent intersection(Extent other) {
    Extent shared = new Extent(Math.max(spread, other.spread));
    for (int axis = 0; axis < 3; axis++) {
      shared.set(
          axis, Math.max(low[axis], other.low[axis]), Math.min(high[axis], other.high[axis]));
    }
    return shared;
  }
}
