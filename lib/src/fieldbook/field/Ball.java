package fieldbook.field;

import fieldbook.internal.engine.base.BadInput;

/**
 * One source of a field. In 2D its units are pixels; in 3D, the cube from -1 to 1 with y up.
 *
 * <p>Place and velocity are doubles, so that a saved ball retraces its path to the last bit of the
 * floats that fields are made of.
 */
public final class Ball {
  public double x;
  public double y;
  public double z;

  /** The radius: where the influence of a lone ball is 1. */
  public float r;

  /** Velocity, in units a second. */
  public double vx;

  public double vy;
  public double vz;

  /** A negative ball takes away from the field, and so digs holes. */
  public boolean negative;

  /** 0xAARRGGBB, or 0 to take a colour from the palette. */
  public int color;

  public Shape shape = Shape.BALL;

  /** The size of the shape's skeleton; a plain ball has none. */
  public float size;

  private float axisX;
  private float axisY = 1;
  private float axisZ;

  public Ball(double x, double y, double z, float r) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.r = r;
  }

  /** Points the shape's axis along a direction, of any length. It starts out along y. */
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

  /** The axis, as a unit vector. */
  public float[] axis() {
    return new float[] {axisX, axisY, axisZ};
  }

  /** The x part of the axis. */
  public float axisX() {
    return axisX;
  }

  /** The y part of the axis. */
  public float axisY() {
    return axisY;
  }

  /** The z part of the axis. */
  public float axisZ() {
    return axisZ;
  }

  public Ball copy() {
    return new Ball(x, y, z, r).set(this);
  }

  /** Makes it just like another ball, and returns it. */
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
}
