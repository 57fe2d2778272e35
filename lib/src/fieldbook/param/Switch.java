package fieldbook.param;

import java.util.function.BooleanSupplier;

/** A parameter that is on or off. Get one from {@code stage.toggle}. */
public interface Switch extends Setting<Switch>, BooleanSupplier {
  /** Returns true if it is on. */
  boolean get();

  /** Returns true if it is on. This is what lets you give a switch to a force. */
  @Override
  boolean getAsBoolean();

  /**
   * Turns it on or off.
   *
   * @param on true for on
   */
  void set(boolean on);
}
