package fieldbook.paint;

/** The ways in which a {@link Painter} can show a field. */
public enum Look {
  /** White inside and black outside, with no smoothing. */
  CLASSIC,
  /** Shaded, glowing blobs with smooth edges, in which the balls' colours blend. */
  LAVA,
  /** Only a thin band at the edge of each blob. */
  OUTLINE,
  /** A heat map that shows how strong the field is everywhere. */
  FIELD,
  /** Lines at several levels, as on a map. They are found by marching squares. */
  CONTOURS
}
