package fieldbook.internal.host.run;

/**
 * Keeps track of how long a window has been still, and so decides when its picture is refined and
 * when its sketch may rest. All times are in nanoseconds.
 */
final class StillnessTimer {
  private static final long FIRST_DELAY = 250_000_000;
  private static final long LONGEST_DELAY = 32 * FIRST_DELAY;

  /** Events are handled after draw(), and pmouseX follows a frame later still. */
  private static final int FRAMES_TO_SETTLE = 3;

  private static final long TIME_TO_SETTLE = 400_000_000;

  /** A change so soon after an input is taken to be the user's doing. */
  private static final long REACTION = 1_000_000_000;

  private long lastInput;
  private long pictureChanged;
  private long inputsChanged;
  private int quietFrames;
  private int sameFrames;
  private long delay = FIRST_DELAY;
  private boolean sharpened;
  private boolean refined;

  /** Starts anew for a load of the sketch. */
  void restart(long now) {
    inputsChanged(now);
    pictureChanged = now;
    sameFrames = 0;
    sharpened = false;
    refined = false;
    delay = FIRST_DELAY;
  }

  /** Hears of the mouse or a key. That alone does not undo a refinement. */
  void input(long now) {
    lastInput = now;
    inputsChanged(now);
  }

  /** Hears that a frame was given something new, which may or may not show. */
  void inputsChanged(long now) {
    inputsChanged = now;
    quietFrames = 0;
  }

  void frameDrawn() {
    quietFrames++;
  }

  void pictureIsSame() {
    sameFrames++;
  }

  /**
   * A sketch that changes by itself now and then would flicker between its draft and its refined
   * picture. So after each such change, it must be still for longer than it has just been.
   */
  void pictureChanged(long now) {
    if (now - lastInput < REACTION) {
      delay = FIRST_DELAY;
    } else if (sharpened && now - pictureChanged < LONGEST_DELAY) {
      delay = Math.min(LONGEST_DELAY, 2 * (now - pictureChanged));
    }
    pictureChanged = now;
    sameFrames = 0;
    sharpened = false;
    refined = false;
  }

  /** Whether the last two pictures that were compared were the same. */
  boolean isPictureStill() {
    return sameFrames > 0;
  }

  boolean isPictureStillFor(long time, long now) {
    return isPictureStill() && now - pictureChanged > time;
  }

  boolean isLeftAlone(long now) {
    return now - lastInput > FIRST_DELAY;
  }

  boolean isTimeToRefine(long now) {
    return isPictureStillFor(delay, now) && isLeftAlone(now);
  }

  /** Hears of a better picture. Unless that is the {@code last}, a better one still is to come. */
  void noteRefined(boolean last) {
    sharpened = true;
    refined = last;
  }

  /** Whether the window shows a better picture than its drafts, which have not changed since. */
  boolean isSharpened() {
    return sharpened;
  }

  /** Whether that picture is the one that {@code render} gives. */
  boolean isRefined() {
    return refined;
  }

  /** Whether the last frames have all been given the same. */
  boolean haveInputsSettled(long now) {
    return quietFrames >= FRAMES_TO_SETTLE && now - inputsChanged > TIME_TO_SETTLE;
  }
}
