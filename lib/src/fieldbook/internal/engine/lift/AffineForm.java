package fieldbook.internal.engine.lift;

/**
 * What is known of one step over a cube: it is within {@link #error} of a linear function, and it
 * lies in a {@link #range}. The linear function keeps track of how steps vary together, which a
 * range alone cannot.
 */
final class AffineForm {
  /** The linear function's value at the cube's centre. */
  double centre;

  /** How much it rises from there to the cube's wall, along each axis. */
  double x;

  double y;
  double z;

  double error;

  /** False if the error is only an estimate from samples. The range is always certain. */
  boolean certain;

  final Range range = new Range();

  /** How far the step can be from {@link #centre}. */
  double radius() {
    return Math.abs(x) + Math.abs(y) + Math.abs(z) + error;
  }

  double slope() {
    return Math.sqrt(x * x + y * y + z * z);
  }

  void copy(AffineForm from) {
    centre = from.centre;
    x = from.x;
    y = from.y;
    z = from.z;
    error = from.error;
    certain = from.certain;
    range.set(from.range.low, from.range.high, from.range.nan);
  }

  void constant(double value) {
    range.point(value);
    flatten();
  }

  /** Knows no more than its range says. */
  void flatten() {
    boolean finite = !range.holdsInfinity();
    centre = finite ? (range.low + range.high) / 2 : 0;
    error = finite ? (range.high - range.low) / 2 : Range.INFINITY;
    x = 0;
    y = 0;
    z = 0;
    certain = true;
  }

  /** Becomes {@code p * a + q * b + offset}, give or take {@code slack}. The range is left. */
  void combine(double p, AffineForm a, double q, AffineForm b, double offset, double slack) {
    centre = p * a.centre + q * b.centre + offset;
    x = p * a.x + q * b.x;
    y = p * a.y + q * b.y;
    z = p * a.z + q * b.z;
    error = slack + (p == 0 ? 0 : Math.abs(p) * a.error) + (q == 0 ? 0 : Math.abs(q) * b.error);
    certain = a.certain && b.certain;
  }

  /** Narrows the range to what the linear function allows. */
  void narrow() {
    double radius = radius();
    if (!(Math.abs(centre) + radius < Range.INFINITY)) {
      flatten();
    } else if (certain && centre - radius <= range.high && centre + radius >= range.low) {
      range.low = centre - radius > range.low ? centre - radius : range.low;
      range.high = centre + radius < range.high ? centre + radius : range.high;
    }
  }
}
