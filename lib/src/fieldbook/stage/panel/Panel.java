package fieldbook.stage.panel;

/** The controls for a sketch's parameters. */
public interface Panel {

  /** Whether {@link #as} would succeed. */
  boolean is(Class<?> type);

  /** The real panel, as in {@code stage.panel().as(ControlP5.class)}. */
  <T> T as(Class<T> type);
}
