package fieldbook.paint;

/** How a {@link Painter} shows a field. */
public enum Look {
  /** Pure white on pure black, with no smoothing. */
  CLASSIC,
  /** Shaded and glowing, with a smooth edge and the balls' colours blending. */
  LAVA,
  /** The band between two thresholds. */
  OUTLINE,
  /** A heat map of the field. */
  FIELD,
  /** Closed lines at several levels, by marching squares. */
  CONTOURS
}
