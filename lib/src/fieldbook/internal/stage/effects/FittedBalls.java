package fieldbook.internal.stage.effects;

import fieldbook.base.Dice;
import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.field.Shape;
import fieldbook.internal.engine.field.BallPaths;
import fieldbook.internal.scene.settings.Change;
import fieldbook.internal.scene.settings.Scene;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A set of balls, and the slider values and the picture size that they were last fitted to. It
 * outlives a reload, so each call that needs the sliders is given those of the present load.
 */
final class FittedBalls {
  final Balls balls = new Balls();
  final BallEdits edits = new BallEdits(balls);
  boolean filled;
  boolean solid;

  /** The step at which a scene gave these balls. What drives did before it is in them already. */
  int givenAt;

  /** Whether the code has been loaded again since the last frame. */
  boolean codeChanged;

  /**
   * The balls that a smaller count in the code has removed, in order. The count may have been half
   * typed, so they come back if the code asks for more again.
   */
  private final Deque<Ball> setAside = new ArrayDeque<>();

  private final Dice dice = new Dice();
  private int count;
  private float radius;
  private float velocity;
  private Shape shape = Shape.BALL;
  private int width;
  private int height;

  /** How much larger the picture is than the one that the sliders' pixels belong to. */
  private double zoom = 1;

  /** Starts again with no balls, in the cube or in a picture of this size. */
  void clear(boolean solid, Scene.Size size) {
    filled = true;
    this.solid = solid;
    width = size.width();
    height = size.height();
    zoom = 1;
    BallPaths.of(balls).scaleSizes(1);
    balls.clear();
    setAside.clear();
    balls.flatten(solid ? 0 : width, height);
  }

  Scene.Size size() {
    return new Scene.Size(width, height);
  }

  /** Takes the balls to fit the sliders as they are. */
  void accept(BallSliders sliders) {
    radius = sliders.undrivenRadius();
    velocity = sliders.velocity.get();
    shape = sliders.shape.get();
    count = sliders.count.getInt();
  }

  /** Has the next fitting add or remove balls until there are as many as the slider says. */
  void forgetCount() {
    count = -1;
  }

  /** Changes the balls as far as the sliders have moved. */
  void fit(BallSliders sliders, long seed) {
    boolean recount = sliders.count.getInt() != count;
    if (sliders.undrivenRadius() != radius
        || sliders.velocity.get() != velocity
        || sliders.shape.get() != shape) {
      BallPaths.of(balls).scaleSizes(1);
      for (int i = 0; i < balls.size(); i++) {
        refit(balls.get(i), seeded(i, sliders, seed), sliders);
      }
      setAside.clear();
      accept(sliders);
    }
    if (recount) {
      BallPaths.of(balls).scaleSizes(1);
      while (balls.size() > sliders.count.getInt()) {
        setAside.push(balls.get(balls.size() - 1).copy());
        balls.remove(balls.size() - 1);
      }
      if (!codeChanged) {
        setAside.clear();
      }
      while (balls.size() < sliders.count.getInt()) {
        balls.add(setAside.isEmpty() ? seeded(balls.size(), sliders, seed) : setAside.pop());
      }
    }
    count = balls.size();
    sliders.count.set(count);
  }

  private void refit(Ball ball, Ball seeded, BallSliders sliders) {
    float growth = sliders.undrivenRadius() / radius;
    ball.r = Math.max(1e-6f, ball.r * growth);
    ball.size *= growth;
    if (sliders.velocity.get() != velocity) {
      boolean still = velocity == 0 || (ball.vx == 0 && ball.vy == 0 && ball.vz == 0);
      double faster = sliders.velocity.get() / velocity;
      ball.vx = still ? seeded.vx : ball.vx * faster;
      ball.vy = still ? seeded.vy : ball.vy * faster;
      ball.vz = still ? seeded.vz : ball.vz * faster;
    }
    if (sliders.shape.get() != shape) {
      float[] axis = seeded.axis();
      ball.axis(axis[0], axis[1], axis[2]).shape = seeded.shape;
      ball.r = seeded.r;
      ball.size = seeded.size;
    }
  }

  /** Draws the balls larger or smaller, as a driven radius asks. */
  void swellTo(float drivenRadius) {
    BallPaths.of(balls).scaleSizes(drivenRadius / radius);
  }

  /** A 2D scene keeps its composition in a picture of another size. */
  void stretchTo(int newWidth, int newHeight) {
    if (newWidth == width && newHeight == height) {
      return;
    }
    double across = (double) newWidth / width;
    double down = (double) newHeight / height;
    balls.forEach(ball -> BallEdits.stretch(ball, across, down));
    setAside.clear();
    zoom *= (float) Math.sqrt(across * down);
    width = newWidth;
    height = newHeight;
    balls.flatten(width, height);
  }

  /** Makes a recorded edit again, which may have been made in a picture of another size. */
  void apply(Change.BallEdit edit) {
    edits.apply(
        edit,
        solid ? 1 : (double) width / edit.size().width(),
        solid ? 1 : (double) height / edit.size().height());
  }

  /** The ball that the seed gives this number, whatever the others are. */
  Ball seeded(int index, BallSliders sliders, long seed) {
    dice.start(seed + 31L * sliders.suffix.hashCode(), index);
    float r = (float) (sliders.undrivenRadius() * zoom * dice.between(0.5f, 1));
    float speed = (float) (sliders.velocity.get() * zoom);
    float room = Math.max(0.1f, 1 - 2.7f * r);
    Ball ball =
        solid
            ? new Ball(
                dice.between(-room, room), dice.between(-room, room), dice.between(-room, room), r)
            : new Ball(dice.between(0, width), dice.between(0, height), 0, r);
    ball.vx = dice.between(-speed, speed);
    ball.vy = dice.between(-speed, speed);
    ball.vz = solid ? dice.between(-speed, speed) : 0;
    if (sliders.shape.get() != Shape.BALL) {
      // A long skeleton has more influence than a point, so it gets a thinner skin.
      ball.shape = sliders.shape.get();
      ball.r = r * (ball.shape == Shape.PLANE ? 0.1f : 0.45f);
      ball.size = r * (ball.shape == Shape.ROUNDED_BOX ? 0.6f : 1.4f);
      ball.axis(dice.bell(), dice.bell() + 1e-3f, dice.bell());
      double narrower = Math.min(1, Math.max(0.1, 1 - 2.7 * ball.r - ball.size) / room);
      ball.x *= narrower;
      ball.y *= narrower;
      ball.z *= narrower;
    }
    return ball;
  }

  /** Copies of the balls, each at its own size, with no drive's swell. */
  List<Ball> copies() {
    float swell = BallPaths.of(balls).scaleSizes(1);
    List<Ball> copies =
        IntStream.range(0, balls.size()).mapToObj(i -> balls.get(i).copy()).toList();
    BallPaths.of(balls).scaleSizes(swell);
    return copies;
  }

  void replace(List<Ball> others) {
    BallPaths.of(balls).scaleSizes(1);
    balls.clear();
    others.forEach(ball -> balls.add(ball.copy()));
  }
}
