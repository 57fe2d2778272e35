package fieldbook.param;

import fieldbook.base.BadInput;
import fieldbook.base.Internal;

/** A button, which does something and holds no value. */
public final class Trigger extends Setting<Trigger> {
  private final Runnable action;

  @Internal
  public Trigger(String name, Runnable action) {
    super(name);
    this.action = action;
  }

  public void press() {
    action.run();
  }

  @Internal
  @Override
  public boolean isSaved() {
    return false;
  }

  @Override
  void parse(String text) {
    throw new BadInput(name() + " is a button, and takes no value");
  }

  @Internal
  @Override
  public Object value() {
    return "";
  }

  @Internal
  @Override
  public Object initial() {
    return "";
  }

  @Override
  Trigger self() {
    return this;
  }
}
