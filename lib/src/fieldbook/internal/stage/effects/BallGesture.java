package fieldbook.internal.stage.effects;

import fieldbook.effect.Mouse;
import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.internal.output.gl.Projection;
import fieldbook.internal.stage.run.Viewport;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PVector;

/** Drags, adds, removes, resizes and negates balls, in 2D and in 3D. */
final class BallGesture {
  static final Map<String, String> HELP =
      Map.of(
          "drag a ball", "move it",
          "right click", "add or remove a ball",
          "Shift+click", "make a ball negative",
          "Ctrl+wheel", "resize a ball");
  private static final float SMALLEST_TARGET = 10;

  /** Counts what has been done to the balls, so that undo can tell. */
  int edits;

  private final Viewport viewport;
  private final Projection projection;
  private final Balls balls;
  private final IntFunction<Ball> seeded;
  private @Nullable Ball held;
  private Ball before = new Ball(0, 0, 0, 1);
  private PVector grip = new PVector();

  BallGesture(Viewport viewport, Balls balls, IntFunction<Ball> seeded) {
    this.viewport = viewport;
    projection = viewport.projection();
    this.balls = balls;
    this.seeded = seeded;
  }

  private PVector inWindow(Ball ball) {
    return viewport.is3D()
        ? projection.toWindow((float) ball.x, (float) ball.y, (float) ball.z)
        : new PVector((float) ball.x, (float) ball.y, 1);
  }

  /** The ball under the pointer: the nearest to the eye in 3D, to the pointer in 2D; else -1. */
  private int under(Mouse mouse) {
    int best = -1;
    float bestRank = Float.MAX_VALUE;
    for (int i = 0; i < balls.size(); i++) {
      Ball ball = balls.get(i);
      PVector at = inWindow(ball);
      float radius = viewport.is3D() ? ball.r * projection.pixelsPerUnit(at.z) : ball.r;
      float away = PApplet.dist(at.x, at.y, mouse.pixel().x, mouse.pixel().y);
      float rank = viewport.is3D() ? at.z : away;
      if (at.z > 0 && away < Math.max(radius, SMALLEST_TARGET) && rank < bestRank) {
        best = i;
        bestRank = rank;
      }
    }
    return best;
  }

  boolean press(Mouse mouse) {
    int index = mouse.button() == PConstants.LEFT ? under(mouse) : -1;
    if (index < 0) {
      return false;
    }
    Ball ball = balls.get(index);
    held = ball;
    before = ball.copy();
    grip = inWindow(ball).sub(mouse.pixel());
    ball.vx = ball.vy = ball.vz = 0;
    return true;
  }

  void drag(Mouse mouse) {
    if (held != null) {
      moveTo(held, mouse.pixel().add(grip));
    }
  }

  /** {@code seen} is a place in the window, and a depth. */
  private void moveTo(Ball ball, PVector seen) {
    boolean solid = viewport.is3D();
    PVector to = solid ? projection.toSpace(seen.x, seen.y, seen.z) : new PVector(seen.x, seen.y);
    ball.x = PApplet.constrain(to.x, solid ? -1 : 0, solid ? 1 : viewport.width());
    ball.y = PApplet.constrain(to.y, solid ? -1 : 0, solid ? 1 : viewport.height());
    ball.z = PApplet.constrain(to.z, -1, 1);
    edits++;
  }

  void release() {
    if (held != null) {
      held.vx = before.vx;
      held.vy = before.vy;
      held.vz = before.vz;
    }
    held = null;
  }

  boolean click(Mouse mouse) {
    int index = under(mouse);
    if (mouse.button() == PConstants.RIGHT && index >= 0) {
      balls.remove(index);
    } else if (mouse.button() == PConstants.RIGHT) {
      Ball ball = balls.add(seeded.apply(balls.size()));
      ball.negative = mouse.isShiftDown();
      moveTo(ball, mouse.pixel().add(0, 0, projection.toWindow(0, 0, 0).z));
    } else if (mouse.isShiftDown() && index >= 0) {
      balls.get(index).negative ^= true;
    } else {
      return false;
    }
    edits++;
    return true;
  }

  boolean wheel(Mouse mouse, float notches) {
    int index = viewport.is3D() && !mouse.isControlDown() ? -1 : under(mouse);
    if (index >= 0) {
      Ball ball = balls.get(index);
      float size = ball.r * (float) Math.pow(1.08, -notches);
      ball.r =
          viewport.is3D() ? PApplet.constrain(size, 0.01f, 1) : PApplet.constrain(size, 2, 2000);
      edits++;
    }
    return index >= 0;
  }
}
