package fieldbook.internal.host.run;

import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.engine.base.VectorSwitch;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.host.load.RunConfig;
import fieldbook.internal.output.gl.Passes;
import fieldbook.internal.output.gl.WindowCanvas;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.stage.run.WindowResources;
import fieldbook.internal.window.ui.Key;
import fieldbook.internal.window.ui.Tool;
import fieldbook.internal.window.ui.Workspace;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.event.Event;
import processing.event.KeyEvent;

/**
 * Runs a sketch in a window, frame by frame: its events, its draw() and what lies over it. The
 * {@link Reloader} swaps in new builds, so that a mistake never ends the show.
 */
public final class WindowHost {
  /** What has become of the sketch in one of the window's frames. */
  private enum Outcome {
    DRAWN,
    THREW,
    /** Its draw() was left out, since that would have changed nothing. */
    RESTED,
    /** A tool has drawn in its place. */
    REPLACED,
    /** It has stopped looping, or there is none. */
    NO_FRAME
  }

  private static final int CORES = Runtime.getRuntime().availableProcessors();

  private final VectorTrigger vectorTrigger = new VectorTrigger();
  private final Session session;
  private final WindowResources windowResources;
  private final Workspace workspace;
  private final WindowOpener windows;
  private final Reloader reloader;
  private final FramePacer pacer;
  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private volatile boolean closing;

  private Outcome last = Outcome.DRAWN;

  /** Whether a frame at rest has seen something move, so that the next must not wait. */
  private boolean busy;

  /** A {@code first} build with no classes opens an empty window, which waits for another. */
  public WindowHost(
      RunConfig config, Build first, StateTransfer stateTransfer, boolean fullScreen) {
    session = config.session;
    windowResources = session.windowResources();
    workspace = Workspace.of(session);
    pacer = new FramePacer(session);
    windows = new WindowOpener(fullScreen, config.screen, this::frame, this::close, this::fail);
    reloader = new Reloader(config, first, stateTransfer, windows);
  }

  public Reloader reloader() {
    return reloader;
  }

  /** Shows the sketch, runs {@code onOpen}, and returns when the window is closed. */
  public void run(Runnable onOpen) throws InterruptedException {
    reloader.openFirst();
    onOpen.run();
    windows.runUntilClosed();
  }

  /** Any thread may call this. */
  public void close() {
    closing = true;
  }

  /**
   * Has the drawing thread do something before its next frame, whether or not a sketch is running.
   * Any thread may ask.
   */
  public void runBetweenFrames(Runnable task) {
    tasks.add(task);
    windows.wake();
  }

  /** Whether a new window is opening, which takes the keyboard. Any thread may ask. */
  public boolean isOpeningWindow() {
    return windows.isOpening();
  }

  private void fail(Throwable thrown) {
    reloader.latest().ifPresent(loaded -> loaded.fail(thrown));
  }

  /** Whether anything from outside is waiting for the next frame. */
  private boolean hasNews(WindowApplet window) {
    return closing
        || !tasks.isEmpty()
        || window.hasEvents()
        || reloader.hasChanges()
        || workspace.hasNews();
  }

  /** After a frame with nothing to do, waits until there may be something. */
  private void idle(WindowApplet window) {
    if (last == Outcome.DRAWN || last == Outcome.THREW || busy) {
      window.throttle().noteWork();
      return;
    }
    Passes passes = windowResources.passes(window.g);
    Supplier<List<Object>> outside =
        () -> List.of(session.notices().problem(), passes == null ? 0 : passes.gpu().shaderEdits());
    List<Object> before = outside.get();
    // A sketch that has stopped looping may be asked for a frame by any thread.
    Optional<LoadedSketch> stopped = reloader.running().filter(any -> last == Outcome.NO_FRAME);
    window
        .throttle()
        .awaitNews(
            () ->
                hasNews(window)
                    || stopped.filter(LoadedSketch::wantsFrame).isPresent()
                    || !outside.get().equals(before));
  }

  private void frame(WindowApplet window) {
    idle(window);
    if (closing || reloader.running().filter(loaded -> loaded.applet().exitCalled()).isPresent()) {
      reloader.close();
      workspace.close();
      closing = true;
      windows.end(null);
      return;
    }
    busy = false;
    Stream.generate(tasks::poll).takeWhile(Objects::nonNull).forEach(session.notices()::guard);
    try {
      last = runSketch(window);
    } catch (SketchError mistake) {
      last = Outcome.THREW;
      reloader.recover(mistake, window);
    }
    LoadedSketch running = reloader.running().orElse(null);
    boolean staged = running != null && running.context().isPresent();
    boolean drawn = last == Outcome.DRAWN || (last == Outcome.RESTED && staged);
    window.keepsLastFrame = !drawn || running == null || !running.applet().isLooping();
    if (!drawn && last != Outcome.REPLACED) {
      drawOverLastFrame(running, window);
    }
  }

  private Outcome runSketch(WindowApplet window) {
    Optional<LoadedSketch> arriving = reloader.takeUpChanges(window);
    if (arriving.isPresent()) {
      return start(arriving.get(), window) ? Outcome.DRAWN : Outcome.NO_FRAME;
    }
    LoadedSketch loaded = reloader.running().orElse(null);
    passEvents(loaded, window);
    if (loaded == null) {
      return Outcome.NO_FRAME;
    }
    if (anyTool(tool -> tool.replaceFrame(window.lender::unwind))) {
      pacer.input();
      return Outcome.REPLACED;
    }
    if (window.takeReshaped() || loaded.isResized()) {
      pacer.resized();
      loaded.applet().redraw();
    }
    if (!reloader.isThrowing() && pacer.mayRest(loaded)) {
      rest(loaded);
      return Outcome.RESTED;
    }
    return draw(loaded, window) ? Outcome.DRAWN : Outcome.NO_FRAME;
  }

  private boolean anyTool(Predicate<Tool> question) {
    return workspace.tools().stream().anyMatch(question);
  }

  /** Over a stage's last frame, the card joins its overlays; else the host's are the only ones. */
  private void drawOverLastFrame(@Nullable LoadedSketch running, WindowApplet window) {
    window.g.beginDraw();
    if (running == null || running.context().isEmpty()) {
      windowResources.cards(window.g).clean.putBack();
      drawOverlays(window);
    } else if (window.g instanceof WindowCanvas canvas) {
      canvas.showLastFrame();
    }
    drawProblem(window);
    window.g.endDraw();
  }

  private void drawOverlays(WindowApplet window) {
    Cards cards = windowResources.cards(window.g);
    if (reloader.running().isPresent() && anyTool(Tool::hasOverlay)) {
      cards.clean.keep();
      workspace.tools().stream().filter(Tool::hasOverlay).forEach(tool -> tool.drawOverlay(cards));
    }
  }

  private void drawProblem(WindowApplet window) {
    if (session.notices().showsCard()) {
      Cards cards = windowResources.cards(window.g);
      cards.clean.keep();
      workspace.drawProblem(cards);
    }
  }

  /** Runs setup() and the first draw() within one frame of the window, so that nothing flashes. */
  private boolean start(LoadedSketch loaded, WindowApplet window) {
    if (window.isSuspended()) {
      return false;
    }
    loaded.afterDraw(
        () -> {
          drawOverlays(window);
          if (loaded.context().isEmpty()) {
            drawProblem(window);
          }
        });
    pacer.start(loaded, window.g);
    reloader.setUp(loaded, window);
    return draw(loaded, window);
  }

  private void passEvents(@Nullable LoadedSketch loaded, WindowApplet window) {
    for (Event event = window.nextEvent(); event != null; event = window.nextEvent()) {
      Event next = event;
      pacer.input(event);
      if (loaded != null
          && loaded.context().isPresent()
          && !reloader.isThrowing()
          && event instanceof KeyEvent typed
          && answered(typed, loaded)) {
        loaded.applet().redraw();
        continue;
      }
      Optional<Key> key = HostKeys.of(event, reloader.isThrowing() ? null : loaded);
      key.ifPresent(free -> HostKeys.handleKey(free, session.sceneState(), session.notices()));
      if (loaded != null && anyTool(tool -> tool.intercept(next, key))) {
        loaded.context().ifPresent(context -> context.applet().redraw());
      } else if ((loaded == null || reloader.isThrowing())
          && key.filter(free -> free.letter() == PConstants.ESC).isPresent()) {
        close();
      } else if (loaded != null) {
        loaded.guarded(() -> loaded.applet().postEvent(workspace.forSketch(next, loaded.applet())));
      }
    }
  }

  /** An answer may set a parameter or save a scene, and so run the sketch's code. */
  private boolean answered(KeyEvent event, LoadedSketch loaded) {
    return loaded.guardedSlowly(() -> workspace.answerWith(event));
  }

  private void rest(LoadedSketch loaded) {
    List<Object> before = workspace.toolValues();
    pacer.rest(loaded);
    busy = !pacer.mayRest(loaded) || !workspace.toolValues().equals(before);
  }

  private boolean draw(LoadedSketch loaded, WindowApplet window) {
    PApplet sketch = loaded.applet();
    sketch.focused = window.focused;
    boolean first = !loaded.drew();
    boolean drawn = pacer.draw(loaded, () -> hasNews(window));
    reloader.frameSurvived(loaded);
    if (drawn) {
      reloader.frameDrawn(loaded, first);
    }
    window.setFrameRate(loaded.frameRate());
    if (vectorTrigger.wantsVectorKernels(System.nanoTime(), loaded.frameRate(), CORES)) {
      VectorSwitch.enable();
    }
    return drawn;
  }
}
