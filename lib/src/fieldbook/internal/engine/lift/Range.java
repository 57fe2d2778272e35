package fieldbook.internal.engine.lift;

/**
 * Where a step's values lie, over some box. Here -0 counts as less than 0, so that dividing by a
 * square is known to be positive.
 */
final class Range {
  static final double INFINITY = Double.POSITIVE_INFINITY;

  double low = -INFINITY;
  double high = INFINITY;

  /** Whether NaN may be among them too. */
  boolean nan = true;

  void set(double least, double most, boolean mayBeNan) {
    low = least;
    high = most;
    nan = mayBeNan;
  }

  void point(double value) {
    set(value, value, false);
    if (Double.isNaN(value)) {
      open(true);
    }
  }

  /** Any number at all. */
  void open(boolean mayBeNan) {
    set(-INFINITY, INFINITY, mayBeNan);
  }

  /** The two ends may come in either order. A NaN among them leaves nothing known. */
  void between(double p, double q, boolean mayBeNan) {
    if (p <= q) {
      set(p, q, mayBeNan);
    } else if (q < p) {
      set(q, p, mayBeNan);
    } else {
      open(true);
    }
  }

  /** The least and the greatest of four. A NaN among them leaves nothing known. */
  void span(double p, double q, double r, double s, boolean mayBeNan) {
    set(
        Math.min(Math.min(p, q), Math.min(r, s)),
        Math.max(Math.max(p, q), Math.max(r, s)),
        mayBeNan);
    if (Double.isNaN(low)) {
      open(true);
    }
  }

  /** Math's functions may be an ulp or two from the truth, and so need not quite keep its order. */
  void widen() {
    low = Double.isInfinite(low) ? Math.nextDown(low) : low - 8 * Math.ulp(low);
    high = Double.isInfinite(high) ? Math.nextUp(high) : high + 8 * Math.ulp(high);
  }

  boolean holdsZero() {
    return low <= 0 && high >= 0;
  }

  boolean holdsInfinity() {
    return low == -INFINITY || high == INFINITY;
  }

  /** Whether it has values of both signs, zeros included. */
  boolean straddles() {
    return Double.doubleToRawLongBits(low) < 0 && Double.doubleToRawLongBits(high) >= 0;
  }

  boolean isPoint() {
    return low == high && !nan;
  }

  double nearest() {
    return low > 0 ? low : high < 0 ? -high : 0;
  }

  double farthest() {
    return Math.abs(-low > high ? low : high);
  }
}
