package fieldbook.base;

/**
 * Any list of colours. It can be a {@link Palette}, a {@link fieldbook.paint.Ramp}, or your own
 * colours from {@link Palette#of}.
 */
public interface Swatches {
  /**
   * Returns one of the colours. After the last, it starts again from the first.
   *
   * @param index which colour, counted from 0
   */
  int get(int index);

  /**
   * Returns a colour from the smooth blend through all of them.
   *
   * @param place from 0 for the first colour to 1 for the last
   */
  int at(float place);
}
