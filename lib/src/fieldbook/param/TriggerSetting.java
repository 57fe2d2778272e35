package fieldbook.param;

import fieldbook.base.BadInput;
import fieldbook.base.Internal;

/** A {@link Trigger} as a setting. It is never saved. */
@Internal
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
    throw new BadInput(name() + " is a button, and takes no value");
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
