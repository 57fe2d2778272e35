package fieldbook.paint;

/**
 * Five methods that {@link Lights} can use, from the simplest to the fastest. They all give exactly
 * the same pixels.
 */
public enum Ladder {
  /** Takes a square root and a division for each light at each pixel. */
  DIRECT,
  /** Looks each energy up in a table, by the pixel's distance from the light along x and y. */
  TABLE,
  /** Finds each light's row of the table only once for each line of pixels. */
  ROWS,
  /** Sorts the lights by x. Between two lights, the sign of each offset is then known. */
  SPANS,
  /** Adds whole rows of the table at once, on every processor core. */
  FAST
}
