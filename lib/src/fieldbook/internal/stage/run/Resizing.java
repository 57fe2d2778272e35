package fieldbook.internal.stage.run;

import com.jogamp.newt.opengl.GLWindow;
import processing.awt.PSurfaceAWT;
import processing.core.PSurface;

/** Lets a window be resized, or not. */
public final class Resizing {
  private static final long LONGEST_FRAME_MILLIS = 60_000;

  private Resizing() {}

  /**
   * An OpenGL window is locked for the length of a frame, and NEWT gives up waiting for the lock
   * after five seconds. So its own thread waits for as long as a frame takes, and makes the change
   * between two.
   */
  public static void allow(PSurface surface, boolean resizable) {
    if (!(surface.getNative() instanceof GLWindow window)) {
      surface.setResizable(resizable);
    } else if (window.isResizable() != resizable) {
      window
          .getScreen()
          .getDisplay()
          .getEDTUtil()
          .invoke(false, () -> betweenFrames(window, resizable));
    }
  }

  private static void betweenFrames(GLWindow window, boolean resizable) {
    try {
      if (window.getUpstreamLock().tryLock(LONGEST_FRAME_MILLIS)) {
        try {
          window.setResizable(resizable);
        } finally {
          window.getUpstreamLock().unlock();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Whether the user can resize it now. */
  public static boolean isAllowed(PSurface surface) {
    return surface.getNative() instanceof GLWindow window
        ? window.isResizable()
        : surface.getNative() instanceof PSurfaceAWT.SmoothCanvas canvas
            && canvas.getFrame().isResizable();
  }
}
