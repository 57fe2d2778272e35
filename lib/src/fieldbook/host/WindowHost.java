package fieldbook.host;

import fieldbook.base.BadInput;
import fieldbook.base.Internal;
import fieldbook.base.Tuned;
import fieldbook.host.compile.Build;
import fieldbook.host.compile.Mistake;
import fieldbook.host.load.LoadedSketch;
import fieldbook.host.load.RunConfig;
import fieldbook.stage.panel.Cards;
import fieldbook.stage.run.Session;
import fieldbook.stage.ui.Key;
import fieldbook.stage.ui.Workspace;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.event.Event;

/**
 * Runs a sketch in a window, and swaps in new builds of it. A build that throws gives way to the
 * last that drew, under an overlay, so that a mistake never ends the show.
 */
@Internal
public final class WindowHost {
  private static final String KIND = "running";

  private static final int CORES = Runtime.getRuntime().availableProcessors();

  private final Pace pace = new Pace();
  private final RunConfig config;
  private final Session session;
  private final Handover handover;
  private final Versions versions;
  private final Windows windows;
  private final int density = new PApplet().displayDensity();
  private final Queue<Path> savedData = new ConcurrentLinkedQueue<>();
  private @Nullable Overlay overlay;
  private volatile boolean closing;

  /** The load that draws, and one that waits for its setup(). */
  private volatile @Nullable LoadedSketch running;

  private volatile @Nullable LoadedSketch waiting;
  private boolean everLoaded;
  private int frameCount = 1;

  /** Whether the last frame threw, so that the sketch may never get as far as its events. */
  private boolean throwing;

  /** Hears of the first build, and of each that is announced, once it has drawn its first frame. */
  public Consumer<LoadedSketch> onSwap = loaded -> {};

  /** Runs once the first window is open. */
  public Runnable onOpen = () -> {};

  /** A {@code first} build with no classes opens an empty window, which waits for another. */
  public WindowHost(RunConfig config, Build first, Handover handover, boolean fullScreen) {
    this.config = config;
    this.session = config.session;
    this.handover = handover;
    versions = new Versions(first);
    windows = new Windows(fullScreen, this::frame, this::close, this::fail);
  }

  public void lay(Overlay overlay) {
    this.overlay = overlay;
  }

  /** Shows the sketch, and returns when its window is closed. */
  public void run() throws InterruptedException {
    Build first = versions.newest();
    if (first.classes().isEmpty()) {
      windows.openEmpty(first.sketch(), density);
    } else {
      LoadedSketch loaded = new LoadedSketch(first, config, density);
      waiting = loaded;
      Windows.requireOpenGl(loaded);
      loaded.declarations().ifPresent(declared -> declared.settings.settle());
      windows.open(loaded);
    }
    onOpen.run();
    windows.serve();
  }

  /**
   * Has the window swap to a build before its next frame. Any thread may call this, and the next
   * two.
   */
  public void offer(Build build, boolean announced) {
    versions.offer(build, announced);
  }

  /** Hears that a shader or an image of the sketch's has been saved. */
  public void dataSaved(Path file) {
    savedData.add(file);
  }

  public void close() {
    closing = true;
  }

  private void fail(Throwable thrown) {
    Stream.of(running, waiting)
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(loaded -> loaded.fail(thrown));
  }

  private void frame(Window window) {
    if (closing || (running != null && running.applet().exitCalled())) {
      handover.forget();
      retire(false);
      Workspace.of(session).close();
      closing = true;
      windows.end(null);
      return;
    }
    boolean drawn = false;
    try {
      takeUpChanges(window);
      LoadedSketch loaded = running;
      if (waiting != null) {
        drawn = start(waiting, window);
      } else {
        passEvents(loaded, window);
        if (loaded != null && overlay != null && overlay.standsIn(loaded, window::unwind)) {
          window.keepsLastFrame = true;
          return;
        }
        drawn = loaded != null && draw(loaded, window);
      }
    } catch (Mistake mistake) {
      throwing = true;
      window.unwind();
      recover(mistake, window);
    }
    window.keepsLastFrame = !drawn || running == null || !running.applet().isLooping();
    if (!drawn) {
      window.g.beginDraw();
      // Over a stage's last frame, the card joins its overlays; else the host's are the only ones.
      boolean alone = running == null || running.declarations().isEmpty();
      if (alone) {
        session.cards(window.g).clean.putBack();
      }
      drawOver(window, alone ? running : null, true);
      window.g.endDraw();
    }
  }

  private void takeUpChanges(Window window) {
    LoadedSketch loaded = running;
    for (Path file = savedData.poll(); file != null; file = savedData.poll()) {
      // A sketch that has stopped looping shows a new shader only if it is run again.
      if (loaded == null
          || throwing
          || !loaded.applet().isLooping()
          || !config.data.swapShaders(file, window.g)) {
        versions.offer(versions.newest(), true);
      } else if (session.notices.problem().isEmpty()) {
        System.err.println("reloaded " + file.getFileName());
      }
    }
    if (session.restartWanted && loaded != null) {
      session.restartWanted = false;
      handover.forget();
      config.forgetEarlierLoads();
      frameCount = 1;
      if (!versions.hasOffer()) {
        versions.offer(loaded.build, false);
      }
    }
    if (versions.hasOffer()) {
      session.notices.problem(KIND, null);
      everLoaded = true;
    }
    versions.next().ifPresent(build -> load(build, window));
  }

  private void drawOver(Window window, @Nullable LoadedSketch loaded, boolean withCard) {
    Cards cards = session.cards(window.g);
    if (loaded != null && overlay != null && overlay.isShown()) {
      cards.clean.keep();
      overlay.draw(cards, loaded);
    }
    if (withCard && session.notices.showsCard()) {
      cards.clean.keep();
      session.notices.drawProblem(cards);
    }
  }

  /** Ends the loads that there are, and all that they have opened or started. */
  private void retire(boolean failed) {
    if (overlay != null) {
      overlay.release();
    }
    for (LoadedSketch loaded : Stream.of(running, waiting).filter(Objects::nonNull).toList()) {
      try {
        loaded.patiently(() -> handover.leave(loaded, failed));
      } catch (Mistake e) {
        session.notices.warn("the sketch's state could not be kept: " + e.problem.message());
      }
      loaded.retire();
      LoadedSketch.stopThreads(handover::closeResources);
    }
    running = null;
    waiting = null;
  }

  private void load(Build build, Window window) {
    retire(false);
    LoadedSketch loaded = new LoadedSketch(build, config, density);
    waiting = loaded;
    windows.suit(loaded, window);
  }

  /** Runs setup() and the first draw() within one frame of the window, so that nothing flashes. */
  private boolean start(LoadedSketch loaded, Window window) {
    if (window.isSuspended()) {
      return false;
    }
    window.wipe();
    window.takeReshaped();
    session.cards(window.g).clean.forget();
    loaded.afterDraw(
        () ->
            drawOver(
                window,
                loaded,
                loaded.declarations().isEmpty() || (overlay != null && overlay.isShown())));
    loaded.patiently(() -> handover.beforeSetup(loaded));
    loaded.setUp(window.g, window.getSurface());
    window.frameCount++;
    loaded.applet().frameCount = frameCount;
    loaded.patiently(() -> handover.afterSetup(loaded));
    waiting = null;
    running = loaded;
    return draw(loaded, window);
  }

  private void passEvents(@Nullable LoadedSketch loaded, Window window) {
    for (Event event = window.nextEvent(); event != null; event = window.nextEvent()) {
      Event next = event;
      Optional<Key> key = HostKeys.of(event, throwing ? null : loaded);
      key.ifPresent(free -> HostKeys.obey(free, session));
      if (loaded != null && overlay != null && overlay.takes(event, key, loaded)) {
        loaded.declarations().ifPresent(declared -> declared.applet.redraw());
      } else if ((loaded == null || throwing)
          && key.filter(free -> free.letter() == PConstants.ESC).isPresent()) {
        close();
      } else if (loaded != null) {
        loaded.guarded(() -> loaded.applet().postEvent(next));
      }
    }
  }

  private boolean draw(LoadedSketch loaded, Window window) {
    PApplet sketch = loaded.applet();
    sketch.focused = window.focused;
    if (window.takeReshaped()) {
      sketch.redraw();
    }
    boolean first = !loaded.drew();
    boolean drawn = loaded.frame();
    frameCount = sketch.frameCount;
    String news = drawn ? handover.drew() : "";
    if (drawn && first) {
      everLoaded = true;
      if (versions.drew(loaded.build)) {
        onSwap.accept(loaded);
        Stream.of(news).filter(text -> !text.isEmpty()).forEach(session.notices::say);
      }
    }
    throwing = false;
    window.pace(loaded.frameRate());
    if (pace.wantsTwins(System.nanoTime(), loaded.frameRate(), CORES)) {
      Tuned.enable();
    }
    return drawn;
  }

  private void recover(Mistake mistake, Window window) {
    Throwable cause = mistake.getCause();
    if (!everLoaded && cause instanceof BadInput refusal) {
      window.suspend();
      windows.end(refusal);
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
    LoadedSketch failed = running != null ? running : waiting;
    if (cause instanceof OutOfMemoryError && failed != null) {
      handover.forget();
      failed.empty();
    }
    // With nothing to fall back on it is tried again, under the card, since the fault may pass.
    if (versions.failed() || waiting != null || LoadedSketch.isLasting(mistake)) {
      retire(true);
    }
    session.notices.problem(KIND, mistake.problem);
  }
}
