package fieldbook.stage.props;

import fieldbook.base.Internal;
import fieldbook.field.TrailGrid;
import fieldbook.field.TrailRule;
import fieldbook.param.NumberSetting;
import fieldbook.stage.run.Declarations;
import fieldbook.stage.run.Stateful;
import java.util.function.DoubleSupplier;

/** A trail, cleared whenever the clock goes back. */
@Internal
public final class TrailEffect extends ComputationEffect implements Stateful {
  public final TrailGrid trail;

  public TrailEffect(Declarations declared, TrailGrid trail) {
    super(declared, "trail", trail);
    this.trail = trail;
    DoubleSupplier fade =
        () ->
            declared.settings.find("fade").orElse(null) instanceof NumberSetting param
                ? param.get()
                : Double.NaN;
    declared.measures.offer(
        "kept",
        () ->
            declared
                .chosen(TrailRule.class)
                .map(rule -> rule.next(1, 0, (float) fade.getAsDouble()))
                .orElse(Float.NaN));
  }

  @Override
  public void beforeFrame() {
    trail.moveBetweenTicks(declared.session.shutterOpen);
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
