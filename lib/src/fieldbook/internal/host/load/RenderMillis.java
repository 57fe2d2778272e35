package fieldbook.internal.host.load;

import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.internal.stage.run.Notices;

/**
 * millis() with no window. It is the scene's clock, which stands still within a frame. A sketch
 * that asks far more often than any picture could need is waiting for it, and then it moves on.
 */
final class RenderMillis {
  private static final long FEWEST_CALLS = 2_000_000;

  /** A wait that works or sleeps between its looks would take too long to ask that often. */
  private static final long LONGEST_NANOS = 10_000_000_000L;

  private static final int FEWEST_SLOW_CALLS = 8;
  private static final int SLOW_STRIDE = 100;

  private final SceneClock clock;
  private final Notices notices;
  private long calls;
  private long firstCall;
  private double askedAt = Double.NaN;
  private int waited;

  RenderMillis(SceneClock clock, Notices notices) {
    this.clock = clock;
    this.notices = notices;
  }

  int read(long pixels) {
    double time = clock.time();
    if (time != askedAt) {
      askedAt = time;
      calls = 0;
      firstCall = System.nanoTime();
    }
    if (++calls > FEWEST_CALLS + 4 * pixels) {
      waited++;
    } else if (calls > FEWEST_SLOW_CALLS
        && (calls < 4096 || calls % 4096 == 0)
        && System.nanoTime() - firstCall > LONGEST_NANOS) {
      notices.warn(
          "the sketch seems to wait for millis(), which stands still during a frame of a render; so millis() has been moved on");
      waited += SLOW_STRIDE;
    }
    return (int) (time * 1000 + 1e-6) + waited;
  }
}
