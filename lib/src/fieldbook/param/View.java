package fieldbook.param;

/**
 * Where the camera stands. Its distances are in Processing's units, in which the cube is 400 wide.
 * PeasyCam uses the same numbers.
 *
 * @param x the point that it looks at
 * @param y the point that it looks at
 * @param z the point that it looks at
 * @param pitch its turns about x, then y, then z, in radians
 * @param yaw its turns about x, then y, then z, in radians
 * @param roll its turns about x, then y, then z, in radians
 * @param distance how far it is from that point, usually 300 to 900
 */
public record View(float x, float y, float z, float pitch, float yaw, float roll, float distance) {
  /** The view from straight in front, far enough away to see the whole cube. */
  public static final View FRONT = new View(0, 0, 0, 0, 0, 0, 600);
}
