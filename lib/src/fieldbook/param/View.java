package fieldbook.param;

/**
 * Where an orbit camera stands, in PeasyCam's terms and Processing's units: the point that it looks
 * at, its turns about x, then y, then z, in radians, and its distance.
 */
public record View(float x, float y, float z, float pitch, float yaw, float roll, float distance) {
  /** Straight on, from far enough to see the whole cube. */
  public static final View FRONT = new View(0, 0, 0, 0, 0, 0, 600);
}
