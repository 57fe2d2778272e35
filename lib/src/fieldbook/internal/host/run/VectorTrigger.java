package fieldbook.internal.host.run;

/**
 * Decides when a window calls for the Vector API's loops. Compiling them takes a core for seconds,
 * so where there is none to spare, they wait until the window has had time to reach its rate and
 * has not.
 */
final class VectorTrigger {
  private static final int SPARE_CORES_FROM = 4;
  private static final long GRACE = 2_000_000_000L;
  private static final long SPELL = 1_000_000_000L;

  private long since;
  private int frames = -1;
  private boolean graced;

  /** Hears of each frame. */
  boolean wantsVectorKernels(long now, float framesASecond, int cores) {
    since = frames++ < 0 ? now : since;
    if (now - since < (graced ? SPELL : GRACE)) {
      return cores >= SPARE_CORES_FROM;
    }
    boolean behind = graced && frames < 0.85 * framesASecond * (now - since) / 1e9;
    graced = true;
    since = now;
    frames = 0;
    return behind;
  }
}
