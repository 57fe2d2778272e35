package fieldbook.internal.output.gl;

/**
 * How well a window draws one frame.
 *
 * @param fullLight whether meshes get the studio's light, or the plain one that costs less
 * @param smoothed whether edges are multisampled, as far as the sketch has asked for that
 * @param scale the share of the window's width and height that the stage's 3D is drawn at
 */
public record Quality(boolean fullLight, boolean smoothed, float scale) {
  /** What {@code render} gives. */
  public static final Quality FULL = new Quality(true, true, 1);

  /** The same pixels under the plain light. */
  public static final Quality PLAIN = new Quality(false, true, 1);

  public Quality {
    if (smoothed && scale != 1) {
      throw new IllegalArgumentException("only a picture of the full size is smoothed");
    }
  }

  /** Whether it is drawn on a cheaper canvas than the one that the sketch has asked for. */
  public boolean isDraft() {
    return !smoothed;
  }

  public Quality atFullSize() {
    return new Quality(fullLight, smoothed, 1);
  }
}
