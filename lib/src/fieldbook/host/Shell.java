package fieldbook.host;

import com.jogamp.newt.Window;
import java.awt.Insets;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import processing.awt.PSurfaceAWT;
import processing.core.PApplet;
import processing.core.PStyle;
import processing.core.PSurface;
import processing.event.Event;
import processing.opengl.PGraphicsOpenGL;

/**
 * The PApplet that owns a real window. It draws nothing itself, and lends its canvas to sketches.
 */
final class Shell extends PApplet {
  /** How long a window manager is given to put its borders on. */
  private static final int BORDER_MILLIS = 150;

  private final Queue<Event> events = new ConcurrentLinkedQueue<>();
  private final Consumer<Shell> eachFrame;
  private final Runnable onClose;
  private final Kind kind;
  private final int wide;
  private final int high;
  private PStyle defaultStyle = new PStyle();
  private float pace = 60;
  private boolean resizable;
  private volatile boolean closed;
  private volatile @Nullable Thread drawing;

  /** Whether the frame before may not be drawn over whole, so that OpenGL must bring it along. */
  boolean keepsLastFrame;

  /** What a window cannot change once it is open. */
  record Kind(String renderer, int smooth, int density, boolean fullScreen) {
    static Kind of(PApplet sketch, boolean fullScreen) {
      return new Kind(
          sketch.sketchRenderer(),
          sketch.sketchSmooth(),
          sketch.pixelDensity,
          fullScreen || sketch.sketchFullScreen());
    }
  }

  Shell(Kind kind, int width, int height, Consumer<Shell> eachFrame, Runnable onClose) {
    this.kind = kind;
    this.wide = width;
    this.high = height;
    this.eachFrame = eachFrame;
    this.onClose = onClose;
  }

  Kind kind() {
    return kind;
  }

  void open(Sketch sketch, boolean resizable) {
    this.resizable = resizable;
    runSketch(new String[] {ARGS_SKETCH_FOLDER + "=" + sketch.folder(), "Fieldbook"}, this);
    surface.setTitle(sketch.name());
  }

  @Override
  public void settings() {
    if (kind.fullScreen()) {
      fullScreen(kind.renderer());
    } else {
      size(wide, high, kind.renderer());
    }
    pixelDensity(kind.density());
    smooth(kind.smooth());
  }

  /** An X11 window that becomes resizable once it shows loses the size of its borders. */
  @Override
  protected PSurface initSurface() {
    PSurface made = super.initSurface();
    if (resizable && !g.isGL()) {
      made.setResizable(true);
    }
    return made;
  }

  /** AWT guesses a new X11 window's borders, and takes any error out of the picture's size. */
  @Override
  protected void startSurface() {
    if (resizable
        && !kind.fullScreen()
        && surface.getNative() instanceof PSurfaceAWT.SmoothCanvas canvas) {
      delay(BORDER_MILLIS);
      Insets border = canvas.getFrame().getInsets();
      canvas
          .getFrame()
          .setSize(wide + border.left + border.right, high + border.top + border.bottom);
      delay(BORDER_MILLIS / 2);
    }
    super.startSurface();
  }

  /**
   * Processing's JAVA2D surface throws if its canvas is resized or closed in the middle of a frame.
   * Returns whether this was that, and if so sets the frames going again.
   */
  boolean survives(Thread thread, Throwable thrown) {
    boolean lostFrame =
        Arrays.stream(thrown.getStackTrace())
            .anyMatch(
                frame ->
                    frame.getClassName().equals(PSurfaceAWT.class.getName())
                        && frame.getMethodName().equals("render"));
    if (lostFrame && !closed && thread == drawing) {
      surface.stopThread();
      surface.startThread();
    }
    return lostFrame;
  }

  @Override
  public void handleDraw() {
    drawing = Thread.currentThread();

    if (!closed) {
      eachFrame.accept(this);
    }
  }

  @Override
  public void postEvent(Event event) {
    events.add(event);
  }

  @Nullable Event nextEvent() {
    return events.poll();
  }

  @Override
  public boolean isLooping() {
    return !keepsLastFrame;
  }

  /** Setting the rate restarts OpenGL's timer, which can stall, so it is set only on a change. */
  void pace(float framesASecond) {
    if (framesASecond != pace) {
      pace = framesASecond;
      frameRate(pace);
    }
  }

  /** Takes the canvas back to how a new sketch would find it. */
  void wipe() {
    unwind();
    g.beginDraw();
    if (g instanceof PGraphicsOpenGL gl) {
      gl.resetShader();
      gl.resetShader(LINES);
      gl.resetShader(POINTS);
      gl.textureMode(IMAGE);
      gl.hint(ENABLE_DEPTH_MASK);
      if (gl.is3D()) {
        gl.hint(ENABLE_DEPTH_TEST);
        gl.hint(DISABLE_DEPTH_SORT);
        gl.camera();
        gl.perspective();
        gl.sphereDetail(30);
      }
    }
    g.noClip();
    g.style(defaultStyle);
    g.textFont = null;
    g.textSize = 12;
    g.background(204);
    g.endDraw();
    frameCount++;
  }

  /** Notes the canvas's style before any sketch has touched it. */
  void noteDefaults() {
    g.beginDraw();
    defaultStyle = g.getStyle();
    g.endDraw();
    frameCount++;
  }

  /** Ends a frame that an exception has left open. The stacks tell their depth only by throwing. */
  void unwind() {
    for (Runnable pop : List.<Runnable>of(g::popStyle, g::popMatrix)) {
      try {
        for (int depth = 0; depth < 10_000; depth++) {
          pop.run();
        }
      } catch (RuntimeException empty) {
        // That was the last.
      }
    }
    if (g instanceof PGraphicsOpenGL) {
      g.endDraw();
    }
  }

  @Override
  public void exit() {
    if (!closed) {
      onClose.run();
    }
  }

  /** Stops its frames, because it is about to be closed. */
  void suspend() {
    closed = true;
  }

  boolean isSuspended() {
    return closed;
  }

  /** Closes the window and leaves the program running. Not for the window's own thread. */
  void close() {
    closed = true;
    surface.stopThread();
    if (surface.getNative() instanceof PSurfaceAWT.SmoothCanvas canvas) {

      canvas.getFrame().dispose();
    } else if (surface.getNative() instanceof Window window) {
      window.destroy();
    }
  }
}
