package fieldbook.internal.host.run;

import com.jogamp.newt.event.WindowAdapter;
import com.jogamp.newt.event.WindowUpdateEvent;
import com.jogamp.newt.opengl.GLWindow;
import java.awt.Component;
import java.awt.Dimension;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import processing.core.PSurface;

/**
 * Holds back the frames of a window that has nothing to do. It still gets one now and then, for
 * messages that come and go, but ever more rarely.
 */
final class IdleThrottle {
  private static final long FIRST_WAIT_NANOS = 100_000_000;
  private static final long LONGEST_WAIT_NANOS = 1_000_000_000;

  /** Input and saves wake the thread at once. Other news is looked for this often. */
  private static final long POLL_NANOS = 40_000_000;

  private final Object nativeWindow;
  private long wait = FIRST_WAIT_NANOS;
  private volatile boolean uncovered;

  IdleThrottle(PSurface surface) {
    nativeWindow = surface.getNative();
    if (nativeWindow instanceof GLWindow window) {
      window.addWindowListener(
          new WindowAdapter() {
            @Override
            public void windowRepaint(WindowUpdateEvent event) {
              uncovered = true;
            }
          });
    }
  }

  /** Hears of a frame that had something to do. */
  void noteWork() {
    wait = FIRST_WAIT_NANOS;
  }

  void awaitNews(BooleanSupplier hasNews) {
    long end = System.nanoTime() + wait;
    wait = Math.min(2 * wait, LONGEST_WAIT_NANOS);
    Dimension size = size();
    while (!hasNews.getAsBoolean() && System.nanoTime() - end < 0) {
      if (uncovered || isLockWanted() || !size.equals(size())) {
        noteWork();
        break;
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
    uncovered = false;
  }

  /** An OpenGL window is locked for the length of a frame, and so for this wait too. */
  private boolean isLockWanted() {
    return nativeWindow instanceof GLWindow window && window.getUpstreamLock().getQueueLength() > 0;
  }

  private Dimension size() {
    return nativeWindow instanceof GLWindow window
        ? new Dimension(window.getSurfaceWidth(), window.getSurfaceHeight())
        : ((Component) nativeWindow).getParent().getSize();
  }
}
