package fieldbook.base;

/**
 * Colours to deal out or to run through: a {@link Palette}, a ramp, or your own from {@link
 * Palette#of}.
 */
public interface Swatches {
  /** Its own colours in turn, starting over when they run out. */
  int get(int index);

  /** A colour along the smooth run from the first (0) to the last (1). */
  int at(float place);
}
