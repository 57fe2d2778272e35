package fieldbook.internal.stage.run;

/** What a window is doing with its present frame. */
public enum Pace {
  /** It draws the sketch at a quality that keeps the frame rate. */
  MOVING,
  /** The picture has stopped changing, and is now drawn once as {@code render} would draw it. */
  REFINING,
  /** It shows that picture, and draws drafts only to learn when something changes. */
  REFINED,
  /** It shows the last picture again, and does not call the sketch's draw(). */
  RESTING
}
