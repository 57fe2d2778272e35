package fieldbook.particles;

/** The outline that particles are drawn with, and how they blend. */
public enum Form {
  /** Solid, pointing the way it flies. */
  TRIANGLE,
  /** A soft spot whose light adds up. */
  GLOW,
  /** A glow drawn out along its path. */
  STREAK,
  /** A soft spot that hides what is behind it. */
  PUFF
}
