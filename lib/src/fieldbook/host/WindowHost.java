package fieldbook.host;

import fieldbook.base.BadInput;
import fieldbook.base.Failure;
import fieldbook.base.Internal;
import fieldbook.param.Scene;
import fieldbook.stage.Backstage;
import fieldbook.stage.Hud;
import java.util.ArrayDeque;
import java.util.Arrays;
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

  private final Booking booking;
  private final Backstage backstage;
  private final Handover handover;
  private final boolean fullScreen;
  private final int density = new PApplet().displayDensity();
  private final AtomicReference<@Nullable Build> offered = new AtomicReference<>();

  /** Work for the thread that called {@link #run}: a window cannot close or replace itself. */
  private final BlockingQueue<Runnable> chores = new LinkedBlockingQueue<>();

  private volatile boolean closing;
  private volatile boolean ended;
  private @Nullable Shell shell;

  /** The load that draws, and one that waits for its setup(). */
  private @Nullable Performer running;

  private @Nullable Performer waiting;

  /** Builds that have drawn and not thrown, the newest first. */
  private final Deque<Build> good = new ArrayDeque<>();

  /** The build that was last loaded, and the one to go back to at the next frame. */
  private @Nullable Build attempted;

  private @Nullable Build fallback;
  private boolean everLoaded;
  private Scene.Size declared = new Scene.Size(1, 1);
  private int frameCount = 1;
  private boolean restartWanted;

  /** Whether the overlay is about the running code, and so goes when that draws again. */
  private boolean retrying;

  /** Hears of each build once it has drawn its first frame. */
  public Consumer<Performer> onSwap = performer -> {};

  /** Runs once the first window is open. */
  public Runnable onOpen = () -> {};

  public WindowHost(Booking booking, Handover handover, boolean fullScreen) {
    this.booking = booking;
    this.backstage = booking.backstage;
    this.handover = handover;
    this.fullScreen = fullScreen;
    backstage.onRestart = () -> restartWanted = true;
  }

  /** Shows the sketch, and returns when its window is closed. */
  public void run(Build first) throws InterruptedException {
    waiting = new Performer(first, booking, density);
    waiting.act().ifPresent(act -> act.settings.settle());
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

  private void openWindow(Performer performer) {
    if (shell != null) {
      shell.close();
    }
    PApplet sketch = performer.applet();
    declared = new Scene.Size(sketch.width, sketch.height);
    Shell window =
        new Shell(
            Shell.Kind.of(sketch, fullScreen),
            sketch.width,
            sketch.height,
            this::frame,
            this::close);
    shell = window;
    try {
      window.open(performer.build.sketch(), performer.act().isPresent());
    } catch (RuntimeException | LinkageError e) {
      throw new Failure(
          "the window does not open (" + e.getMessage() + "); 'fieldbook doctor' may say why", e);
    }
    // Processing has just installed a handler that leaves the program hanging.
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> {
          if (Arrays.stream(thrown.getStackTrace())
              .anyMatch(frame -> SketchLoader.NAME.equals(frame.getClassLoaderName()))) {
            backstage.notices.warn("a thread of the sketch has ended with " + thrown);
          } else if (!window.survives(thread, thrown)) {
            end(new Failure("the window has failed: " + thrown, thrown));
          }
        });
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

  private void frame(Shell window) {
    if (closing || (running != null && running.applet().exitCalled())) {
      retire();
      backstage.close();
      closing = true;
      end(null);
      return;
    }
    if (window.frameCount == 0) {
      window.noteDefaults();
    }
    Build next = offered.getAndSet(null);
    if (restartWanted && running != null) {
      restartWanted = false;
      handover.forget();
      frameCount = 1;
      next = next != null ? next : running.build;
    }
    boolean drawn = false;
    try {
      if (next != null) {
        backstage.notices.problem(KIND, null);
        retrying = false;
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
      window.unwind();
      recover(mistake, window);
    }
    window.keepsLastFrame = !drawn || running == null || !running.applet().isLooping();
    if (!drawn) {
      window.g.beginDraw();
      backstage.notices.drawProblem(backstage.cards(window.g));
      window.g.endDraw();
    }
    window.frameCount++;
  }

  private void retire() {
    Stream.of(running, waiting).filter(Objects::nonNull).forEach(Performer::retire);
    running = null;
    waiting = null;
  }

  private void load(Build build, Shell window) {
    retire();
    attempted = build;
    fallback = null;
    Performer performer = new Performer(build, booking, density);
    waiting = performer;
    PApplet sketch = performer.applet();
    boolean resized = sketch.width != declared.width() || sketch.height != declared.height();
    if (resized || !Shell.Kind.of(sketch, fullScreen).equals(window.kind())) {
      window.suspend();
      chores.add(() -> openWindow(performer));
    }
  }

  /** Runs setup() and the first draw() within one frame of the window, so that nothing flashes. */
  private boolean start(Performer performer, Shell window) {
    if (window.isSuspended()) {
      return false;
    }
    attempted = performer.build;
    PApplet sketch = performer.applet();
    window.wipe();
    performer.afterDraw =
        () -> {
          if (performer.act().isEmpty()) {
            backstage.notices.drawProblem(backstage.cards(window.g));
          }
        };
    handover.beforeSetup(sketch);
    performer.setUp(window.g, window.getSurface());
    handover.afterSetup(sketch);
    window.frameCount++;
    sketch.frameCount = frameCount;
    waiting = null;
    running = performer;
    return draw(performer, window);
  }

  private boolean draw(Performer performer, Shell window) {
    PApplet sketch = performer.applet();
    sketch.focused = window.focused;
    for (Event event = window.nextEvent(); event != null; event = window.nextEvent()) {
      // A sketch that keeps throwing never gets as far as its events.
      if (retrying && HostKeys.isEscape(event)) {
        close();
      }
      Event next = event;
      restartWanted |= HostKeys.isRestart(event, performer);
      performer.guarded(() -> sketch.postEvent(next));
    }
    boolean first = !performer.drew();
    boolean drawn = performer.frame();
    frameCount = sketch.frameCount;
    if (drawn && first) {
      handover.accept(sketch);
      everLoaded = true;
      good.remove(performer.build);
      good.push(performer.build);
      if (good.size() > 2) {
        good.removeLast();
      }
      onSwap.accept(performer);
    }
    if (drawn && retrying) {
      retrying = false;
      backstage.notices.problem(KIND, null);
    }
    window.pace(performer.frameRate);
    return drawn;
  }

  private void recover(Mistake mistake, Shell window) {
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
        && running.act().filter(act -> Hud.retreat(act, mistake.problem.message())).isPresent()) {
      return;
    }
    backstage.notices.problem(KIND, mistake.problem);
    good.remove(attempted);
    fallback = good.peek();
    if (fallback != null || waiting != null || cause instanceof Watchdog.Stuck) {
      retire();
    } else {

      // With nothing to fall back on it is tried again, since the fault may pass.
      retrying = true;
    }
  }
}
