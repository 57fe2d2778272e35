package fieldbook.internal.host.run;

import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.load.ErrorCollector;
import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.scene.settings.Scene;
import java.awt.Point;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;

/** Opens a sketch's window, and another in its place when a load needs another size or renderer. */
final class WindowOpener {
  private static final Scene.Size EMPTY = new Scene.Size(700, 300);

  private final boolean fullScreen;
  private final int screen;
  private final Consumer<WindowApplet> eachFrame;
  private final Runnable onClose;
  private final Consumer<Throwable> onFault;

  /**
   * Work for the thread that called {@link #runUntilClosed}: a window cannot close or replace
   * itself.
   */
  private final BlockingQueue<Runnable> chores = new LinkedBlockingQueue<>();

  private volatile boolean ended;
  private volatile boolean opening;
  private volatile @Nullable WindowApplet shown;

  /** {@code onFault} hears of what any thread but the window's has died of. */
  WindowOpener(
      boolean fullScreen,
      int screen,
      Consumer<WindowApplet> eachFrame,
      Runnable onClose,
      Consumer<Throwable> onFault) {
    this.fullScreen = fullScreen;
    this.screen = screen;
    this.eachFrame = eachFrame;
    this.onClose = onClose;
    this.onFault = onFault;
  }

  static void requireOpenGl(LoadedSketch loaded) {
    try {
      if (loaded.isOpenGl()) {
        GlContext.require();
      }
    } catch (GlContext.Unavailable e) {
      throw loaded.build.mistake(e.withCure(), e);
    }
  }

  void open(LoadedSketch loaded) {
    open(loaded.build.sketch(), WindowKind.of(loaded, fullScreen));
  }

  /** Opens one with room for a card. */
  void openEmpty(Sketch sketch, int density) {
    open(sketch, new WindowKind(PConstants.JAVA2D, 1, density, fullScreen, EMPTY, EMPTY, false));
  }

  private void open(Sketch sketch, WindowKind kind) {
    Optional<Point> place =
        Optional.ofNullable(shown)
            .flatMap(old -> old.place(kind.renderer().equals(PConstants.JAVA2D)));
    if (shown != null) {
      shown.close();
    }
    WindowApplet window = new WindowApplet(sketch, kind, screen, place, this::frame, onClose);
    shown = window;
    opening = true;
    try {
      window.open();
    } catch (RuntimeException | LinkageError e) {
      throw new Failure(
          "the window does not open (" + e.getMessage() + "); 'fieldbook doctor' may say why", e);
    }
    watchOver(window);
  }

  /** Has the window replaced, unless the load can draw in it. */
  void replaceUnlessSuitable(LoadedSketch loaded, WindowApplet window) {
    if (!window.kind.suits(WindowKind.of(loaded, fullScreen))) {
      requireOpenGl(loaded);
      window.suspend();
      chores.add(() -> open(loaded));
    }
  }

  /** Whether a new window is on its way, and has not drawn its first frame. */
  boolean isOpening() {
    return opening;
  }

  /** Any thread may call this. */
  void wake() {
    Optional.ofNullable(shown).ifPresent(WindowApplet::wake);
  }

  private void frame(WindowApplet window) {
    // Each window that Processing opens installs a handler that leaves the program hanging.
    watchOver(window);
    if (window.frameCount == 0) {
      window.prepareCanvas();
    }
    eachFrame.accept(window);
    window.frameCount++;
    if (!window.isSuspended()) {
      opening = false;
    }
  }

  /** Only the window's own death ends the show. Any other thread's is a mistake of the sketch's. */
  private void watchOver(WindowApplet window) {
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> {
          if (isStopOnExit(thrown) || window.survives(thread, thrown)) {
            return;
          }
          if (window.diedOf(thread, thrown) && !ErrorCollector.isReported(thrown)) {
            end(new Failure("the window has failed: " + thrown, thrown));
          } else {
            onFault.accept(thrown);
          }
        });
  }

  /** After Ctrl-C, JOGL stops the drawing thread. That is nobody's mistake. */
  static boolean isStopOnExit(Throwable thrown) {
    return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
        .anyMatch(cause -> cause.getClass().getName().equals("java.lang.ThreadDeath"));
  }

  /** Closes the window once {@link #end} has been called, or throws what that was given. */
  void runUntilClosed() throws InterruptedException {
    while (!ended) {
      chores.take().run();
    }
    if (shown != null) {
      shown.close();
    }
  }

  void end(@Nullable RuntimeException failure) {
    chores.add(
        () -> {
          ended = true;
          if (failure != null) {
            throw failure;
          }
        });
  }
}
