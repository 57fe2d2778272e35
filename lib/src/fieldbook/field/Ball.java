package fieldbook.field;

import fieldbook.internal.engine.base.BadInput;

/**
 * One ball. It adds to the field all round it, and most strongly at its centre.
 *
 * <p>In a 2D sketch its numbers are in pixels. In a 3D sketch they are in the cube from -1 to 1,
 * with y pointing up. Its place and velocity are doubles, so that a saved ball follows exactly the
 * same path. Write {@code (float) ball.x} where Processing wants a float.
 */
public final class Ball {
  /** The x of its centre. */
  public double x;

  /** The y of its centre. */
  public double y;

  /** The z of its centre. It is 0 in a 2D sketch. */
  public double z;

  /** Its radius. A ball that is alone has a field of 1 at this distance. */
  public float r;

  /** How far it moves along x in a second. */
  public double vx;

  /** How far it moves along y in a second. */
  public double vy;

  /** How far it moves along z in a second. */
  public double vz;

  /** If this is true, the ball takes away from the field, so it digs a hole in the others. */
  public boolean negative;

  /** Its colour, written as 0xAARRGGBB. If this is 0, it takes a colour from the palette. */
  public int color;

  /** Its shape, such as a ring or a capsule. It starts as a plain ball. */
  public Shape shape = Shape.BALL;

  /** How large its {@link Shape} is, such as the radius of a ring. A plain ball does not use it. */
  public float size;

  private float axisX;
  private float axisY = 1;
  private float axisZ;

  /**
   * Makes a ball that stands still. Add it to a set with {@link Balls#add}.
   *
   * @param x its centre
   * @param y its centre
   * @param z its centre
   * @param r its radius, such as 60 pixels in 2D or 0.2 in 3D
   */
  public Ball(double x, double y, double z, float r) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.r = r;
  }

  /**
   * Turns the ball's shape to point in a direction, and returns the ball. At first it points along
   * y.
   *
   * @param dx the direction, which can have any length but 0
   * @param dy the direction, which can have any length but 0
   * @param dz the direction, which can have any length but 0
   */
  public Ball axis(float dx, float dy, float dz) {
    double length = Math.sqrt((double) dx * dx + (double) dy * dy + (double) dz * dz);
    if (!(length > 0)) {
      throw new BadInput("a ball's axis needs a direction, such as [0, 1, 0]");
    }
    // A saved unit vector must come back bit for bit.
    double scale = Math.abs(length - 1) < 1e-6 ? 1 : length;
    axisX = (float) (dx / scale);
    axisY = (float) (dy / scale);
    axisZ = (float) (dz / scale);
    return this;
  }

  /** Returns the direction as an array of x, y and z, with a length of 1. */
  public float[] axis() {
    return new float[] {axisX, axisY, axisZ};
  }

  /** Returns the x part of the direction that its shape points in. */
  public float axisX() {
    return axisX;
  }

  /** Returns the y part of the direction that its shape points in. */
  public float axisY() {
    return axisY;
  }

  /** Returns the z part of the direction that its shape points in. */
  public float axisZ() {
    return axisZ;
  }

  /** Returns a new ball that is just like this one. */
  public Ball copy() {
    return new Ball(x, y, z, r).set(this);
  }

  /**
   * Makes this ball just like another, and returns it.
   *
   * @param other the ball to copy from
   */
  public Ball set(Ball other) {
    x = other.x;
    y = other.y;
    z = other.z;
    r = other.r;
    vx = other.vx;
    vy = other.vy;
    vz = other.vz;
    negative = other.negative;
    color = other.color;
    shape = other.shape;
    size = other.size;
    axisX = other.axisX;
    axisY = other.axisY;
    axisZ = other.axisZ;
    return this;
  }

  /**
   * Returns its colour. A .pde sketch needs this, because there {@code color} is a reserved word.
   */
  public int getColor() {
    return color;
  }

  /**
   * Sets its colour. A .pde sketch needs this, because there {@code color} is a reserved word.
   *
   * @param color such as #FF8800, or a colour from {@code color()}
   */
  public void setColor(int color) {
    this.color = color;
  }
}
