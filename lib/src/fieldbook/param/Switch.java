package fieldbook.param;

import java.util.function.BooleanSupplier;

/** On or off. */
public interface Switch extends Setting<Switch>, BooleanSupplier {
  boolean get();

  @Override
  boolean getAsBoolean();

  void set(boolean on);
}
