package fieldbook.internal.stage.run;

/** Decides, from how fast a window's frames come, whether it can afford the full light. */
final class LightGovernor {
  private static final long SLOW = 42_000_000;
  private static final long FAST = 21_000_000;

  /** So many slow frames in a row lower the light. One alone may be a reload. */
  private static final int SLOW_FRAMES = 8;

  private boolean full = true;
  private long last;
  private int run;

  /**
   * So many fast frames in a row earn another try. It grows each time, so that the light does not
   * blink.
   */
  private long fastFrames = 60;

  /**
   * Called once for each frame. Software OpenGL is never given the full light, since even a try is
   * a stall.
   */
  boolean affordsFull(long now, boolean software) {
    long took = now - last;
    last = now;
    run = (full ? took > SLOW : took < FAST) ? run + 1 : 0;
    if (run >= (full ? SLOW_FRAMES : fastFrames)) {
      fastFrames *= full ? 4 : 1;
      full = !full;
      run = 0;
    }
    return full && !software;
  }
}
