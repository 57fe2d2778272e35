package fieldbook.internal.stage.effects;

import fieldbook.base.Dice;
import fieldbook.effect.Mouse;
import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.field.Shape;
import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.field.BallPaths;
import fieldbook.internal.scene.settings.Change;
import fieldbook.internal.scene.settings.ChoiceSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.ScenePart;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PVector;

/** The balls that a stage hands out: seeded or taken from a scene, and following their sliders. */
public final class BallSet implements ScenePart {
  /** What outlives a reload: the balls, and the settings that they were last fitted to. */
  private static final class State {
    final Balls balls = new Balls();
    final BallEdits edits = new BallEdits(balls);
    boolean filled;
    boolean solid;
    int count;
    float radius;
    float velocity;
    Shape shape = Shape.BALL;
    int width;
    int height;

    /** How much larger the picture is than the one that the sliders' pixels belong to. */
    double zoom = 1;

    /** The step at which a scene gave these balls. What drives did before it is in them already. */
    int givenAt;
  }

  public final Balls balls;

  private final BallGesture gesture;

  private final LoadContext context;
  private final State state;
  private final String suffix;
  private final NumberSetting count;
  private final float firstRadius;
  private final float firstVelocity;
  private final Dice dice = new Dice();
  private NumberSetting radius;
  private NumberSetting velocity;
  private ChoiceSetting<Shape> shape = new ChoiceSetting<>("shape", Shape.BALL);

  /** The balls as a scene or the last load left them, which setup() must not add to again. */
  private @Nullable List<Ball> pinned;

  public BallSet(LoadContext context, int count, float radius, float velocity) {
    this.context = context;
    state = context.kept().next(State.class, State::new);
    balls = state.balls;
    long earlier =
        context.settings().names().stream().filter(name -> name.matches("balls(-\\d+)?")).count();
    suffix = earlier == 0 ? "" : "-" + (earlier + 1);
    this.count =
        declare("balls", count)
            .defaultFrom("balls", 0)
            .range(1, Math.max(64, count))
            .limit(0, Limits.BALLS)
            .whole()
            .help("how many there are");
    this.radius = this.count;
    this.velocity = this.count;
    firstRadius = radius;
    firstVelocity = velocity;
    gesture =
        new BallGesture(context.applet(), context.controls(), context.lens(), balls, this::seeded);
    context.measures().offer("r", () -> balls.size() < 1 ? Double.NaN : balls.get(0).r);
    context
        .measures()
        .offer("distance", () -> balls.size() < 2 ? Double.NaN : place(0).dist(place(1)));
  }

  private PVector place(int index) {
    Ball ball = balls.get(index);
    return new PVector((float) ball.x, (float) ball.y, (float) ball.z);
  }

  @Override
  public String name() {
    return "balls";
  }

  /** Where the sketch has a parameter of this name already, ours is named after the balls. */
  private NumberSetting declare(String name, float initial) {
    String free = context.settings().find(name + suffix).isPresent() ? "ball-" + name : name;
    return context
        .settings()
        .declare(new NumberSetting(free + suffix, initial))
        .group("balls" + suffix);
  }

  @Override
  public void prepare() {
    boolean solid = context.is3D();
    radius =
        declare("radius", Float.isNaN(firstRadius) ? (solid ? 0.2f : 60) : firstRadius)
            .defaultFrom("balls", 1)
            .range(solid ? 0.02f : 4, solid ? 0.5f : 160)
            .limit(0.001f, 10_000)
            .help("the largest radius; the smallest is half");
    velocity =
        declare("velocity", Float.isNaN(firstVelocity) ? (solid ? 0.3f : 100) : firstVelocity)
            .defaultFrom("balls", 2)
            .range(0, solid ? 1.5f : 400)
            .limit(0, 100_000)
            .help("the top speed along each axis");
    if (solid && context.settings().find("shape" + suffix).isEmpty()) {
      shape =
          context
              .settings()
              .declare(new ChoiceSetting<>("shape" + suffix, Shape.BALL))
              .group("balls" + suffix)
              .help("what distance is measured from");
    }
    Scene scene = context.sceneState().scene();
    if (state.filled && state.solid != solid) {
      // Pixels mean nothing in the cube, nor its units in a picture.
      scene.balls = null;
      Stream.of(radius, velocity).forEach(slider -> slider.assign(slider.initial()));
      state.filled = false;
    }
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
    Scene.Size size = context.sceneController().sizeOf(scene);
    state.filled = true;
    state.solid = context.is3D();
    state.width = size.width();
    state.height = size.height();
    state.zoom = 1;
    BallPaths.of(balls).scaleSizes(1);
    balls.clear();
    balls.flatten(context.is3D() ? 0 : state.width, state.height);
    boolean given = scene.balls != null && suffix.isEmpty();
    balls.moveTo(given ? Objects.requireNonNullElse(scene.time, 0.0) : 0);
    state.givenAt = (int) (balls.time() * FixedStep.STEPS_A_SECOND + 1e-6);
    if (given) {
      Objects.requireNonNull(scene.balls).forEach(ball -> balls.add(ball.copy()));
      if (Words.find("balls", scene.params.keySet()).isEmpty()) {
        count.set(balls.size());
      }
    }
    acceptSliders();
    state.count = -1;
    fit();
    beforeFrame();
    gesture.edits++;
  }

  @Override
  public void restart() {
    load(context.sceneState().scene());
  }

  private void acceptSliders() {
    state.radius = ownRadius();
    state.velocity = velocity.get();
    state.shape = shape.get();
  }

  /** A driven radius only swells the balls, so that their paths stay functions of time. */
  private float ownRadius() {
    return radius.currentDrive() == null
        ? radius.get()
        : ((Double) radius.undrivenValue()).floatValue();
  }

  @Override
  public boolean tracksDrives() {
    return count.currentDrive() != null
        || velocity.currentDrive() != null
        || shape.currentDrive() != null;
  }

  @Override
  public double memory() {
    return velocity.currentDrive() != null || shape.currentDrive() != null
        ? Double.POSITIVE_INFINITY
        : count.currentDrive() != null ? context.sceneState().clock().loop().seconds() : 0;
  }

  @Override
  public void followDrives() {
    if (!tracksDrives() || context.sceneState().clock().stepsDone() >= state.givenAt) {
      fit();
    }
    BallPaths.of(balls).scaleSizes(radius.get() / state.radius);
  }

  private void fit() {
    if (ownRadius() != state.radius
        || velocity.get() != state.velocity
        || shape.get() != state.shape) {
      BallPaths.of(balls).scaleSizes(1);
      for (int i = 0; i < balls.size(); i++) {
        refit(balls.get(i), seeded(i));
      }
      acceptSliders();
    }
    if (count.getInt() != state.count) {
      BallPaths.of(balls).scaleSizes(1);
      while (balls.size() > count.getInt()) {
        balls.remove(balls.size() - 1);
      }
      while (balls.size() < count.getInt()) {
        balls.add(seeded(balls.size()));
      }
    }
    state.count = balls.size();
    count.set(state.count);
  }

  @Override
  public void beforeFrame() {
    BallPaths.of(balls).loop(context.sceneState().clock().loop());
    followDrives();
    if (!context.is3D()
        && (context.applet().width != state.width || context.applet().height != state.height)) {
      stretch(
          (double) context.applet().width / state.width,
          (double) context.applet().height / state.height);
    }
  }

  private void refit(Ball ball, Ball seeded) {
    float growth = ownRadius() / state.radius;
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
    balls.forEach(ball -> BallEdits.stretch(ball, across, down));
    state.zoom *= (float) Math.sqrt(across * down);
    state.width = context.applet().width;
    state.height = context.applet().height;
    balls.flatten(state.width, state.height);
  }

  /** The ball that the seed gives this number, whatever the others are. */
  private Ball seeded(int index) {
    dice.start(context.sceneState().seed() + 31L * suffix.hashCode(), index);
    float r = (float) (ownRadius() * state.zoom * dice.between(0.5f, 1));
    float speed = (float) (velocity.get() * state.zoom);
    boolean solid = context.is3D();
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

  private List<Ball> copies() {
    float swell = BallPaths.of(balls).scaleSizes(1);
    List<Ball> copies =
        IntStream.range(0, balls.size()).mapToObj(i -> balls.get(i).copy()).toList();
    BallPaths.of(balls).scaleSizes(swell);
    return copies;
  }

  private void replace(List<Ball> others) {
    BallPaths.of(balls).scaleSizes(1);
    balls.clear();
    others.forEach(ball -> balls.add(ball.copy()));
  }

  @Override
  public Optional<Moment> moment() {
    Scene then = new Scene("");
    then.balls = copies();
    return Optional.of(new Moment(gesture.edits, then));
  }

  @Override
  public void goBack(Moment moment) {
    replace(Objects.requireNonNull(moment.state().balls));
    acceptSliders();
    state.count = count.getInt();
    gesture.edits = moment.edits();
  }

  @Override
  public void record(Change change, boolean first) {
    if (first || state.edits.anyChanged()) {
      // An edit holds the balls as the sliders leave them, so that a replay fits nothing twice.
      if (!first) {
        fit();
      }
      change.balls.put(
          name() + suffix, state.edits.edit(first, new Scene.Size(state.width, state.height)));
    }
  }

  @Override
  public void markRecorded() {
    state.edits.markRecorded();
  }

  @Override
  public void replay(Change change, boolean first) {
    balls.moveTo(change.time);
    BallPaths.of(balls).loop(context.sceneState().clock().loop());
    state.givenAt = first ? 0 : state.givenAt;
    Change.BallEdit edit = change.balls.get(name() + suffix);
    if (edit != null) {
      state.edits.apply(
          edit,
          state.solid ? 1 : (double) state.width / edit.size().width(),
          state.solid ? 1 : (double) state.height / edit.size().height());
      acceptSliders();
      // Where --set has given a count, that has the last word.
      state.count = isCountGiven() ? -1 : count.getInt();
    }
    fit();
  }

  private boolean isCountGiven() {
    return Words.find(count.name(), context.sceneState().scene().params.keySet()).isPresent()
        && suffix.isEmpty();
  }

  @Override
  public List<Object> handedOut() {
    return List.of(balls);
  }

  @Override
  public void moveTo(double time) {
    balls.moveTo(time);
  }

  @Override
  public boolean press(Mouse mouse) {
    return gesture.press(mouse);
  }

  @Override
  public void drag(Mouse mouse) {
    gesture.drag(mouse);
  }

  @Override
  public void release(Mouse mouse) {
    gesture.release();
  }

  @Override
  public boolean click(Mouse mouse) {
    return gesture.click(mouse);
  }

  @Override
  public boolean wheel(Mouse mouse, float notches) {
    return gesture.wheel(mouse, notches);
  }

  @Override
  public Map<String, String> mouseHelp() {
    return BallGesture.HELP;
  }

  @Override
  public void save(Scene scene) {
    if (suffix.isEmpty()) {
      scene.balls = copies();
      scene.params.remove("balls");
      // The balls have these in them, whatever they were before a drive began.
      scene.params.put(velocity.name(), velocity.value());
      scene.params.computeIfPresent(
          shape.name(), (name, resting) -> shape.currentDrive() == null ? resting : shape.value());
    }
  }
}
