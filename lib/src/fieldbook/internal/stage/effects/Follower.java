package fieldbook.internal.stage.effects;

import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.scene.settings.Change;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.KeptObjects;
import fieldbook.internal.stage.run.ScenePart;
import fieldbook.internal.stage.run.SceneState;
import fieldbook.internal.stage.run.Stateful;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PVector;

/**
 * A point that eases toward the pointer. It is kept as shares of the window, so a resize keeps it.
 */
public final class Follower implements ScenePart, Stateful {
  public final PVector inWindow = new PVector();
  private final PApplet applet;
  private final SceneState state;
  private final double[] at;
  private final float startX;
  private final float startY;
  private final double sharePerStep;
  private Scene.@Nullable Spot recorded;

  public Follower(
      PApplet applet,
      SceneState state,
      KeptObjects kept,
      float x,
      float y,
      float share,
      float ticksASecond) {
    this.applet = applet;
    this.state = state;
    at = kept.next(double[].class, () -> new double[] {x, y});
    startX = x;
    startY = y;
    // The steps of one tick together close the same share of the gap as the tick would.
    sharePerStep = 1 - Math.pow(1 - share, ticksASecond / FixedStep.STEPS_A_SECOND);
  }

  @Override
  public void prepare() {
    beforeFrame();
  }

  @Override
  public void step(float seconds) {
    Scene.Spot pointer = state.pointer();
    if (pointer != null) {
      at[0] += (pointer.x() - at[0]) * sharePerStep;
      at[1] += (pointer.y() - at[1]) * sharePerStep;
      beforeFrame();
    }
  }

  @Override
  public double memory() {
    // Until it is within a hundredth of a pixel, in a window a thousand wide.
    return state.pointer() == null
        ? 0
        : Math.log(1e-5) / Math.log1p(-sharePerStep) / FixedStep.STEPS_A_SECOND;
  }

  @Override
  public void reset() {
    at[0] = startX;
    at[1] = startY;
    beforeFrame();
  }

  @Override
  public void save(Scene scene) {
    Scene.Spot pointer = state.pointer();
    if (pointer != null) {
      scene.pointer = new Scene.Spot(pointer.x() * applet.width, pointer.y() * applet.height);
    }
  }

  @Override
  public void record(Change change, boolean first) {
    Scene.Spot pointer = state.pointer();
    if (first || !Objects.equals(pointer, recorded)) {
      change.pointer = pointer;
    }
  }

  @Override
  public void markRecorded() {
    recorded = state.pointer();
  }

  @Override
  public void replay(Change change, boolean first) {
    if (first || change.pointer != null) {
      state.setPointer(change.pointer);
    }
  }

  @Override
  public Object state() {
    return at;
  }

  @Override
  public void resume(Object state) {
    beforeFrame();
  }

  @Override
  public List<Object> handedOut() {
    return List.of(inWindow);
  }

  @Override
  public void beforeFrame() {
    inWindow.set((float) (at[0] * applet.width), (float) (at[1] * applet.height));
  }
}
