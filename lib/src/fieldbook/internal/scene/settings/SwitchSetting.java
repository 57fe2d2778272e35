package fieldbook.internal.scene.settings;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.param.Switch;

/** A {@link Switch}, with what drives and scenes need of it. */
public final class SwitchSetting extends AbstractSetting<SwitchSetting> implements Switch {
  private final boolean initial;
  private boolean on;

  public SwitchSetting(String name, boolean initial) {
    super(name);
    this.initial = initial;
    this.on = initial;
  }

  @Override
  public boolean get() {
    applyFirstValue();
    return on;
  }

  @Override
  public boolean getAsBoolean() {
    return get();
  }

  @Override
  public void set(boolean on) {
    applyFirstValue();
    this.on = on;
  }

  @Override
  public boolean takesNumbers() {
    return true;
  }

  @Override
  public boolean follow(double number) {
    set(number >= 0.5);
    return true;
  }

  @Override
  void parse(String text) {
    on =
        switch (Words.key(text)) {
          case "true", "on", "yes", "1" -> true;
          case "false", "off", "no", "0" -> false;
          default ->
              throw new BadInput(name() + " must be true or false, not " + Words.quote(text));
        };
  }

  @Override
  public Object value() {
    return get();
  }

  @Override
  public Object initial() {
    return initial;
  }

  @Override
  SwitchSetting self() {
    return this;
  }
}
