package fieldbook.field;

/**
 * The shape of a ball. Each shape is a thin skeleton, such as a point, a ring or a line, with a
 * skin about one radius thick. {@link Ball#size} says how large the skeleton is, and {@link
 * Ball#axis} turns it.
 */
public enum Shape {
  /** A plain ball, whose skeleton is one point. */
  BALL,
  /** A ring round the axis. Its radius is {@code size}. */
  TORUS,
  /** A rod that reaches {@code size} each way along the axis. */
  CAPSULE,
  /** A ball that is stretched by {@code size} each way along the axis. */
  ELLIPSOID,
  /** A cube that reaches {@code size} each way along x, y and z. */
  ROUNDED_BOX,
  /** A flat sheet with no edges, at right angles to the axis. */
  PLANE
}
