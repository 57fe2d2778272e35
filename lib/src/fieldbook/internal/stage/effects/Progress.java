package fieldbook.internal.stage.effects;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.internal.scene.settings.Settings;
import fieldbook.internal.stage.run.ScenePart;
import fieldbook.internal.stage.run.SceneState;
import java.util.function.DoubleSupplier;

/** A slider that shows the clock's way through a loop, and sets the clock when it is moved. */
public final class Progress implements ScenePart {
  public final NumberSetting param;
  private final SceneState state;
  private final DoubleSupplier duration;
  private double shown;

  public Progress(Settings settings, SceneState state, DoubleSupplier duration) {
    this.state = state;
    this.duration = duration;
    param =
        settings
            .declare(new NumberSetting("progress", 0))
            .range(0, 1)
            .limit(0, 1)
            .unsaved()
            .help("the way through the loop; pause, and drag to scrub");
  }

  @Override
  public void open() {
    if (!state.hasBegun()) {
      load(state.scene());
    }
  }

  @Override
  public void load(Scene scene) {
    if (Words.find(param.name(), scene.params.keySet()).isPresent()) {
      shown = Double.NaN;
    }
  }

  @Override
  public void beforeFrame() {
    SceneClock clock = state.clock();
    if (param.currentDrive() != null) {
      shown = param.getAsDouble();
      return;
    }
    double seconds = clock.loop().fit(duration.getAsDouble());
    if (param.getAsDouble() != shown) {
      // Just short of 1, so that the slider does not jump back to its start.
      clock.seek(
          (Math.floor(clock.time() / seconds) + Math.min(param.getAsDouble(), 1 - 1e-9)) * seconds);
    }
    shown = clock.loop().wrap(clock.time()) / seconds % 1;
    param.set(shown);
  }
}
