package fieldbook.internal.stage.effects;

import fieldbook.field.TrailRule;
import fieldbook.internal.engine.field.TrailGrid;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Stateful;
import java.util.function.DoubleSupplier;

/** A trail, cleared whenever the clock goes back. */
public final class TrailEffect extends ComputationEffect implements Stateful {
  public final TrailGrid trail;

  public TrailEffect(LoadContext context, TrailGrid trail) {
    super(context, "trail", trail);
    this.trail = trail;
    DoubleSupplier fade =
        () ->
            context.settings().find("fade").orElse(null) instanceof NumberSetting param
                ? param.get()
                : Double.NaN;
    context
        .measures()
        .offer(
            "kept",
            () ->
                context
                    .settings()
                    .chosen(TrailRule.class)
                    .map(rule -> rule.next(1, 0, (float) fade.getAsDouble()))
                    .orElse(Float.NaN));
  }

  @Override
  public void beforeFrame() {
    trail.moveBetweenTicks(context.session().windowResources().isShutterOpen());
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
