package fieldbook.param;

/** The scene's time. */
public interface Clock {
  /** Seconds since the scene began. Within a step, that is the time at which the step ends. */
  double time();

  /**
   * How far the animation has got, from 0 to 1. It covers one loop. If there is no loop, it covers
   * the film, which lasts 4 seconds by default.
   */
  double phase();

  boolean isPaused();

  void pause(boolean paused);

  /** Sets the time. Simulations catch up at the next frame, from the start if it went back. */
  void seek(double seconds);
}
