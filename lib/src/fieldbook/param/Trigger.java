package fieldbook.param;

/**
 * A button in the panel. It does something, and has no value. Get one from {@code stage.button}.
 */
public interface Trigger extends Setting<Trigger> {
  /** Does what a click on the button does. */
  void press();
}
