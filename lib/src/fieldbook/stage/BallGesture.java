package fieldbook.stage;

import fieldbook.field.Ball;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PVector;
import processing.event.MouseEvent;

/** Drags, adds, removes, resizes and negates balls, in 2D and in 3D. */
final class BallGesture implements Gesture {
  private static final float SMALLEST_TARGET = 10;

  private final Act act;
  private final BallSet set;
  private @Nullable Ball held;
  private Ball before = new Ball(0, 0, 0, 1);
  private PVector grip = new PVector();

  BallGesture(Act act, BallSet set) {
    this.act = act;
    this.set = set;
  }

  private PVector inWindow(Ball ball) {
    return act.is3D()
        ? act.lens.toWindow((float) ball.x, (float) ball.y, (float) ball.z)
        : new PVector((float) ball.x, (float) ball.y, 1);
  }

  /** The ball under the pointer: the nearest to the eye in 3D, to the pointer in 2D; else -1. */
  private int under(MouseEvent event) {
    int best = -1;
    float bestRank = Float.MAX_VALUE;
    for (int i = 0; i < set.balls.size(); i++) {
      Ball ball = set.balls.get(i);
      PVector at = inWindow(ball);
      float radius = act.is3D() ? ball.r * act.lens.pixelsPerUnit(at.z) : ball.r;
      float away = PApplet.dist(at.x, at.y, event.getX(), event.getY());
      float rank = act.is3D() ? at.z : away;
      if (at.z > 0 && away < Math.max(radius, SMALLEST_TARGET) && rank < bestRank) {
        best = i;
        bestRank = rank;
      }
    }
    return best;
  }

  @Override
  public boolean press(MouseEvent event) {
    int index = event.getButton() == PConstants.LEFT ? under(event) : -1;
    if (index < 0) {
      return false;
    }
    Ball ball = set.balls.get(index);
    held = ball;
    before = ball.copy();
    grip = inWindow(ball).sub(event.getX(), event.getY());
    ball.vx = ball.vy = ball.vz = 0;
    return true;
  }

  @Override
  public void drag(MouseEvent event) {
    if (held != null) {
      moveTo(held, event.getX() + grip.x, event.getY() + grip.y, grip.z);
    }
  }

  private void moveTo(Ball ball, float x, float y, float depth) {
    boolean solid = act.is3D();
    PVector to = solid ? act.lens.toSpace(x, y, depth) : new PVector(x, y);
    ball.x = PApplet.constrain(to.x, solid ? -1 : 0, solid ? 1 : act.applet.width);
    ball.y = PApplet.constrain(to.y, solid ? -1 : 0, solid ? 1 : act.applet.height);
    ball.z = PApplet.constrain(to.z, -1, 1);
    set.edits++;
  }

  @Override
  public void release() {
    if (held != null) {
      held.vx = before.vx;
      held.vy = before.vy;
      held.vz = before.vz;
    }
    held = null;
  }

  @Override
  public boolean click(MouseEvent event) {
    int index = under(event);
    if (event.getButton() == PConstants.RIGHT && index >= 0) {
      set.balls.remove(index);
    } else if (event.getButton() == PConstants.RIGHT) {
      Ball ball = set.balls.add(set.seeded(set.balls.size()));
      ball.negative = event.isShiftDown();
      moveTo(ball, event.getX(), event.getY(), act.lens.toWindow(0, 0, 0).z);
    } else if (event.isShiftDown() && index >= 0) {
      set.balls.get(index).negative ^= true;
    } else {
      return false;
    }
    set.edits++;
    return true;
  }

  @Override
  public boolean wheel(MouseEvent event) {
    int index = act.is3D() && !event.isControlDown() ? -1 : under(event);
    if (index >= 0) {
      Ball ball = set.balls.get(index);
      float size = ball.r * (float) Math.pow(1.08, -event.getCount());
      ball.r = act.is3D() ? PApplet.constrain(size, 0.01f, 1) : PApplet.constrain(size, 2, 2000);
      set.edits++;
    }
    return index >= 0;
  }
}
