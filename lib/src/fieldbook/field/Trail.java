package fieldbook.field;

/**
 * The memory of where balls have been: a grid that is never cleared, only faded.
 *
 * <p>Get one from {@code stage.trail()}.
 */
public interface Trail {
  /** Seconds between ticks. */
  double TICK = 1.0 / 30;

  /** Fades the grid by one tick, and leaves the balls' mark on it. */
  void tick(Balls balls, Falloff falloff, int samples, TrailRule rule, float fade);

  /**
   * Has {@link #field} blur the ribs that the ticks leave, over so many samples each way. The
   * memory itself stays sharp.
   */
  Trail smooth(int samples);

  /** The balls with their trails, to mesh. The next call reuses the same object. */
  Field field(Balls balls, Falloff falloff, int samples, TrailRule rule, float fade);

  /** Forgets the trail. */
  void clear();
}
