package fieldbook.internal.engine.field;

import fieldbook.base.Palette;
import fieldbook.base.Swatches;
import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.internal.engine.base.ConstantInFrame;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Loop;
import fieldbook.internal.engine.base.Reflect;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** What is behind {@link Balls}: the path of each ball, which gives its place at any time. */
public final class BallPaths implements Iterable<Ball> {
  /** In 3D a ball turns this many radii short of the wall, so that its skin stays in the grid. */
  private static final float WALL_CLEARANCE = 2.7f;

  private static final VarHandle PATHS =
      Reflect.privateField(Balls.class, "paths", BallPaths.class);

  /** A ball, where its present path began, and how we last left it, to notice edits. */
  private static final class Track {
    final Ball ball;
    final Ball origin;
    final Ball seen;
    double since;

    Track(Ball ball, double time, float sizeFactor) {
      this.ball = ball;
      this.origin = ball.copy();
      this.seen = ball.copy();
      begin(time, sizeFactor);
    }

    /** Starts a new path from where the ball is. */
    void begin(double time, float sizeFactor) {
      origin.set(ball);
      origin.r /= sizeFactor;
      origin.size /= sizeFactor;
      seen.set(ball);
      since = time;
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
  private Loop loop = Loop.NONE;
  private float sizeFactor = 1;
  private double time;
  private int width;
  private int height;

  /** The paths behind a set of balls. */
  public static BallPaths of(Balls balls) {
    return (BallPaths) PATHS.get(balls);
  }

  /** Adds a ball that stands still until it is given a velocity. */
  public Ball add(double x, double y, double z, double r) {
    return add(new Ball(x, y, z, (float) r));
  }

  public Ball add(Ball ball) {
    Limits.check("the number of balls", tracks.size() + 1, 0, Limits.BALLS);
    tracks.add(new Track(ball, time, sizeFactor));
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
  @ConstantInFrame
  public Iterator<Ball> iterator() {
    return tracks.stream().map(track -> track.ball).iterator();
  }

  /** Where balls without a colour of their own get one. */
  public BallPaths palette(Swatches palette) {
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

  /** Makes every path repeat, from where the balls are now. */
  public void loop(Loop loop) {
    if (!loop.equals(this.loop)) {
      tracks.forEach(track -> track.begin(time, sizeFactor));
      this.loop = loop;
    }
  }

  /**
   * Shows the balls so many times their own size, on the paths that they have at their own size.
   * Returns the last factor.
   */
  public float scaleSizes(float factor) {
    for (int i = 0; i < tracks.size() && factor != sizeFactor; i++) {
      Track track = tracks.get(i);
      if (track.edited()) {
        track.begin(time, sizeFactor);
      }
      track.ball.r = track.seen.r = track.origin.r * factor;
      track.ball.size = track.seen.size = track.origin.size * factor;
    }
    float before = sizeFactor;
    sizeFactor = factor;
    return before;
  }

  public double time() {
    return time;
  }

  /** Moves every ball to its place at a time, later or earlier. */
  public void moveTo(double seconds) {
    for (int i = 0; i < tracks.size(); i++) {
      Track track = tracks.get(i);
      track.seen.set(place(track, seconds, track.ball));
    }
    time = seconds;
  }

  /** Fills {@code into} with a ball as it is at another time, and returns it. */
  public Ball at(int index, double seconds, Ball into) {
    Track track = tracks.get(index);
    return place(track, seconds, into.set(track.ball));
  }

  private Ball place(Track track, double seconds, Ball into) {
    Ball from = track.origin;
    if (track.edited()) {
      track.begin(time, sizeFactor);
    }
    double room = Math.max(0.1, 1 - WALL_CLEARANCE * from.r - from.size);
    boolean flat = width > 0;
    double low = flat ? 0 : -room;
    double right = flat ? width : room;
    double top = flat ? height : room;
    // Neither a bounce nor a change of speed alters this, so a saved ball goes on as it would have.
    double lag = loop.isOn() ? 40 * Math.atan2(Math.abs(from.vx), Math.abs(from.vy)) : 0;
    double alongX = elapsed(track.since, seconds, from.vx, right - low, lag);
    double alongY = elapsed(track.since, seconds, from.vy, top - low, lag + Math.PI / 2);
    double alongZ = elapsed(track.since, seconds, from.vz, 2 * room, lag + Math.PI / 4);
    into.x = Bounce.place(from.x, from.vx, alongX, low, right);
    into.y = Bounce.place(from.y, from.vy, alongY, low, top);
    into.z = Bounce.place(from.z, from.vz, alongZ, -room, room);
    into.vx = Bounce.velocity(from.x, from.vx, alongX, low, right);
    into.vy = Bounce.velocity(from.y, from.vy, alongY, low, top);
    into.vz = Bounce.velocity(from.z, from.vz, alongZ, -room, room);
    return into;
  }

  /** The time that passes along one axis, where a round is a trip across and back. */
  private double elapsed(double from, double to, double velocity, double span, double lag) {
    double round = 2 * span / Math.abs(velocity);
    return loop.warp(to, round, lag) - loop.warp(from, round, lag);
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
  BallField withFollowers(
      Falloff falloff, int followers, double lag, float shrink, BallField into) {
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
