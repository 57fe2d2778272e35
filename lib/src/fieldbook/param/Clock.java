package fieldbook.param;

/** The scene's clock, which Space pauses. Get it from {@code stage.clock()}. */
public interface Clock {
  /**
   * Returns the seconds since the scene began. During a step, that is the time at which the step
   * ends.
   */
  double time();

  /**
   * Returns how far the animation has got, from 0 to 1. It covers one loop. If there is no loop, it
   * covers the film, which lasts 4 seconds by default.
   */
  double phase();

  /** Returns true if the clock is stopped. */
  boolean isPaused();

  /**
   * Stops the clock, or starts it again.
   *
   * @param paused true to stop it
   */
  void pause(boolean paused);

  /**
   * Sets the time. Simulations catch up in the next frame. If the time went back, they start again
   * from 0.
   *
   * @param seconds the new time
   */
  void seek(double seconds);
}
