package fieldbook.host;

import fieldbook.base.BadInput;
import fieldbook.base.Failure;
import fieldbook.base.Internal;
import fieldbook.param.Scene;
import fieldbook.stage.Act;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import processing.awt.ShimAWT;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.core.PSurface;

/**
 * One load of a sketch. Whatever the sketch throws comes out as a {@link Mistake} with its line.
 */
@Internal
public final class Performer {
  /** Seconds of a sketch's own code after which a loop counts as endless. */
  private static final double LIVE_FRAME = 3;

  private static final double LIVE_SETUP = 10;
  private static final double UNATTENDED = 30;

  /** A window that has to shrink leaves the rest of the screen to its borders and a task bar. */
  private static final double SCREEN_SHARE = 0.875;

  public final Build build;
  final Booking booking;
  final int density;
  float frameRate = 60;
  Runnable afterDraw = () -> {};
  private final SketchLoader loader;
  private @Nullable Guest guest;
  private boolean drew;

  /** Makes the sketch and runs its settings(). */
  Performer(Build build, Booking booking, int density) {
    this.build = build;
    this.booking = booking;
    this.density = density;
    loader = new SketchLoader(build);
    try {
      guarded(LIVE_SETUP, this::construct);
    } catch (RuntimeException e) {
      retire();
      throw e;
    }
  }

  /** The load that a sketch belongs to, if a host runs it. */
  public static Optional<Performer> of(PApplet sketch) {
    return sketch instanceof Guest guest ? Optional.of(guest.performer) : Optional.empty();
  }

  private void construct() {
    Guest.ARRIVING.set(this);
    try {
      Constructor<?> constructor =
          loader.loadClass(Rewriter.mainClass(build)).getDeclaredConstructor();
      constructor.setAccessible(true);
      constructor.newInstance();
    } catch (InvocationTargetException e) {
      throw mistake(Objects.requireNonNullElse(e.getCause(), e));
    } catch (ReflectiveOperationException e) {
      throw new Mistake(
          build
              .sources()
              .get(0)
              .problem(0, "a sketch's class needs a constructor with no arguments"),
          e);
    } finally {
      Guest.ARRIVING.remove();
    }
    Guest sketch = guest();
    poke(sketch, "insideSettings", true);
    sketch.settings();
    poke(sketch, "insideSettings", false);
    Scene scene = booking.backstage.scene();
    if (sketch.sketchFullScreen()) {
      sketch.setSize(sketch.displayWidth, sketch.displayHeight);
    }
    Scene.Size declared = new Scene.Size(sketch.width, sketch.height);
    if (booking.size != null && scene.size == null && scene.balls == null) {
      scene.size = declared; // Seeded balls are laid out at that size, and scaled to the asked one.
    }
    Scene.Size size =
        booking.size != null ? booking.size : fit(Objects.requireNonNullElse(scene.size, declared));
    sketch.setSize(size.width(), size.height());
  }

  /** A stage works at any size, so a window too large for the screen shrinks, in proportion. */
  private Scene.Size fit(Scene.Size size) {
    double room =
        Math.min(
            (double) guest().displayWidth / size.width(),
            (double) guest().displayHeight / size.height());
    if (room >= 1 || !booking.backstage.isWindow() || act().isEmpty()) {
      return size;
    }
    return new Scene.Size(
        (int) Math.ceil(size.width() * room * SCREEN_SHARE),
        (int) Math.ceil(size.height() * room * SCREEN_SHARE));
  }

  /** Called by the guest's constructor, before the sketch's own fields are made. */
  void admit(Guest arriving) {
    guest = arriving;
    poke(arriving, "sketchPath", build.sketch().folder().toString());
    arriving.pixelDensity = density;
    boolean window = booking.backstage.isWindow();
    arriving.displayWidth = window ? ShimAWT.getDisplayWidth() : 1920;
    arriving.displayHeight = window ? ShimAWT.getDisplayHeight() : 1080;
    arriving.randomSeed(booking.seed);
    arriving.noiseSeed(booking.seed);
  }

  /**
   * Sets one of the two fields that only PApplet.runSketch, which cannot swap a sketch, may set.
   */
  static void poke(PApplet applet, String name, Object value) {
    try {
      java.lang.reflect.Field field = PApplet.class.getDeclaredField(name);
      field.setAccessible(true);
      field.set(applet, value);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this is not the Processing that Fieldbook was built for", e);
    }
  }

  Guest guest() {
    return Objects.requireNonNull(guest);
  }

  public PApplet applet() {
    return guest();
  }

  public Optional<Act> act() {
    return booking.backstage.act(guest());
  }

  /** Whether it has got through a whole draw(). */
  public boolean drew() {
    return drew;
  }

  /** Frames a second, as the sketch has asked for. */
  public float frameRate() {
    return frameRate;
  }

  /** Gives it a canvas and runs setup(). */
  void setUp(PGraphics canvas, PSurface surface) {
    guest().mountOn(canvas, surface);
    if (!booking.backstage.isWindow()) {
      surface.initOffscreen(
          guest()); // It is the surface that loads images, from the sketch's folder.
    }
    guarded(
        LIVE_SETUP,
        () -> {
          act().ifPresent(Act::prepare);
          guest().handleDraw();
          act().ifPresentOrElse(Act::open, this::openWithoutStage);
        });
  }

  private void openWithoutStage() {
    booking.backstage.checkInsisted(List.of());
    booking.backstage.warnOfUnknown(List.of());
  }

  /** Runs one frame, unless the sketch has called noLoop(). Returns whether it did. */
  boolean frame() {
    boolean wanted = guest().wantsFrame();
    guarded(LIVE_FRAME, wanted ? guest()::handleDraw : guest()::handleWaitingEvents);
    drew |= wanted;
    return wanted;
  }

  void beforeDraw() {
    Guest sketch = guest();
    if (sketch.width != sketch.g.width || sketch.height != sketch.g.height) {
      sketch.setSize(sketch.g.width, sketch.g.height);
      sketch.windowResized();
    }
    if (!booking.backstage.isWindow()) {
      sketch.frameRate = frameRate;
    }
  }

  /** Runs the sketch's code under the watchdog. */
  public void guarded(Runnable code) {
    guarded(LIVE_FRAME, code);
  }

  private void guarded(double seconds, Runnable code) {
    Thread thread = Thread.currentThread();
    ClassLoader context = thread.getContextClassLoader();
    Watchdog.watch(booking.backstage.isWindow() ? seconds : UNATTENDED);
    try {
      thread.setContextClassLoader(loader);
      code.run();
    } catch (Throwable thrown) {
      if (guest != null) {
        guest.abandonFrame();
      }
      throw mistake(thrown);
    } finally {
      Watchdog.release();
      thread.setContextClassLoader(context);
    }
  }

  private Mistake mistake(Throwable thrown) {
    if (thrown instanceof Mistake mistake) {
      return mistake;
    }
    Throwable cause =
        thrown instanceof ExceptionInInitializerError && thrown.getCause() != null
            ? thrown.getCause()
            : thrown;
    String message = describe(cause);
    return new Mistake(
        Arrays.stream(cause.getStackTrace())
            .filter(frame -> SketchLoader.owns(build, frame))
            .findFirst()
            .map(frame -> build.problem(frame.getFileName(), frame.getLineNumber(), message))
            .orElseGet(() -> build.sources().get(0).problem(0, message)),
        cause);
  }

  private static String describe(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) {
      return "out of memory; use smaller settings, or give Java more with JAVA_OPTS=-Xmx8g";
    }
    boolean ours =
        thrown instanceof BadInput || thrown instanceof Failure || thrown instanceof Watchdog.Stuck;
    String text = Objects.requireNonNullElse(thrown.getMessage(), "");
    return ours ? text : thrown.getClass().getSimpleName() + (text.isEmpty() ? "" : ": " + text);
  }

  /** Lets the sketch's libraries close what they have opened. */
  void retire() {
    if (guest == null) {
      return;
    }
    booking.backstage.leave(guest, drew);
    try {
      guarded(guest::dispose);
    } catch (Mistake e) {
      booking.backstage.notices.warn(e.problem.toString());
    }
    loader.release();
  }
}
