package fieldbook.particles;

/** The shapes that a {@link Sprite} can give to particles. */
public enum Form {
  /** A solid triangle that points the way it flies. */
  TRIANGLE,
  /** A soft spot of light. Where several overlap, they get brighter. */
  GLOW,
  /** A glow that is stretched along its path. */
  STREAK,
  /** A soft spot that hides what is behind it. */
  PUFF
}
