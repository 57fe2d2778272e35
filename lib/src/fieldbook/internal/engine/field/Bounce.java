package fieldbook.internal.engine.field;

/**
 * Steady motion between two walls, in closed form. Unfold the bounces and the path is a straight
 * line; so a place at any time, earlier ones too, is that line folded back between the walls.
 */
final class Bounce {
  private Bounce() {}

  static double place(double start, double velocity, double elapsed, double low, double high) {
    if (velocity == 0 || elapsed == 0) {
      return start;
    }
    double unfolded = start + inward(start, velocity, low, high) * elapsed;
    if (stillOutside(start, unfolded, low, high)) {
      return unfolded;
    }
    double span = high - low;
    return high - Math.abs(phase(unfolded - low, span) - span);
  }

  static double velocity(double start, double velocity, double elapsed, double low, double high) {
    if (velocity == 0 || elapsed == 0) {
      return velocity;
    }
    double heading = inward(start, velocity, low, high);
    double unfolded = start + heading * elapsed;
    boolean straight =
        stillOutside(start, unfolded, low, high) || phase(unfolded - low, high - low) < high - low;
    return straight ? heading : -heading;
  }

  /** A ball past a wall heads back in, whichever way it pointed, and so cannot stick there. */
  private static double inward(double start, double velocity, double low, double high) {
    return start > high ? -Math.abs(velocity) : start < low ? Math.abs(velocity) : velocity;
  }

  private static boolean stillOutside(double start, double unfolded, double low, double high) {
    return (start > high && unfolded > high) || (start < low && unfolded < low);
  }

  /** How far along one trip there and back. */
  private static double phase(double travelled, double span) {
    return travelled - 2 * span * Math.floor(travelled / (2 * span));
  }
}
