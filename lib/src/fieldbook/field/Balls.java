package fieldbook.field;

import fieldbook.base.Limits;
import fieldbook.base.Palette;
import fieldbook.base.Steady;
import fieldbook.base.Swatches;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * A set of balls that drift and bounce: off a picture's edges in 2D, or inside the cube in 3D.
 *
 * <p>Change a ball's fields at any time. It carries on from the place and velocity that you give.
 */
public final class Balls implements Iterable<Ball> {
  /** In 3D a ball turns this many radii short of the wall, so that its skin stays in the grid. */
  private static final float WALL_CLEARANCE = 2.7f;

  /** A ball, where its present path began, and how we last left it, to notice edits. */
  private static final class Track {
    final Ball ball;
    final Ball origin;
    final Ball seen;
    double since;

    Track(Ball ball, double time) {
      this.ball = ball;
      this.origin = ball.copy();
      this.seen = ball.copy();
      this.since = time;
    }

    boolean edited() {
      return ball.x != seen.x
          || ball.y != seen.y
          || ball.z != seen.z
          || ball.vx != seen.vx
          || ball.vy != seen.vy
          || ball.vz != seen.vz
          || ball.r != seen.r
          || ball.size != seen.size;
    }
  }

  private final List<Track> tracks = new ArrayList<>();
  private final BallField field = new BallField();
  private final Ball scratch = new Ball(0, 0, 0, 1);
  private Swatches palette = Palette.CANDY;
  private double time;
  private int width;
  private int height;

  /** Adds a ball that stands still until it is given a velocity. */
  public Ball add(double x, double y, double z, double r) {
    return add(new Ball(x, y, z, (float) r));
  }

  public Ball add(Ball ball) {
    Limits.check("the number of balls", tracks.size() + 1, 0, Limits.BALLS);
    tracks.add(new Track(ball, time));
    return ball;
  }

  public void remove(int index) {
    tracks.remove(index);
  }

  public void clear() {
    tracks.clear();
  }

  public int size() {
    return tracks.size();
  }

  public Ball get(int index) {
    return tracks.get(index).ball;
  }

  @Override
  @Steady
  public Iterator<Ball> iterator() {
    return tracks.stream().map(track -> track.ball).iterator();
  }

  /** Where balls without a colour of their own get one. */
  public Balls palette(Palette palette) {
    return palette((Swatches) palette);
  }

  /** The same for any colours, such as those of {@link Palette#of}. */
  public Balls palette(Swatches palette) {
    this.palette = palette;
    return this;
  }

  /** The colour that a ball shows: its own, or else the palette's. */
  public int color(int index) {
    int own = get(index).color;
    return own != 0 ? own : palette.get(index);
  }

  /** Makes the balls bounce off the edges of a picture, not inside the cube. */
  public void flatten(int width, int height) {
    this.width = width;
    this.height = height;
  }

  public double time() {
    return time;
  }

  /** Moves every ball to its place at a time, later or earlier. */
  public void moveTo(double seconds) {
    for (int i = 0; i < tracks.size(); i++) {
      Track track = tracks.get(i);
      track.seen.become(place(track, seconds, track.ball));
    }
    time = seconds;
  }

  /** Fills {@code into} with a ball as it is at another time, and returns it. */
  public Ball at(int index, double seconds, Ball into) {
    Track track = tracks.get(index);
    return place(track, seconds, into.become(track.ball));
  }

  private Ball place(Track track, double seconds, Ball into) {
    Ball from = track.origin;
    if (track.edited()) {
      from.become(track.ball);
      track.seen.become(track.ball);
      track.since = time;
    }
    double elapsed = seconds - track.since;
    double room = Math.max(0.1, 1 - WALL_CLEARANCE * from.r - from.size);
    boolean flat = width > 0;
    double low = flat ? 0 : -room;
    double right = flat ? width : room;
    double top = flat ? height : room;
    into.x = Bounce.place(from.x, from.vx, elapsed, low, right);
    into.y = Bounce.place(from.y, from.vy, elapsed, low, top);
    into.z = Bounce.place(from.z, from.vz, elapsed, -room, room);
    into.vx = Bounce.velocity(from.x, from.vx, elapsed, low, right);
    into.vy = Bounce.velocity(from.y, from.vy, elapsed, low, top);
    into.vz = Bounce.velocity(from.z, from.vz, elapsed, -room, room);
    return into;
  }

  /** The sum of the balls' influences as they stand now. The next call reuses the same object. */
  public BallField field(Falloff falloff) {
    field.clear(falloff);
    field.palette = palette;
    for (int i = 0; i < tracks.size(); i++) {
      field.add(get(i), color(i));
    }
    return field;
  }

  /**
   * Fills {@code into} with each ball and its followers: copies of it from earlier times, each
   * {@code lag} seconds further back and {@code shrink} times the size of the one before.
   */
  BallField followed(Falloff falloff, int followers, double lag, float shrink, BallField into) {
    into.clear(falloff);
    for (int i = 0; i < tracks.size(); i++) {
      float scale = 1;
      for (int link = 0; link <= followers; link++, scale *= shrink) {
        at(i, time - link * lag, scratch);
        scratch.r *= scale;
        scratch.size *= scale;
        into.add(scratch, color(i));
      }
    }
    return into;
  }
}
