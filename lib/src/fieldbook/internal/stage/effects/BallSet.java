package fieldbook.internal.stage.effects;

import fieldbook.effect.Mouse;
import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.field.BallPaths;
import fieldbook.internal.scene.settings.Change;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.KeptObjects;
import fieldbook.internal.stage.run.Measures;
import fieldbook.internal.stage.run.SceneController;
import fieldbook.internal.stage.run.ScenePart;
import fieldbook.internal.stage.run.SceneState;
import fieldbook.internal.stage.run.Viewport;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PVector;

/** The balls that a stage hands out: seeded or taken from a scene, and following their sliders. */
public final class BallSet implements ScenePart {
  public final Balls balls;

  private final SceneState state;
  private final SceneController sceneController;
  private final Viewport viewport;
  private final BallSliders sliders;
  private final FittedBalls fitted;
  private final BallGesture gesture;

  /** The balls as a scene or the last load left them, which setup() must not add to again. */
  private @Nullable List<Ball> pinned;

  public BallSet(
      SceneState state,
      SceneController sceneController,
      Viewport viewport,
      Measures measures,
      KeptObjects kept,
      BallSliders sliders) {
    this.state = state;
    this.sceneController = sceneController;
    this.viewport = viewport;
    this.sliders = sliders;
    fitted = kept.next(FittedBalls.class, FittedBalls::new);
    balls = fitted.balls;
    gesture =
        new BallGesture(viewport, balls, index -> fitted.seeded(index, sliders, state.seed()));
    measures.offer("r", () -> balls.size() < 1 ? Double.NaN : balls.get(0).r);
    measures.offer("distance", () -> balls.size() < 2 ? Double.NaN : place(0).dist(place(1)));
  }

  private PVector place(int index) {
    Ball ball = balls.get(index);
    return new PVector((float) ball.x, (float) ball.y, (float) ball.z);
  }

  @Override
  public String name() {
    return "balls";
  }

  @Override
  public void prepare() {
    sliders.declareSizes(viewport.is3D());
    Scene scene = state.scene();
    if (fitted.filled && fitted.solid != viewport.is3D()) {
      // Pixels mean nothing in the cube, nor its units in a picture.
      scene.balls = null;
      Stream.of(sliders.radius, sliders.velocity)
          .forEach(slider -> slider.assign(slider.initial()));
      fitted.filled = false;
    }
    boolean carried = fitted.filled;
    fitted.codeChanged = carried;
    if (!carried) {
      load(scene);
    }
    pinned = carried || (scene.balls != null && sliders.isFirstSet()) ? fitted.copies() : null;
  }

  @Override
  public void open() {
    if (pinned != null) {
      fitted.replace(pinned);
    }
    pinned = null;
  }

  @Override
  public void load(Scene scene) {
    fitted.clear(viewport.is3D(), sceneController.sizeOf(scene));
    boolean given = scene.balls != null && sliders.isFirstSet();
    balls.moveTo(given ? Objects.requireNonNullElse(scene.time, 0.0) : 0);
    fitted.givenAt = (int) (balls.time() * FixedStep.STEPS_A_SECOND + 1e-6);
    if (given) {
      Objects.requireNonNull(scene.balls).forEach(ball -> balls.add(ball.copy()));
      if (Words.find("balls", scene.params.keySet()).isEmpty()) {
        sliders.count.set(balls.size());
      }
    }
    fitted.accept(sliders);
    fitted.forgetCount();
    fit();
    beforeFrame();
    gesture.edits++;
  }

  @Override
  public void restart() {
    load(state.scene());
  }

  @Override
  public boolean tracksDrives() {
    return sliders.isCountDriven() || sliders.isMotionDriven();
  }

  @Override
  public double memory() {
    if (sliders.isMotionDriven()) {
      return Double.POSITIVE_INFINITY;
    }
    return sliders.isCountDriven() ? state.clock().loop().seconds() : 0;
  }

  @Override
  public void followDrives() {
    if (!tracksDrives() || state.clock().stepsDone() >= fitted.givenAt) {
      fit();
    }
    fitted.swellTo(sliders.radius.get());
  }

  private void fit() {
    fitted.fit(sliders, state.seed());
  }

  @Override
  public void beforeFrame() {
    BallPaths.of(balls).loop(state.clock().loop());
    followDrives();
    fitted.codeChanged = false;
    if (!viewport.is3D()) {
      fitted.stretchTo(viewport.width(), viewport.height());
    }
  }

  @Override
  public Optional<Moment> moment() {
    Scene then = new Scene("");
    then.balls = fitted.copies();
    return Optional.of(new Moment(gesture.edits, then));
  }

  @Override
  public void goBack(Moment moment) {
    fitted.replace(Objects.requireNonNull(moment.state().balls));
    fitted.accept(sliders);
    gesture.edits = moment.edits();
  }

  @Override
  public void record(Change change, boolean first) {
    if (first || fitted.edits.anyChanged()) {
      // An edit holds the balls as the sliders leave them, so that a replay fits nothing twice.
      if (!first) {
        fit();
      }
      change.balls.put(name() + sliders.suffix, fitted.edits.edit(first, fitted.size()));
    }
  }

  @Override
  public void markRecorded() {
    fitted.edits.markRecorded();
  }

  @Override
  public void replay(Change change, boolean first) {
    balls.moveTo(change.time);
    BallPaths.of(balls).loop(state.clock().loop());
    fitted.givenAt = first ? 0 : fitted.givenAt;
    Change.BallEdit edit = change.balls.get(name() + sliders.suffix);
    if (edit != null) {
      fitted.apply(edit);
      fitted.accept(sliders);
      // Where --set has given a count, that has the last word.
      if (isCountGiven()) {
        fitted.forgetCount();
      }
    }
    fit();
  }

  private boolean isCountGiven() {
    return Words.find(sliders.count.name(), state.scene().params.keySet()).isPresent()
        && sliders.isFirstSet();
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
    if (sliders.isFirstSet()) {
      scene.balls = fitted.copies();
      scene.params.remove("balls");
      // The balls have these in them, whatever they were before a drive began.
      scene.params.put(sliders.velocity.name(), sliders.velocity.value());
      if (sliders.shape.currentDrive() != null) {
        scene.params.replace(sliders.shape.name(), sliders.shape.value());
      }
    }
  }
}
