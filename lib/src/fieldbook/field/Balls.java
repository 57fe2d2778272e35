package fieldbook.field;

import fieldbook.base.Swatches;
import fieldbook.internal.engine.field.BallPaths;
import java.util.Iterator;

/**
 * A set of balls that drift and bounce: off a picture's edges in 2D, or inside the cube in 3D.
 *
 * <p>Change a ball's fields at any time. It carries on from the place and velocity that you give.
 */
public final class Balls implements Iterable<Ball> {
  private final BallPaths paths = new BallPaths();

  /** Adds a ball that stands still until it is given a velocity. */
  public Ball add(double x, double y, double z, double r) {
    return paths.add(x, y, z, r);
  }

  public Ball add(Ball ball) {
    return paths.add(ball);
  }

  public void remove(int index) {
    paths.remove(index);
  }

  public void clear() {
    paths.clear();
  }

  public int size() {
    return paths.size();
  }

  public Ball get(int index) {
    return paths.get(index);
  }

  @Override
  public Iterator<Ball> iterator() {
    return paths.iterator();
  }

  /** Where balls without a colour of their own get one. */
  public Balls palette(Swatches palette) {
    paths.palette(palette);
    return this;
  }

  /** The colour that a ball shows: its own, or else the palette's. */
  public int color(int index) {
    return paths.color(index);
  }

  /** Makes the balls bounce off the edges of a picture, not inside the cube. */
  public void flatten(int width, int height) {
    paths.flatten(width, height);
  }

  /** The time that the balls were last moved to, in seconds. */
  public double time() {
    return paths.time();
  }

  /** Moves every ball to its place at a time, later or earlier. */
  public void moveTo(double seconds) {
    paths.moveTo(seconds);
  }

  /** Fills {@code into} with a ball as it is at another time, and returns it. */
  public Ball at(int index, double seconds, Ball into) {
    return paths.at(index, seconds, into);
  }

  /** The sum of the balls' influences as they stand now. The next call reuses the same object. */
  public Field field(Falloff falloff) {
    return paths.field(falloff);
  }
}
