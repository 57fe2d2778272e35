package fieldbook.param;

/** A button, which does something and holds no value. */
public interface Trigger extends Setting<Trigger> {
  void press();
}
