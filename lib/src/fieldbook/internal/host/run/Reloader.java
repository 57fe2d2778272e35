package fieldbook.internal.host.run;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.host.load.RunConfig;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.window.ui.Workspace;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PGraphics;

/**
 * Replaces the running sketch with a new build of it. This is the whole order of a save.
 *
 * <ol>
 *   <li>The watcher's thread sees the saved file, compiles it and calls {@link #offer}.
 *   <li>Before the window's next frame, {@link #takeUpChanges} finds the offer.
 *   <li>{@link #unload} notes the old load's fields, canvas and settings, and ends it.
 *   <li>{@link #load} makes the new sketch, and another window if it needs one.
 *   <li>{@link #setUp} runs its setup() and hands it what was noted.
 *   <li>After its first frame, {@link #frameDrawn} tells the user. If it throws instead, {@link
 *       #recover} goes back to the last build that drew.
 * </ol>
 *
 * <p>The sketch's own fields and its canvas are copied by the {@link StateTransfer}. Its settings
 * are matched by name. The clock, the scene and the stage's effects need no copying, since they
 * belong to the session and not to a load.
 */
public final class Reloader {
  private static final String PROBLEM_KIND = "running";

  private final RunConfig config;
  private final Session session;
  private final StateTransfer stateTransfer;
  private final WindowOpener windows;
  private final BuildHistory builds;
  private final int density = new PApplet().displayDensity();
  private final Queue<Path> savedData = new ConcurrentLinkedQueue<>();

  /** The load that draws, and one that waits for its setup(). */
  private volatile @Nullable LoadedSketch running;

  private volatile @Nullable LoadedSketch waiting;
  private Consumer<LoadedSketch> onSwap = loaded -> {};
  private boolean everLoaded;
  private int frameCount = 1;

  /** Whether the last frame threw, so that the sketch may never get as far as its events. */
  private boolean throwing;

  Reloader(RunConfig config, Build first, StateTransfer stateTransfer, WindowOpener windows) {
    this.config = config;
    this.stateTransfer = stateTransfer;
    this.windows = windows;
    session = config.session;
    builds = new BuildHistory(first);
  }

  /** Hears of the first build, and of each that is announced, once it has drawn its first frame. */
  public void onSwap(Consumer<LoadedSketch> listener) {
    onSwap = listener;
  }

  /** The load that draws. There is none while the code has a mistake and no build has drawn. */
  public Optional<LoadedSketch> running() {
    return Optional.ofNullable(running);
  }

  /**
   * The load that waits for its setup(), or else the one that draws. Any thread may call this,
   * since a load goes on waiting until it is running.
   */
  Optional<LoadedSketch> latest() {
    return Optional.ofNullable(waiting).or(this::running);
  }

  boolean isThrowing() {
    return throwing;
  }

  /** Loads the first build and opens its window. */
  void openFirst() {
    Build first = builds.newest();
    if (first.classes().isEmpty()) {
      windows.openEmpty(first.sketch(), density);
    } else {
      LoadedSketch loaded = new LoadedSketch(first, config, density);
      waiting = loaded;
      WindowOpener.requireOpenGl(loaded);
      loaded.context().ifPresent(context -> context.settings().applyFirstValues());
      windows.open(loaded);
    }
  }

  /**
   * Has the window swap to a build before its next frame. After one with no classes, it runs
   * nothing until the next. Any thread may call this.
   */
  public void offer(Build build, boolean announced) {
    builds.offer(build, announced);
    windows.wake();
  }

  /** Hears that a shader or an image of the sketch's has been saved. Any thread may call this. */
  public void dataSaved(Path file) {
    savedData.add(file);
    windows.wake();
  }

  /** Whether {@link #takeUpChanges} has anything to do. */
  boolean hasChanges() {
    return builds.hasOffer() || !savedData.isEmpty() || session.sceneState().isRestartWanted();
  }

  /** Acts on saves and restarts. Returns the load that is now to be set up, if there is one. */
  Optional<LoadedSketch> takeUpChanges(WindowApplet window) {
    takeUpSavedData(window);
    takeUpRestart();
    Optional<Build> offer = builds.takeOffer();
    if (offer.isPresent()) {
      session.notices().problem(PROBLEM_KIND, null);
      everLoaded = true;
    }
    Optional<Build> next = offer.or(builds::takeFallback);
    if (next.isPresent()) {
      unload(false);
      next.filter(build -> !build.classes().isEmpty()).ifPresent(build -> load(build, window));
    }
    return Optional.ofNullable(waiting);
  }

  private void takeUpSavedData(WindowApplet window) {
    LoadedSketch loaded = running;
    for (Path file = savedData.poll(); file != null; file = savedData.poll()) {
      // A sketch that has stopped looping shows a new shader only if it is run again.
      if (loaded == null
          || throwing
          || !loaded.applet().isLooping()
          || !config.data.swapShaders(file, window.g)) {
        builds.offer(builds.newest(), true);
      } else if (session.notices().problem().isEmpty()) {
        System.err.println("reloaded " + file.getFileName());
      }
    }
  }

  private void takeUpRestart() {
    LoadedSketch loaded = running;
    if (session.sceneState().isRestartWanted()) {
      session.sceneState().setRestartWanted(false);
      stateTransfer.forget();
      config.forgetEarlierLoads();
      frameCount = 1;
      if (loaded != null && !builds.hasOffer()) {
        builds.offer(loaded.build, false);
      }
    }
  }

  /** Ends the loads that there are, and all that they have opened or started. */
  private void unload(boolean failed) {
    Workspace.of(session).detach();
    for (LoadedSketch loaded : Stream.of(running, waiting).filter(Objects::nonNull).toList()) {
      try {
        loaded.guardedSlowly(() -> stateTransfer.leave(loaded, failed));
      } catch (SketchError e) {
        session.notices().warn("the sketch's state could not be kept: " + e.problem.message());
      }
      rememberSettings(loaded);
      loaded.retire();
      LoadedSketch.stopThreads(stateTransfer::closeResources);
    }
    running = null;
    waiting = null;
  }

  private void rememberSettings(LoadedSketch loaded) {
    try {
      if (loaded.drew()) {
        loaded.guarded(
            () ->
                loaded
                    .context()
                    .ifPresent(context -> context.sceneController().rememberSettings()));
      }
    } catch (SketchError e) {
      session.notices().warn(e.problem.toString());
    }
  }

  private void load(Build build, WindowApplet window) {
    LoadedSketch loaded = new LoadedSketch(build, config, density);
    waiting = loaded;
    windows.replaceUnlessSuitable(loaded, window);
  }

  /**
   * Runs setup() on a clean canvas. The stage gives each setting its remembered value within it.
   */
  void setUp(LoadedSketch loaded, WindowApplet window) {
    window.showNameOf(loaded.build.sketch());
    window.lender.reset();
    window.takeReshaped();
    PGraphics canvas = window.lender.canvasFor(loaded, session.windowResources().isPresenting());
    if (!canvas.isGL()) {
      session.windowResources().showCanvas(canvas, window.g);
    }
    session.windowResources().cards(canvas).clean.forget();
    loaded.guardedSlowly(() -> stateTransfer.beforeSetup(loaded));
    loaded.setUp(canvas, window.getSurface());
    window.frameCount++;
    loaded.applet().frameCount = frameCount;
    loaded.guardedSlowly(() -> stateTransfer.afterSetup(loaded));
    running = loaded;
    waiting = null;
  }

  /** Hears of each frame that has not thrown, whether or not the sketch chose to draw it. */
  void frameSurvived(LoadedSketch loaded) {
    frameCount = loaded.applet().frameCount;
    throwing = false;
  }

  /** Hears of each frame that is drawn. A load's {@code first} proves that its build works. */
  void frameDrawn(LoadedSketch loaded, boolean first) {
    String news = stateTransfer.drew();
    if (first) {
      everLoaded = true;
      if (builds.drew(loaded.build)) {
        onSwap.accept(loaded);
        if (!news.isEmpty()) {
          session.notices().say(news);
        }
      }
    }
  }

  /** After a throw, goes back to the last settings that worked, or else to the last build. */
  void recover(SketchError mistake, WindowApplet window) {
    Throwable cause = mistake.getCause();
    if (cause instanceof Error stop && WindowOpener.isStopOnExit(stop)) {
      throw stop;
    }
    throwing = true;
    window.lender.unwind();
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
            .context()
            .filter(
                context ->
                    Workspace.of(session)
                        .revertToWorkingSettings(context.settings(), mistake.problem.message()))
            .isPresent()) {
      return;
    }
    LoadedSketch failed = running != null ? running : waiting;
    if (cause instanceof OutOfMemoryError && failed != null) {
      stateTransfer.forget();
      failed.freeMemory();
    }
    // With nothing to fall back on it is tried again, under the card, since the fault may pass.
    if (builds.failed() || waiting != null || LoadedSketch.isLasting(mistake)) {
      unload(true);
    }
    session.notices().problem(PROBLEM_KIND, mistake.problem);
  }

  /** Ends the last load, with nothing kept. */
  void close() {
    stateTransfer.forget();
    unload(false);
  }
}
