package fieldbook.internal.scene.settings;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.param.Trigger;

/** A {@link Trigger} as a setting. It is never saved. */
public final class TriggerSetting extends AbstractSetting<TriggerSetting> implements Trigger {
  private final Runnable action;

  public TriggerSetting(String name, Runnable action) {
    super(name);
    this.action = action;
  }

  @Override
  public void press() {
    action.run();
  }

  @Override
  public boolean isSaved() {
    return false;
  }

  @Override
  void parse(String text) {
    throw new BadInput(name() + " is a button, so it cannot be given a value");
  }

  @Override
  public Object value() {
    return "";
  }

  @Override
  public Object initial() {
    return "";
  }

  @Override
  TriggerSetting self() {
    return this;
  }
}
