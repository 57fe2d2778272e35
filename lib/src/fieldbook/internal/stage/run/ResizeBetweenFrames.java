package fieldbook.internal.stage.run;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Insets;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.ComponentListener;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import processing.awt.PSurfaceAWT;
import processing.core.PApplet;
import processing.core.PSurface;

/**
 * Lets a JAVA2D sketch's size change only between two frames, and only when somebody resizes its
 * window. Left alone, Processing changes width and height in the middle of draw(), which sends a
 * loop over the pixels past their end. It also takes AWT's errors about an X11 window's borders out
 * of the picture.
 */
public final class ResizeBetweenFrames {
  /** How long AWT may go on correcting a window's borders, on a busy machine. */
  private static final long SETTLING_NANOS = 3_000_000_000L;

  /** More pixels than any title bar takes. */
  private static final int THICKEST_BORDER = 64;

  private final PApplet applet;
  private final Frame frame;
  private volatile long since = System.nanoTime();
  private Dimension announced;
  private volatile boolean resized;

  private ResizeBetweenFrames(PApplet applet, Frame frame) {
    this.applet = applet;
    this.frame = frame;
    announced = new Dimension(applet.width, applet.height);
  }

  /** Takes over from Processing's listener to the window. Other renderers need no such help. */
  public static Optional<ResizeBetweenFrames> of(PApplet applet) {
    if (applet.sketchFullScreen()
        || !(applet.getSurface().getNative() instanceof PSurfaceAWT.SmoothCanvas canvas)) {
      return Optional.empty();
    }
    ResizeBetweenFrames resizer = new ResizeBetweenFrames(applet, canvas.getFrame());
    resizer.listen();
    return Optional.of(resizer);
  }

  private void listen() {
    for (ComponentListener listener : frame.getComponentListeners()) {
      if (listener.getClass().getEnclosingClass() == PSurfaceAWT.class) {
        frame.removeComponentListener(listener);
      }
    }
    frame.addPropertyChangeListener("resizable", change -> since = System.nanoTime());
    frame.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            noteResize();
          }

          @Override
          public void componentMoved(ComponentEvent event) {
            applet.postWindowMoved(frame.getX(), frame.getY());
          }
        });
  }

  private void noteResize() {
    Dimension inside = inside();
    int wider = inside.width - Math.max(applet.width, PSurface.MIN_WINDOW_WIDTH);
    int higher = inside.height - Math.max(applet.height, PSurface.MIN_WINDOW_HEIGHT);
    int off = Math.max(Math.abs(wider), Math.abs(higher));
    if (off == 0) {
      return;
    }
    boolean settling = System.nanoTime() - since < SETTLING_NANOS && off <= THICKEST_BORDER;
    if (!resized && (settling || !frame.isResizable())) {
      frame.setSize(frame.getWidth() - wider, frame.getHeight() - higher);
    } else {
      resized = true;
      applet.redraw();
    }
  }

  private Dimension inside() {
    Insets border = frame.getInsets();
    return new Dimension(
        frame.getWidth() - border.left - border.right,
        frame.getHeight() - border.top - border.bottom);
  }

  /** After each frame, under the name by which Processing calls it. */
  public void post() {
    if (resized) {
      CompletableFuture.runAsync(this::followWindow, EventQueue::invokeLater).join();
    }
    if (announced.width != applet.width || announced.height != applet.height) {
      announced = new Dimension(applet.width, applet.height);
      applet.postWindowResized(applet.width, applet.height);
      applet.redraw();
    }
  }

  private void followWindow() {
    resized = false;
    if (frame.isShowing()) {
      Dimension inside = inside();
      applet.getSurface().setSize(inside.width, inside.height);
      // Or the canvas would be laid out, and painted, during the next frame.
      frame.validate();
    }
  }
}
