package fieldbook.stage;

import fieldbook.base.Dice;
import fieldbook.base.Limits;
import fieldbook.base.Words;
import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.field.Shape;
import fieldbook.param.Choice;
import fieldbook.param.Param;
import fieldbook.param.Scene;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The balls that a stage hands out: seeded or taken from a scene, and following their sliders. */
final class BallSet implements Prop {
  /** What outlives a reload: the balls, and the settings that they were last fitted to. */
  private static final class State {
    final Balls balls = new Balls();
    boolean filled;
    int count;
    float radius;
    float velocity;
    Shape shape = Shape.BALL;
    int width;
    int height;

    /** How much larger the picture is than the one that the sliders' pixels belong to. */
    double zoom = 1;
  }

  final Balls balls;

  /** Counts what the mouse has done, so that undo can tell. */
  int edits;

  private final Act act;
  private final State state;
  private final String suffix;
  private final Param count;
  private final float firstRadius;
  private final float firstVelocity;
  private final Dice dice = new Dice();
  private Param radius;
  private Param velocity;
  private Choice<Shape> shape = new Choice<>("shape", Shape.BALL);

  /** The balls as a scene or the last load left them, which setup() must not add to again. */
  private @Nullable List<Ball> pinned;

  BallSet(Act act, int count, float radius, float velocity) {
    this.act = act;
    state = act.keep(State.class, State::new);
    balls = state.balls;
    long earlier =
        act.settings.names().stream().filter(name -> name.matches("balls(-\\d+)?")).count();
    suffix = earlier == 0 ? "" : "-" + (earlier + 1);
    this.count =
        declare("balls", count)
            .range(1, Math.max(64, count))
            .limit(0, Limits.BALLS)
            .whole()
            .help("how many there are");
    this.radius = this.count;
    this.velocity = this.count;
    firstRadius = radius;
    firstVelocity = velocity;
    act.gestures.add(new BallGesture(act, this));
  }

  /** Where the sketch has a parameter of this name already, ours is named after the balls. */
  private Param declare(String name, float initial) {
    String free = act.settings.find(name + suffix).isPresent() ? "ball-" + name : name;
    return act.declare(new Param(free + suffix, initial)).group("balls" + suffix);
  }

  @Override
  public void prepare() {
    boolean solid = act.is3D();
    radius =
        declare("radius", Float.isNaN(firstRadius) ? (solid ? 0.2f : 60) : firstRadius)
            .range(solid ? 0.02f : 4, solid ? 0.5f : 160)
            .limit(0.001f, 10_000)
            .help("the largest radius; the smallest is half");
    velocity =
        declare("velocity", Float.isNaN(firstVelocity) ? (solid ? 0.3f : 100) : firstVelocity)
            .range(0, solid ? 1.5f : 400)
            .limit(0, 100_000)
            .help("the top speed along each axis");
    if (solid && act.settings.find("shape" + suffix).isEmpty()) {
      shape =
          act.declare(new Choice<>("shape" + suffix, Shape.BALL))
              .group("balls" + suffix)
              .help("what distance is measured from");
    }
    Scene scene = act.backstage().scene;
    boolean carried = state.filled;
    if (!carried) {
      load(scene);
    }
    pinned = carried || (scene.balls != null && suffix.isEmpty()) ? copies() : null;
  }

  @Override
  public void open() {
    if (pinned != null) {
      replace(pinned);
    }
    pinned = null;
  }

  @Override
  public void load(Scene scene) {
    Scene.Size size = Objects.requireNonNullElse(scene.size, act.size());
    state.filled = true;
    state.width = size.width();
    state.height = size.height();
    state.zoom = 1;
    balls.clear();
    balls.flatten(act.is3D() ? 0 : state.width, state.height);
    boolean given = scene.balls != null && suffix.isEmpty();
    balls.moveTo(given ? Objects.requireNonNullElse(scene.time, 0.0) : 0);
    if (given) {
      Objects.requireNonNull(scene.balls).forEach(ball -> balls.add(ball.copy()));
      if (Words.find("balls", scene.params.keySet()).isEmpty()) {
        count.set(balls.size());
      }
    }
    acceptSliders();
    state.count = -1;
    sync();
    edits++;
  }

  @Override
  public void restart() {
    load(act.backstage().scene);
  }

  private void acceptSliders() {
    state.radius = radius.get();
    state.velocity = velocity.get();
    state.shape = shape.get();
  }

  @Override
  public void sync() {
    if (radius.get() != state.radius
        || velocity.get() != state.velocity
        || shape.get() != state.shape) {
      for (int i = 0; i < balls.size(); i++) {
        refit(balls.get(i), seeded(i));
      }
      acceptSliders();
    }
    if (count.getInt() != state.count) {
      while (balls.size() > count.getInt()) {
        balls.remove(balls.size() - 1);
      }
      while (balls.size() < count.getInt()) {
        balls.add(seeded(balls.size()));
      }
    }
    state.count = balls.size();
    count.set(state.count);
    if (!act.is3D() && (act.applet.width != state.width || act.applet.height != state.height)) {
      stretch((double) act.applet.width / state.width, (double) act.applet.height / state.height);
    }
  }

  private void refit(Ball ball, Ball seeded) {
    float growth = radius.get() / state.radius;
    ball.r = Math.max(1e-6f, ball.r * growth);
    ball.size *= growth;
    if (velocity.get() != state.velocity) {
      boolean still = state.velocity == 0 || (ball.vx == 0 && ball.vy == 0 && ball.vz == 0);
      double faster = velocity.get() / state.velocity;
      ball.vx = still ? seeded.vx : ball.vx * faster;
      ball.vy = still ? seeded.vy : ball.vy * faster;
      ball.vz = still ? seeded.vz : ball.vz * faster;
    }
    if (shape.get() != state.shape) {
      float[] axis = seeded.axis();
      ball.axis(axis[0], axis[1], axis[2]).shape = seeded.shape;
      ball.r = seeded.r;
      ball.size = seeded.size;
    }
  }

  /** A 2D scene keeps its composition in a picture of another size. */
  private void stretch(double across, double down) {
    float zoom = (float) Math.sqrt(across * down);
    for (Ball ball : balls) {
      ball.x *= across;
      ball.y *= down;
      ball.vx *= across;
      ball.vy *= down;
      ball.r *= zoom;
      ball.size *= zoom;
    }
    state.zoom *= zoom;
    state.width = act.applet.width;
    state.height = act.applet.height;
    balls.flatten(state.width, state.height);
  }

  /** The ball that the seed gives this number, whatever the others are. */
  Ball seeded(int index) {
    dice.start(act.backstage().seed() + 31L * suffix.hashCode(), index);
    float r = (float) (radius.get() * state.zoom * dice.between(0.5f, 1));
    float speed = (float) (velocity.get() * state.zoom);
    boolean solid = act.is3D();
    float room = Math.max(0.1f, 1 - 2.7f * r);
    Ball ball =
        solid
            ? new Ball(
                dice.between(-room, room), dice.between(-room, room), dice.between(-room, room), r)
            : new Ball(dice.between(0, state.width), dice.between(0, state.height), 0, r);
    ball.vx = dice.between(-speed, speed);
    ball.vy = dice.between(-speed, speed);
    ball.vz = solid ? dice.between(-speed, speed) : 0;
    if (shape.get() != Shape.BALL) {
      // A long skeleton has more influence than a point, so it gets a thinner skin.
      ball.shape = shape.get();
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

  List<Ball> copies() {
    return IntStream.range(0, balls.size()).mapToObj(i -> balls.get(i).copy()).toList();
  }

  void replace(List<Ball> others) {
    balls.clear();
    others.forEach(ball -> balls.add(ball.copy()));
  }

  /** Puts back balls that belong with the sliders as they stand now. */
  void restore(List<Ball> others) {
    replace(others);
    acceptSliders();
    state.count = count.getInt();
  }

  @Override
  public void save(Scene scene) {
    if (suffix.isEmpty()) {
      scene.balls = copies();
      scene.params.remove("balls");
    }
  }
}
