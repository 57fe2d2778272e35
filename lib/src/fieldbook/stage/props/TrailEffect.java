package fieldbook.stage.props;

import fieldbook.base.Internal;
import fieldbook.field.TrailGrid;
import fieldbook.field.TrailRule;
import fieldbook.param.NumberSetting;
import fieldbook.stage.run.LoadContext;
import fieldbook.stage.run.Stateful;
import java.util.function.DoubleSupplier;

/** A trail, cleared whenever the clock goes back. */
@Internal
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
