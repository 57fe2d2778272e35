package fieldbook.internal.stage.effects;

import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.internal.engine.field.BallPaths;
import fieldbook.internal.scene.settings.Change;
import fieldbook.internal.scene.settings.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Notices what is done to a set of balls between two frames, and does it again in a replay. */
final class BallEdits {
  private final Balls balls;

  /** The balls as they stood after the last frame's steps. */
  private final List<Ball> seen = new ArrayList<>();

  BallEdits(Balls balls) {
    this.balls = balls;
  }

  void markRecorded() {
    seen.subList(Math.min(seen.size(), balls.size()), seen.size()).clear();
    for (int i = 0; i < balls.size(); i++) {
      if (i == seen.size()) {
        seen.add(balls.get(i).copy());
      }
      seen.get(i).set(balls.get(i));
    }
  }

  private boolean isChanged(int index) {
    return index >= seen.size() || !areAlike(seen.get(index), balls.get(index));
  }

  private static boolean areAlike(Ball a, Ball b) {
    return a.x == b.x
        && a.y == b.y
        && a.z == b.z
        && a.r == b.r
        && a.vx == b.vx
        && a.vy == b.vy
        && a.vz == b.vz
        && a.negative == b.negative
        && a.color == b.color
        && a.shape == b.shape
        && a.size == b.size
        && a.axisX() == b.axisX()
        && a.axisY() == b.axisY()
        && a.axisZ() == b.axisZ();
  }

  boolean anyChanged() {
    boolean any = seen.size() != balls.size();
    for (int i = 0; !any && i < balls.size(); i++) {
      any = isChanged(i);
    }
    return any;
  }

  /**
   * The balls that have been changed, or else all. Each is at its own size, with no drive's swell.
   */
  Change.BallEdit edit(boolean all, Scene.Size size) {
    NavigableMap<Integer, Ball> changed = new TreeMap<>();
    for (int i = 0; i < balls.size(); i++) {
      if (all || isChanged(i)) {
        changed.put(i, balls.get(i));
      }
    }
    float swell = BallPaths.of(balls).scaleSizes(1);
    changed.replaceAll((index, ball) -> ball.copy());
    BallPaths.of(balls).scaleSizes(swell);
    return new Change.BallEdit(balls.size(), changed, size);
  }

  /** Makes an edit again, with its picture stretched by these factors. */
  void apply(Change.BallEdit edit, double across, double down) {
    float swell = BallPaths.of(balls).scaleSizes(1);
    while (balls.size() > edit.count()) {
      balls.remove(balls.size() - 1);
    }
    edit.balls()
        .forEach(
            (index, given) -> {
              Ball ball = stretch(given.copy(), across, down);
              if (index < balls.size()) {
                balls.get(index).set(ball);
              } else {
                balls.add(ball);
              }
            });
    BallPaths.of(balls).scaleSizes(swell);
  }

  /** Moves a 2D ball to the same place in a picture of another size, and returns it. */
  static Ball stretch(Ball ball, double across, double down) {
    float zoom = (float) Math.sqrt(across * down);
    ball.x *= across;
    ball.y *= down;
    ball.vx *= across;
    ball.vy *= down;
    ball.r *= zoom;
    ball.size *= zoom;
    return ball;
  }
}
