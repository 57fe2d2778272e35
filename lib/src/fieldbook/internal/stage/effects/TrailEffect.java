package fieldbook.internal.stage.effects;

import fieldbook.field.TrailRule;
import fieldbook.internal.engine.field.TrailGrid;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.Settings;
import fieldbook.internal.stage.run.Measures;
import fieldbook.internal.stage.run.Stateful;
import fieldbook.internal.stage.run.WindowResources;
import java.util.function.DoubleSupplier;

/** A trail, cleared whenever the clock goes back. */
public final class TrailEffect extends ComputationEffect implements Stateful {
  public final TrailGrid trail;
  private final WindowResources window;

  public TrailEffect(
      Settings settings, Measures measures, WindowResources window, TrailGrid trail) {
    super("trail", trail);
    this.window = window;
    this.trail = trail;
    DoubleSupplier fade =
        () ->
            settings.find("fade").orElse(null) instanceof NumberSetting param
                ? param.get()
                : Double.NaN;
    measures.offer(
        "kept",
        () ->
            settings
                .chosen(TrailRule.class)
                .map(rule -> rule.next(1, 0, (float) fade.getAsDouble()))
                .orElse(Float.NaN));
  }

  @Override
  public void beforeFrame() {
    trail.moveBetweenTicks(window.isShutterOpen());
  }

  @Override
  public void reset() {
    trail.clear();
  }

  @Override
  public Object state() {
    return trail.snapshot();
  }

  @Override
  public void resume(Object state) {
    trail.restore((float[]) state);
  }

  @Override
  public double memory() {
    return trail.memory();
  }
}
