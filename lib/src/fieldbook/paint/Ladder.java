package fieldbook.paint;

/** The rungs of optimisation for {@link Lights}. All give identical pixels. */
public enum Ladder {
  /** A square root and a division for each light at each pixel. */
  DIRECT,
  /** A table of energies, indexed by |dx| and |dy|. */
  TABLE,
  /** Each light's table row is picked once for each scan line. */
  ROWS,
  /** The lights, sorted by x, cut each line into spans that need no abs. */
  SPANS,
  /** Mirrored table rows, added whole with vectors, on every thread. */
  FAST
}
