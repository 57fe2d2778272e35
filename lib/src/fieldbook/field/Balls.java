package fieldbook.field;

import fieldbook.base.Swatches;
import fieldbook.internal.engine.field.BallPaths;
import java.util.Iterator;

/**
 * A set of balls that drift and bounce. In 2D they bounce off the window's edges, and in 3D off the
 * walls of the cube.
 *
 * <p>Get a set from {@code stage.balls(8)}, and the stage moves it for you. You can change any ball
 * at any time, and it goes on from the place and the velocity that you gave it. With {@code new
 * Balls()} you get an empty set that moves only when you call {@link #moveTo}.
 */
public final class Balls implements Iterable<Ball> {
  private final BallPaths paths = new BallPaths();

  /**
   * Adds a ball that stands still, and returns it so that you can give it a velocity or a colour.
   *
   * @param x its centre, in pixels in 2D (with z = 0), and from -1 to 1 in 3D
   * @param y its centre, in pixels in 2D (with z = 0), and from -1 to 1 in 3D
   * @param z its centre, in pixels in 2D (with z = 0), and from -1 to 1 in 3D
   * @param r its radius, such as 60 pixels in 2D or 0.2 in 3D
   */
  public Ball add(double x, double y, double z, double r) {
    return paths.add(x, y, z, r);
  }

  /**
   * Adds a ball that you have made, and returns it.
   *
   * @param ball the ball to add
   */
  public Ball add(Ball ball) {
    return paths.add(ball);
  }

  /**
   * Removes one ball.
   *
   * @param index which ball, counted from 0
   */
  public void remove(int index) {
    paths.remove(index);
  }

  /** Removes all the balls. */
  public void clear() {
    paths.clear();
  }

  /** Returns how many balls there are. */
  public int size() {
    return paths.size();
  }

  /**
   * Returns one ball, which you can read or change.
   *
   * @param index which ball, counted from 0
   */
  public Ball get(int index) {
    return paths.get(index);
  }

  /** Lets you go through the balls with {@code for (Ball ball : balls)}. */
  @Override
  public Iterator<Ball> iterator() {
    return paths.iterator();
  }

  /**
   * Sets the colours for the balls that have no colour of their own, and returns this set.
   *
   * @param palette a built-in palette such as {@code Palette.LAVA}, or your own
   */
  public Balls palette(Swatches palette) {
    paths.palette(palette);
    return this;
  }

  /**
   * Returns the colour that a ball shows: its own, or else one from the palette.
   *
   * @param index which ball, counted from 0
   */
  public int color(int index) {
    return paths.color(index);
  }

  /**
   * Makes the balls bounce inside a 2D picture. The stage does this for its own balls.
   *
   * @param width the picture's size in pixels
   * @param height the picture's size in pixels
   */
  public void flatten(int width, int height) {
    paths.flatten(width, height);
  }

  /** Returns the time that the balls were last moved to, in seconds. */
  public double time() {
    return paths.time();
  }

  /**
   * Moves every ball to where it is at a given time. The stage does this for its own balls.
   *
   * @param seconds the time, which may be later or earlier than now
   */
  public void moveTo(double seconds) {
    paths.moveTo(seconds);
  }

  /**
   * Finds where a ball is at another time, without moving it. It returns {@code into}.
   *
   * @param index which ball, counted from 0
   * @param seconds the time
   * @param into a spare ball, which is filled with the answer
   */
  public Ball at(int index, double seconds, Ball into) {
    return paths.at(index, seconds, into);
  }

  /**
   * Returns the field that the balls add up to now. Give it to a painter or to marching cubes. The
   * next call reuses the same object, so do not keep it.
   *
   * @param falloff how a ball's strength fades with distance, usually {@code
   *     Falloff.INVERSE_SQUARE}
   */
  public Field field(Falloff falloff) {
    return paths.field(falloff);
  }
}
