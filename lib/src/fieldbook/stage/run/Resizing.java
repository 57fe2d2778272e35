package fieldbook.stage.run;

import com.jogamp.newt.opengl.GLWindow;
import com.jogamp.opengl.GLAnimatorControl;
import fieldbook.base.Internal;
import processing.core.PSurface;

/** Lets a window be resized, or not. */
@Internal
public final class Resizing {
  private Resizing() {}

  /**
   * An OpenGL window is locked for the length of a frame, and NEWT gives up waiting for the lock
   * after five seconds. So another thread holds the frames back, and makes the change between two.
   */
  public static void allow(PSurface surface, boolean resizable) {
    if (!(surface.getNative() instanceof GLWindow window)) {
      surface.setResizable(resizable);
    } else if (window.isResizable() != resizable) {
      Runnable change =
          () -> {
            GLAnimatorControl frames = window.getAnimator();
            boolean paused = frames != null && frames.pause();
            window.setResizable(resizable);
            if (paused) {
              frames.resume();
            }
          };
      new Thread(change, "fieldbook-resizing").start();
    }
  }
}
