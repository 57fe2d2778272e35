package fieldbook.internal.host.load;

import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.CodeFacts;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.AppletFields;
import fieldbook.internal.stage.run.EffectRandom;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.window.ui.ProcessingHooks;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.awt.ShimAWT;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PSurface;

/**
 * One load of a sketch. Whatever the sketch throws comes out as a {@link SketchError} with its
 * line.
 */
public final class LoadedSketch {
  /** Seconds of a sketch's own code after which a loop counts as endless. */
  private static final double LIVE_FRAME = 3;

  private static final double LIVE_SETUP = 10;

  /** A lesson's window holds its cards too, so its size is not the sketch's. */
  private static final Scene.Size LESSON_WINDOW = new Scene.Size(1280, 720);

  public final Build build;
  public final CodeFacts code;

  /** The seed of its random() and noise(). */
  public final long seed;

  private final RunConfig config;
  private final Session session;
  private final SketchLoader loader;
  private final RandomTape tape;
  private @Nullable HostedApplet hosted;
  private Scene.Size ownSize = new Scene.Size(100, 100);
  private boolean drew;

  /** Makes the sketch and runs its settings(). */
  public LoadedSketch(Build build, RunConfig config, int density) {
    this.build = build;
    this.config = config;
    session = config.session;
    code = new CodeFacts(build);
    seed = config.seed(code);
    loader =
        new SketchLoader(
            build, code, bytes -> config.traced ? Tracer.trace(build, bytes, null) : bytes);
    tape = new RandomTape(build, config.tape);
    OutputCalls.nextLoad(config.outputs);
    HeapMonitor.keepReserve();
    try {
      guarded(LIVE_SETUP, () -> construct(density));
    } catch (RuntimeException e) {
      retire();
      throw e;
    }
  }

  private void construct(int density) {
    HostedApplet.ARRIVING.set(
        new HostedApplet.Arrival(build, config, density, sketch -> admit(sketch, density)));
    try {
      Constructor<?> constructor = loader.loadClass(build.mainClass()).getDeclaredConstructor();
      constructor.setAccessible(true);
      constructor.newInstance();
    } catch (InvocationTargetException e) {
      throw new ProcessingHooks.Escaped(e);
    } catch (ReflectiveOperationException e) {
      throw build.mistake("a sketch's class needs a constructor with no arguments", e);
    } finally {
      HostedApplet.ARRIVING.remove();
    }
    PApplet sketch = applet();
    AppletFields.set(sketch, "insideSettings", true);
    sketch.settings();
    AppletFields.set(sketch, "insideSettings", false);
    chooseSize(sketch);
  }

  private void admit(HostedApplet sketch, int density) {
    hosted = sketch;
    SketchCalls.current = sketch;
    AppletFields.set(sketch, "sketchPath", build.sketch().folder().toString());
    sketch.pixelDensity = density;
    sketch.displayWidth = session.isWindow() ? ShimAWT.getDisplayWidth() : 1920;
    sketch.displayHeight = session.isWindow() ? ShimAWT.getDisplayHeight() : 1080;
    sketch.randomSeed(seed);
    sketch.noiseSeed(seed);
    sketch.beforeDraw = this::beginFrame;
    EffectRandom.install(sketch, session.sceneState().seed()).filter(tape);
  }

  private void chooseSize(PApplet sketch) {
    ownSize =
        sketch.sketchFullScreen()
            ? new Scene.Size(sketch.displayWidth, sketch.displayHeight)
            : new Scene.Size(sketch.width, sketch.height);
    Scene.Size size =
        Objects.requireNonNullElse(
            config.size, session.windowResources().isPresenting() ? LESSON_WINDOW : ownSize);
    if (session.isWindow() && !sketch.sketchFullScreen()) {
      Scene.Size fitted = ScreenFit.of(size, isOpenGl(), sketch.pixelDensity);
      if (takesAnySize()) {
        size = fitted;
      } else if (isOpenGl() && !fitted.equals(size)) {
        sketch.pixelDensity = 1; // It keeps its size in half the room.
      }
    }
    session.sceneState().setDeclaredSize(size.equals(ownSize) ? null : ownSize);
    sketch.setSize(size.width(), size.height());
  }

  /** The size that its settings() asks for. */
  public Scene.Size ownSize() {
    return ownSize;
  }

  public boolean isOpenGl() {
    return List.of(PConstants.P2D, PConstants.P3D).contains(applet().sketchRenderer());
  }

  /** Whether its window may be resized: a stage works at any size. */
  public boolean takesAnySize() {
    return code.makesStage() || code.setsResizable();
  }

  private HostedApplet hosted() {
    return Objects.requireNonNull(hosted);
  }

  public PApplet applet() {
    return hosted();
  }

  public OutputFiles outputs() {
    return config.outputs;
  }

  /** What its stage holds, if it has made one. */
  public Optional<LoadContext> context() {
    return Optional.ofNullable(hosted().context);
  }

  /** Whether it has got through a whole draw(). */
  public boolean drew() {
    return drew;
  }

  /** Frames a second, as the sketch has asked for. */
  public float frameRate() {
    return hosted().wantedRate;
  }

  /** Sets what to do just before each draw(), once the effects have taken their steps. */
  public void beforeDraw(Runnable work) {
    hosted().afterPre = work;
  }

  /** Sets what to do once the sketch and its libraries have drawn each frame. */
  public void afterDraw(Runnable work) {
    hosted().afterDraw = work;
  }

  /** Gives it a canvas and runs setup(). */
  public void setUp(PGraphics canvas, PSurface surface) {
    session.notices().problem("silent", build.silentMistake().orElse(null));
    hosted().mountOn(canvas, surface);
    if (!session.isWindow()) {
      surface.initOffscreen(
          hosted()); // It is the surface that loads images, from the sketch's folder.
    }
    guarded(
        LIVE_SETUP,
        () -> {
          context().ifPresent(context -> context.sceneController().prepare());
          hosted().handleDraw();
          context()
              .ifPresentOrElse(context -> context.sceneController().open(), this::openWithoutStage);
        });
    EffectRandom.install(applet(), session.sceneState().seed())
        .filter(DoubleUnaryOperator.identity());
    tape.end();
  }

  private void openWithoutStage() {
    session.checkRequiredParameters(List.of());
    session
        .notices()
        .warnOfUnknown("parameter", session.sceneState().scene().params.keySet(), List.of());
  }

  /** Runs one frame, unless the sketch has called noLoop(). Returns whether it did. */
  public boolean frame() {
    HostedApplet sketch = hosted();
    boolean wanted = wantsFrame();
    if (wanted) {
      sketch.redraw();
    }
    Runnable draw =
        session.windowResources().isPictureHidden() ? sketch::handleAllButDraw : sketch::handleDraw;
    guarded(LIVE_FRAME, wanted ? draw : sketch::handleWaitingEvents);
    drew |= wanted;
    config.tape = tape;
    if (session.isWindow() && HeapMonitor.isFull()) {
      HeapMonitor.releaseReserve();
      throw ErrorLocator.of(new OutOfMemoryError(), build);
    }
    return wanted;
  }

  /** Whether {@link #frame} would call draw(). */
  public boolean wantsFrame() {
    return hosted().wantsFrame() || isResized();
  }

  /** Runs a frame of the stage, over the picture that the last draw() has left. */
  public void frameWithoutDraw() {
    guarded(LIVE_FRAME, hosted()::handleAllButDraw);
  }

  public boolean isResized() {
    PApplet sketch = applet();
    return sketch.width != sketch.g.width || sketch.height != sketch.g.height;
  }

  private void beginFrame() {
    PApplet sketch = applet();
    if (session.isWindow()) {
      session.windowResources().cards(sketch.g).clean.putBack();
    } else {
      sketch.frameRate = frameRate();
    }
    if (isResized()) {
      sketch.setSize(sketch.g.width, sketch.g.height);
      sketch.windowResized();
    }
    sketch.pixelWidth = sketch.g.pixelWidth;
    sketch.pixelHeight = sketch.g.pixelHeight;
  }

  /**
   * Has the next guarded call fail with what another thread has thrown. Any thread may call this.
   */
  public void fail(Throwable thrown) {
    if (!ErrorCollector.isReported(thrown)) {
      loader.faults().report(thrown);
    }
  }

  /** Gives the threads that the sketch has started so long to end, and fails if one of them has. */
  public void awaitThreads(long millis) {
    long end = System.nanoTime() + millis * 1_000_000;
    BooleanSupplier running =
        () ->
            Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getContextClassLoader() == loader && !thread.isDaemon());
    while (running.getAsBoolean() && System.nanoTime() - end < 0) {
      LockSupport.parkNanos(5_000_000);
    }
    guarded(() -> {});
  }

  /** Runs work that may take as long as a setup(), and that may call the sketch's code. */
  public void guardedSlowly(Runnable work) {
    guarded(LIVE_SETUP, work);
  }

  public <T> T guardedSlowly(Supplier<T> question) {
    List<T> answer = new ArrayList<>();
    guarded(LIVE_SETUP, () -> answer.add(question.get()));
    return answer.get(0);
  }

  /** A second load of the same code, for following a frame line by line. */
  public TracedSketch traced() {
    return new TracedSketch(build, code, config, hosted());
  }

  /** Runs the sketch's code under the watchdog. */
  public void guarded(Runnable work) {
    guarded(LIVE_FRAME, work);
  }

  private void guarded(double seconds, Runnable work) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    Watchdog.watch(session.isWindow() ? seconds : config.patience);
    Throwable fault;
    try {
      thread.setContextClassLoader(loader);
      work.run();
      fault = Watchdog.thrown();
    } catch (OutOfMemoryError thrown) {
      HeapMonitor.releaseReserve();
      fault = thrown;
    } catch (Throwable thrown) {
      fault = thrown;
    } finally {
      Watchdog.release();
      session.workers().allow(0);
      thread.setContextClassLoader(before);
    }
    Throwable reported = loader.faults().take();
    fault = fault != null ? fault : reported;
    if (fault != null) {
      if (hosted != null) {
        hosted.abandonFrame();
      }
      // With the memory full, any loop is slow enough to be taken for an endless one.
      throw ErrorLocator.of(
          fault instanceof Watchdog.Stuck && HeapMonitor.isFull() ? new OutOfMemoryError() : fault,
          build);
    }
  }

  /** Whether a mistake would only take as long again if the same code were tried again. */
  public static boolean isLasting(SketchError mistake) {
    return isEndless(mistake) || mistake.getCause() instanceof OutOfMemoryError;
  }

  public static boolean isEndless(SketchError mistake) {
    return mistake.getCause() instanceof Watchdog.Stuck;
  }

  /** Frees the memory that it holds. It cannot run after this. */
  public void freeMemory() {
    loader.clearFields(applet());
  }

  /**
   * Ends the threads that are running a sketch's code. {@code unblock} closes what they may wait
   * on.
   */
  public static void stopThreads(Runnable unblock) {
    Watchdog.stopSketchThreads(unblock);
  }

  /** Lets the sketch's libraries close what they have opened. */
  public void retire() {
    HostedApplet sketch = hosted;
    if (sketch == null) {
      return;
    }
    try {
      guarded(sketch::dispose);
    } catch (SketchError e) {
      session.notices().warn(e.problem.toString());
    }
    SketchCalls.current = null;
    loader.release();
  }
}
