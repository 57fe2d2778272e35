package fieldbook.internal.host.run;

import com.jogamp.newt.opengl.GLWindow;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.load.FolderApplet;
import fieldbook.internal.output.gl.WindowCanvas;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.ResizeBetweenFrames;
import java.awt.Point;
import java.util.Arrays;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.awt.PSurfaceAWT;
import processing.awt.ShimAWT;
import processing.core.PGraphics;
import processing.core.PSurface;
import processing.event.Event;
import processing.event.MouseEvent;
import processing.opengl.PSurfaceJOGL;

/**
 * The PApplet that owns a real window. It draws nothing itself, and lends its canvas to sketches.
 */
final class WindowApplet extends FolderApplet {

  private static final int BORDER_MILLIS = 150;
  private static final int LAST_FRAME_MILLIS = 300;

  private final Queue<Event> events = new ConcurrentLinkedQueue<>();
  private final Consumer<WindowApplet> eachFrame;
  private final Runnable onClose;
  private Sketch sketch;
  private final int screen;
  private final Optional<Point> wantedPlace;
  private final Scene.Size canvas;
  private final Scene.Size frame;
  private @Nullable IdleThrottle throttle;
  private float pace = 60;
  private final boolean resizable;
  private volatile boolean reshaped;
  private volatile boolean closed;
  private volatile @Nullable Thread drawing;
  private Optional<ResizeBetweenFrames> resizer = Optional.empty();

  /** Whether the frame before may not be drawn over whole, so that OpenGL must bring it along. */
  boolean keepsLastFrame;

  final WindowKind kind;
  final CanvasLender lender = new CanvasLender(this);

  WindowApplet(
      Sketch sketch,
      WindowKind kind,
      int screen,
      Optional<Point> place,
      Consumer<WindowApplet> eachFrame,
      Runnable onClose) {
    super(sketch);
    this.sketch = sketch;
    this.kind = kind;
    this.screen = screen;
    wantedPlace = place;
    resizable = kind.resizable();
    canvas = kind.canvas();
    frame = kind.frame();
    this.eachFrame = eachFrame;
    this.onClose = onClose;
  }

  void open() {
    Stream<String> place = wantedPlace.stream().map(at -> ARGS_LOCATION + "=" + at.x + "," + at.y);
    runSketch(
        Stream.concat(place, Stream.of(ARGS_SKETCH_FOLDER + "=" + sketch.folder(), "Fieldbook"))
            .toArray(String[]::new),
        this);
    surface.setTitle(sketch.name());
  }

  /** Takes another sketch's name. A title that the same sketch has set is left alone. */
  void showNameOf(Sketch next) {
    if (!next.equals(sketch)) {
      sketch = next;
      surface.setTitle(next.name());
    }
  }

  /**
   * Where its top left corner is. A new OpenGL window is placed by its picture, and any other by
   * its border.
   */
  Optional<Point> place(boolean withBorder) {
    if (kind.fullScreen()) {
      return Optional.empty();
    }
    int border = withBorder ? 1 : 0;
    if (surface.getNative() instanceof GLWindow window) {
      return Optional.of(
          new Point(
              window.getX() - border * window.getInsets().getLeftWidth(),
              window.getY() - border * window.getInsets().getTopHeight()));
    }
    PSurfaceAWT.SmoothCanvas inside = (PSurfaceAWT.SmoothCanvas) surface.getNative();
    return Optional.of((withBorder ? inside.getFrame() : inside).getLocationOnScreen());
  }

  @Override
  public void settings() {
    if (kind.fullScreen()) {
      fullScreen(kind.renderer(), screen);
    } else {
      size(frame.width(), frame.height(), kind.renderer());
    }
    pixelDensity(kind.density());
    smooth(kind.smooth());
  }

  @Override
  protected PGraphics createPrimaryGraphics() {
    return kind.renderer().equals(P3D)
        ? makeGraphics(sketchWidth(), sketchHeight(), WindowCanvas.class.getName(), null, true)
        : super.createPrimaryGraphics();
  }

  /** An X11 window that becomes resizable once it shows loses the size of its borders. */
  @Override
  protected PSurface initSurface() {
    PSurface made = super.initSurface();
    if (resizable && made.getNative() instanceof GLWindow window) {
      window.setResizable(true);
    } else if (resizable) {
      made.setResizable(true);
    }
    return made;
  }

  /**
   * Processing centres an OpenGL window by its size in points, which leaves a dense one off screen.
   */
  @Override
  protected void showSurface() {
    if (!kind.fullScreen()
        && surface.getNative() instanceof GLWindow window
        && wantedPlace.isEmpty()
        && kind.density() > 1
        && platform != MACOS) {
      window.setTopLevelPosition(
          Math.max(0, (ShimAWT.getDisplayWidth() - window.getWidth()) / 2),
          Math.max(0, (ShimAWT.getDisplayHeight() - window.getHeight()) / 3));
    }
    resizer = ResizeBetweenFrames.of(this);
    if (!Boolean.getBoolean(Display.UNSEEN)) {
      super.showSurface();
    }
  }

  @Override
  public void setSize(int width, int height) {
    super.setSize(width, height);
    reshaped = true;
  }

  /** Whether OpenGL has made a new, empty canvas since the last call, even of the same size. */
  boolean takeReshaped() {
    boolean was = reshaped && g.isGL();
    reshaped = false;
    return was;
  }

  /**
   * AWT places an X11 window by a guess at its borders, until the window manager has put them on.
   */
  @Override
  protected void startSurface() {
    if (wantedPlace.isPresent()
        && !kind.fullScreen()
        && Display.isX11()
        && surface.getNative() instanceof PSurfaceAWT.SmoothCanvas inside) {
      delay(BORDER_MILLIS);
      inside.getFrame().setLocation(wantedPlace.get());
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
                call ->
                    call.getClassName().equals(PSurfaceAWT.class.getName())
                        && call.getMethodName().equals("render"));
    if (lostFrame && !closed && thread == drawing) {
      surface.stopThread();
      surface.startThread();
    }
    return lostFrame;
  }

  /** Whether the window's frames have ended with this. */
  boolean diedOf(Thread thread, Throwable thrown) {
    StackTraceElement[] trace = thrown.getStackTrace();
    return thread == drawing
        || Arrays.stream(trace)
            .anyMatch(call -> call.getClassName().startsWith(PSurfaceJOGL.class.getName()));
  }

  @Override
  public void handleDraw() {
    drawing = Thread.currentThread();

    if (!closed) {
      eachFrame.accept(this);
      resizer.ifPresent(ResizeBetweenFrames::post);
    }
    if (g instanceof WindowCanvas canvas && frameCount > 0) {
      canvas.finishWindow();
    }
  }

  @Override
  public void postEvent(Event event) {
    events.add(
        event instanceof MouseEvent mouse && !frame.equals(canvas)
            ? new MouseEvent(
                mouse.getNative(),
                mouse.getMillis(),
                mouse.getAction(),
                mouse.getModifiers(),
                mouse.getX() * canvas.width() / frame.width(),
                mouse.getY() * canvas.height() / frame.height(),
                mouse.getButton(),
                mouse.getCount())
            : event);
    wake();
  }

  boolean hasEvents() {
    return !events.isEmpty();
  }

  /** Only the window's own thread may call this. */
  IdleThrottle throttle() {
    throttle = throttle != null ? throttle : new IdleThrottle(surface);
    return throttle;
  }

  /** Ends any wait of its {@link IdleThrottle}, if there is news. Any thread may call this. */
  void wake() {
    LockSupport.unpark(drawing);
  }

  @Nullable Event nextEvent() {
    return events.poll();
  }

  @Override
  public boolean isLooping() {
    return !keepsLastFrame;
  }

  /** Setting the rate restarts OpenGL's timer, which can stall, so it is set only on a change. */
  void setFrameRate(float framesASecond) {
    if (framesASecond != pace) {
      pace = framesASecond;
      frameRate(pace);
    }
  }

  /** Call this in its first frame. */
  void prepareCanvas() {
    if (!frame.equals(canvas)) {
      g.setSize(canvas.width(), canvas.height());
    }
    lender.noteDefaults();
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
    if (surface.getNative() instanceof PSurfaceAWT.SmoothCanvas inside) {
      awaitLastFrame();
      inside.getFrame().dispose();
    } else if (surface.getNative() instanceof GLWindow window) {
      window.destroy();
    }
  }

  /** JAVA2D throws if its window goes while a frame is on its way to the screen. */
  private void awaitLastFrame() {
    Thread thread = drawing;
    try {
      if (thread != null) {
        thread.join(LAST_FRAME_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
