package fieldbook.host;

import fieldbook.base.BadInput;
import fieldbook.base.Failure;
import fieldbook.base.Internal;
import fieldbook.host.compile.Build;
import fieldbook.host.compile.Mistake;
import fieldbook.host.load.Faults;
import fieldbook.host.load.LoadedSketch;
import fieldbook.host.load.RunConfig;
import fieldbook.stage.panel.Cards;
import fieldbook.stage.run.Session;
import fieldbook.stage.ui.Workspace;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.event.Event;

/**
 * Runs a sketch in a window, and swaps in new builds of it. A build that throws gives way to the
 * last that drew, under an overlay, so that a mistake never ends the show.
 */
@Internal
public final class WindowHost {
  private static final String KIND = "running";

  private final RunConfig config;
  private final Session session;
  private final Handover handover;
  private final boolean fullScreen;
  private final int density = new PApplet().displayDensity();
  private final AtomicReference<@Nullable Build> offered = new AtomicReference<>();

  /** Work for the thread that called {@link #run}: a window cannot close or replace itself. */
  private final BlockingQueue<Runnable> chores = new LinkedBlockingQueue<>();

  private volatile boolean closing;
  private volatile boolean ended;
  private @Nullable Window shown;
  private Thread.UncaughtExceptionHandler handler = (thread, thrown) -> {};

  /** The load that draws, and one that waits for its setup(). */
  private volatile @Nullable LoadedSketch running;

  private @Nullable LoadedSketch waiting;

  /** Builds that have drawn and not thrown, the newest first. */
  private final Deque<Build> good = new ArrayDeque<>();

  /** The build that was last loaded, and the one to go back to at the next frame. */
  private @Nullable Build attempted;

  private @Nullable Build fallback;
  private boolean everLoaded;
  private boolean announce = true;

  private int frameCount = 1;

  /** Whether the last frame threw, so that the sketch may never get as far as its events. */
  private boolean throwing;

  /** Hears of the first build, and of each that is offered, once it has drawn its first frame. */
  public Consumer<LoadedSketch> onSwap = loaded -> {};

  /** Runs once the first window is open. */
  public Runnable onOpen = () -> {};

  public WindowHost(RunConfig config, Handover handover, boolean fullScreen) {
    this.config = config;
    this.session = config.session;
    this.handover = handover;
    this.fullScreen = fullScreen;
  }

  /** Shows the sketch, and returns when its window is closed. */
  public void run(Build first) throws InterruptedException {
    waiting = new LoadedSketch(first, config, density);
    requireOpenGl(waiting);
    waiting.declarations().ifPresent(declared -> declared.settings.settle());
    openWindow(waiting);
    onOpen.run();
    while (!ended) {
      chores.take().run();
    }
  }

  /** Has the window swap to a build before its next frame. Any thread may call this. */
  public void offer(Build build) {
    offered.set(build);
  }

  /** Any thread may call this too. */
  public void close() {
    closing = true;
  }

  private static void requireOpenGl(LoadedSketch loaded) {
    try {
      if (loaded.isOpenGl()) {
        GlContext.require();
      }
    } catch (GlContext.Unavailable e) {
      throw loaded.build.mistake(e.withCure(), e);
    }
  }

  private void openWindow(LoadedSketch loaded) {
    if (shown != null) {
      shown.close();
    }
    Window window = new Window(loaded, fullScreen, this::frame, this::close);
    shown = window;
    handler = (thread, thrown) -> uncaught(window, thread, thrown);
    try {
      window.open();
    } catch (RuntimeException | LinkageError e) {
      throw new Failure(
          "the window does not open (" + e.getMessage() + "); 'fieldbook doctor' may say why", e);
    }
    Thread.setDefaultUncaughtExceptionHandler(handler);
  }

  /** Only the window's own death ends the show. Any other thread's is a mistake of the sketch's. */
  private void uncaught(Window window, Thread thread, Throwable thrown) {
    LoadedSketch loaded = running != null ? running : waiting;
    if (window.survives(thread, thrown)) {
      return;
    }
    if (window.diedOf(thread, thrown) && !Faults.isReported(thrown)) {
      end(new Failure("the window has failed: " + thrown, thrown));
    } else if (loaded != null) {
      loaded.fail(thrown);
    }
  }

  private void end(@Nullable RuntimeException failure) {
    chores.add(
        () -> {
          ended = true;
          if (failure != null) {
            throw failure;
          }
        });
  }

  private void frame(Window window) {
    if (closing || (running != null && running.applet().exitCalled())) {
      retire();
      Workspace.of(session).close();
      closing = true;
      end(null);
      return;
    }
    // Each window that Processing opens installs a handler that leaves the program hanging.
    Thread.setDefaultUncaughtExceptionHandler(handler);
    if (window.frameCount == 0) {
      window.noteDefaults();
    }
    Build next = offered.getAndSet(null);
    announce |= next != null;
    if (session.restartWanted && running != null) {
      session.restartWanted = false;
      handover.forget();
      frameCount = 1;
      next = next != null ? next : running.build;
    }
    boolean drawn = false;
    try {
      if (next != null) {
        session.notices.problem(KIND, null);
        everLoaded = true;
        load(next, window);
      } else if (fallback != null) {
        load(fallback, window);
      }
      if (waiting != null) {
        drawn = start(waiting, window);
      } else if (running != null) {
        drawn = draw(running, window);
      } else {
        Stream.generate(window::nextEvent)
            .takeWhile(Objects::nonNull)
            .filter(HostKeys::isEscape)
            .forEach(key -> close());
      }
    } catch (Mistake mistake) {
      throwing = true;
      window.unwind();
      recover(mistake, window);
    }
    window.keepsLastFrame = !drawn || running == null || !running.applet().isLooping();
    if (!drawn) {
      window.g.beginDraw();
      drawProblem(window);
      window.g.endDraw();
    }
    window.frameCount++;
  }

  /** Over a stage's last frame, the card joins its overlays; else it is the only one. */
  private void drawProblem(Window window) {
    Cards cards = session.cards(window.g);
    if (running == null || running.declarations().isEmpty()) {
      cards.clean.putBack();
    }
    if (session.notices.problem().isPresent()) {
      cards.clean.keep();
      session.notices.drawProblem(cards);
    }
  }

  private void retire() {
    Stream.of(running, waiting).filter(Objects::nonNull).forEach(LoadedSketch::retire);
    running = null;
    waiting = null;
  }

  private void load(Build build, Window window) {
    retire();
    attempted = build;
    fallback = null;
    LoadedSketch loaded = new LoadedSketch(build, config, density);
    waiting = loaded;
    if (!window.suits(loaded, fullScreen)) {
      requireOpenGl(loaded);
      window.suspend();
      chores.add(() -> openWindow(loaded));
    }
  }

  /** Runs setup() and the first draw() within one frame of the window, so that nothing flashes. */
  private boolean start(LoadedSketch loaded, Window window) {
    if (window.isSuspended()) {
      return false;
    }
    attempted = loaded.build;
    PApplet sketch = loaded.applet();
    window.wipe();
    window.takeReshaped();
    session.cards(window.g).clean.forget();
    loaded.afterDraw(
        () -> {
          if (loaded.declarations().isEmpty()) {
            drawProblem(window);
          }
        });
    handover.beforeSetup(sketch);
    loaded.setUp(window.g, window.getSurface());
    handover.afterSetup(sketch);
    window.frameCount++;
    sketch.frameCount = frameCount;
    waiting = null;
    running = loaded;
    return draw(loaded, window);
  }

  private boolean draw(LoadedSketch loaded, Window window) {
    PApplet sketch = loaded.applet();
    sketch.focused = window.focused;
    for (Event event = window.nextEvent(); event != null; event = window.nextEvent()) {
      if (throwing && HostKeys.isEscape(event)) {
        close();
      }
      Event next = event;
      if (HostKeys.isRestart(event, loaded)) {
        session.restartWanted = true;
      }
      loaded.guarded(() -> sketch.postEvent(next));
    }
    if (window.takeReshaped()) {
      sketch.redraw();
    }
    boolean first = !loaded.drew();
    boolean drawn = loaded.frame();
    frameCount = sketch.frameCount;
    if (drawn && first) {
      handover.accept(sketch);
      everLoaded = true;
      good.remove(loaded.build);
      good.push(loaded.build);
      if (good.size() > 2) {
        good.removeLast();
      }
      if (announce) {
        onSwap.accept(loaded);
      }
      announce = false;
    }
    throwing = false;
    window.pace(loaded.frameRate());
    return drawn;
  }

  private void recover(Mistake mistake, Window window) {
    Throwable cause = mistake.getCause();
    if (!everLoaded && cause instanceof BadInput refusal) {
      window.suspend();
      end(refusal);
      return;
    }
    boolean settingsAtFault = cause instanceof BadInput || cause instanceof OutOfMemoryError;
    if (settingsAtFault
        && running != null
        && running.drew()
        && running
            .declarations()
            .filter(declared -> Workspace.of(session).retreat(declared, mistake.problem.message()))
            .isPresent()) {
      return;
    }
    announce &= !everLoaded;
    good.remove(attempted);
    fallback = good.peek();
    LoadedSketch failed = running != null ? running : waiting;
    // With nothing to fall back on it is tried again, under the card, since the fault may pass.
    if (fallback != null || waiting != null || LoadedSketch.isLasting(mistake)) {
      retire();
    }
    if (cause instanceof OutOfMemoryError && failed != null) {
      handover.forget();
      failed.empty();
    }
    session.notices.problem(KIND, mistake.problem);
  }
}
