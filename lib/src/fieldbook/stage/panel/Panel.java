package fieldbook.stage.panel;

/**
 * The panel of controls for a sketch's parameters. Get it from {@code stage.panel()}. It is made
 * with ControlP5 if you have that library, and is otherwise a built-in one.
 */
public interface Panel {

  /**
   * Returns true if {@link #as} would work.
   *
   * @param type usually {@code ControlP5.class}
   */
  boolean is(Class<?> type);

  /**
   * Returns the real panel, so that you can call ControlP5's own methods.
   *
   * @param type usually {@code ControlP5.class}
   */
  <T> T as(Class<T> type);
}
