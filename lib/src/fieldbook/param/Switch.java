package fieldbook.param;

import fieldbook.base.BadInput;
import fieldbook.base.Internal;
import fieldbook.base.Words;
import java.util.function.BooleanSupplier;

/** On or off. */
public final class Switch extends Setting<Switch> implements BooleanSupplier {
  private final boolean initial;
  private boolean on;

  @Internal
  public Switch(String name, boolean initial) {
    super(name);
    this.initial = initial;
    this.on = initial;
  }

  public boolean get() {
    settle();
    return on;
  }

  @Override
  public boolean getAsBoolean() {
    return get();
  }

  public void set(boolean on) {
    settle();
    this.on = on;
  }

  @Internal
  @Override
  public boolean takesNumbers() {
    return true;
  }

  @Internal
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

  @Internal
  @Override
  public Object value() {
    return get();
  }

  @Internal
  @Override
  public Object initial() {
    return initial;
  }

  @Override
  Switch self() {
    return this;
  }
}
