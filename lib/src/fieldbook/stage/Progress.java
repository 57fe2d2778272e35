package fieldbook.stage;

import fieldbook.base.Words;
import fieldbook.param.Clock;
import fieldbook.param.Param;
import fieldbook.param.Scene;
import java.util.function.DoubleSupplier;

/** A slider that shows the clock's way through a loop, and sets the clock when it is moved. */
final class Progress implements Prop {
  final Param param;
  private final Act act;
  private final DoubleSupplier duration;
  private double shown;

  Progress(Act act, DoubleSupplier duration) {
    this.act = act;
    this.duration = duration;
    param =
        act.declare(new Param("progress", 0))
            .range(0, 1)
            .limit(0, 1)
            .unsaved()
            .help("the way through the loop; pause, and drag to scrub");
  }

  @Override
  public void open() {
    if (!act.backstage().begun) {
      load(act.backstage().scene);
    }
  }

  @Override
  public void load(Scene scene) {
    if (Words.find(param.name(), scene.params.keySet()).isPresent()) {
      shown = Double.NaN;
    }
  }

  @Override
  public void sync() {
    Clock clock = act.backstage().clock;
    double seconds = duration.getAsDouble();
    if (param.getAsDouble() != shown) {
      // Just short of 1, so that the slider does not jump back to its start.
      clock.seek(
          (Math.floor(clock.time() / seconds) + Math.min(param.getAsDouble(), 1 - 1e-9)) * seconds);
    }
    shown = clock.time() / seconds % 1;
    param.set(shown);
  }
}
