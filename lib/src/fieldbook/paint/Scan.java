package fieldbook.paint;

/** How a {@link Painter} finds the pixels that are inside. Both ways give the same picture. */
public enum Scan {
  /** Every ball at every pixel. */
  DIRECT,
  /** Skips whole blocks by their bounds, and uses vectors and threads for the rest. */
  FAST
}
