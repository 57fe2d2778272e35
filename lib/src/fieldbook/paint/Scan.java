package fieldbook.paint;

/**
 * The methods by which a {@link Painter} can find the pixels that are inside. Both give the same
 * picture.
 */
public enum Scan {
  /** Works out every ball at every pixel. */
  DIRECT,
  /**
   * Skips each block of pixels that is all inside or all outside, and uses every processor core.
   */
  FAST
}
