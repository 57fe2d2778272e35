package fieldbook.param;

/**
 * A parameter that is an opaque colour. In scenes and after {@code --set} it is written as #rrggbb.
 * Get one from {@code stage.color}.
 */
public interface ColorParam extends Setting<ColorParam> {
  /** Returns the colour, ready for {@code fill()} or {@code background()}. */
  int get();

  /**
   * Changes the colour.
   *
   * @param color written as 0xRRGGBB
   */
  void set(int color);
}
