package fieldbook.field;

/**
 * What a ball's distance is measured from: a point, a ring, a line and so on. The surface lies
 * about one radius from that skeleton. {@link Ball#size} says how large the skeleton is.
 */
public enum Shape {
  BALL,
  /** A ring of radius {@code size} round the axis. */
  TORUS,
  /** A line that runs {@code size} each way along the axis. */
  CAPSULE,
  /** A ball that reaches {@code size} further each way along the axis. */
  ELLIPSOID,
  /** A cube that reaches {@code size} each way along x, y and z. */
  ROUNDED_BOX,
  /** An endless sheet across the axis. */
  PLANE
}
