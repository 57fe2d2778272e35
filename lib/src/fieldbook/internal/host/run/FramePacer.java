package fieldbook.internal.host.run;

import fieldbook.internal.controls.panel.CleanCanvas;
import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.output.gl.Passes;
import fieldbook.internal.output.gl.Quality;
import fieldbook.internal.output.gl.WindowCanvas;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.internal.stage.run.FrameInputs;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Pace;
import fieldbook.internal.stage.run.QualityGovernor;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.stage.run.WindowResources;
import fieldbook.internal.window.ui.Workspace;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.event.Event;
import processing.event.MouseEvent;

/**
 * Gives each of a sketch's frames as much work as it needs, and no more.
 *
 * <ul>
 *   <li>While the picture moves, it is a draft that is quick enough for the frame rate.
 *   <li>Once the drafts have stopped changing, one frame is drawn as {@code render} would draw it.
 *       Any input interrupts that. It stays on show for as long as the drafts stay the same.
 *   <li>When the next frame is known to be like the last, the sketch rests: draw() is not called.
 *   <li>In a lesson that is paused, it rests even without knowing that.
 * </ul>
 */
final class FramePacer {
  /** While the picture is moving, it is compared with an earlier one only this often. */
  private static final long COMPARED_EVERY = 80_000_000;

  /** With no proof, a paused sketch rests after this long, and still draws once in this long. */
  private static final long UNPROVED_REST = 1_000_000_000;

  private final WindowResources windowResources;
  private final SceneClock clock;
  private final Workspace workspace;
  private final StillnessTimer stillness = new StillnessTimer();

  /** Null unless the window is a P3D one. */
  private @Nullable QualityChooser chooser;

  private List<Object> inputs = List.of();
  private double time;
  private long checksum;
  private long lastCompared;
  private long lastDrawn;

  /** Whether the last frame was less than {@code render} gives. */
  private boolean lowered;

  private boolean inputSinceStop;

  /** Whether a {@linkplain #isHeld held} sketch has something new to draw. */
  private boolean frameOwed;

  /** Whether the mouse has pressed, dragged or scrolled since the last frame. */
  private boolean touched;

  FramePacer(Session session) {
    windowResources = session.windowResources();
    clock = session.sceneState().clock();
    workspace = Workspace.of(session);
  }

  /** Called before a load's setup(). */
  void start(LoadedSketch loaded, PGraphics g) {
    stillness.restart(System.nanoTime());
    inputs = List.of();
    lowered = false;
    if (g instanceof WindowCanvas canvas) {
      chooser = chooser != null && chooser.drawsOn(canvas) ? chooser : new QualityChooser(canvas);
      chooser.start(loaded);
    } else {
      chooser = null;
    }
  }

  /** Hears of the mouse, a key, or anything else from outside that may change the picture. */
  void input() {
    stillness.input(System.nanoTime());
    inputSinceStop = true;
  }

  void input(Event event) {
    input();
    touched |=
        event instanceof MouseEvent
            && List.of(MouseEvent.PRESS, MouseEvent.DRAG, MouseEvent.RELEASE, MouseEvent.WHEEL)
                .contains(event.getAction());
  }

  /** Hears that the canvas is new and empty. */
  void resized() {
    input();
    frameOwed = true;
    stillness.pictureChanged(System.nanoTime());
  }

  /** Whether the sketch's draw() can be left out of the next frame. */
  boolean mayRest(LoadedSketch loaded) {
    long now = System.nanoTime();
    if (isHeld(loaded)) {
      return !frameOwed
          && !workspace.hasTasks()
          && !isTimeToRefine(loaded, now)
          && cleanCanvas(loaded).demandCopy();
    }
    if (!loaded.applet().isLooping()
        || !stillness.haveInputsSettled(now)
        || (awaitsRefining() && !stillness.isRefined())) {
      return false;
    }
    boolean rests =
        loaded.code.repeatsItsFrames()
            || (mayRestUnproved(loaded)
                && stillness.isPictureStillFor(UNPROVED_REST, now)
                && now - lastDrawn < UNPROVED_REST);
    return rests && cleanCanvas(loaded).demandCopy();
  }

  /**
   * A sketch may move by counting its frames, which no clock can stop. So in a lesson that is
   * paused, draw() runs only when it has been given something new.
   */
  private boolean isHeld(LoadedSketch loaded) {
    return windowResources.isPresenting()
        && clock.isPaused()
        && loaded.context().isPresent()
        && loaded.applet().isLooping()
        && !loaded.code.repeatsItsFrames();
  }

  private boolean mayRestUnproved(LoadedSketch loaded) {
    return loaded.context().isPresent()
        && clock.isPaused()
        && !loaded.code.repeatsItsFrames()
        && !loaded.code.countsItsFrames();
  }

  private boolean awaitsRefining() {
    return lowered && chooser != null && chooser.startsEachFrameAfresh();
  }

  private CleanCanvas cleanCanvas(LoadedSketch loaded) {
    return windowResources.cards(loaded.applet().g).clean;
  }

  /** Runs a stage's frame without draw(): the clock goes on, and the controls are drawn. */
  void rest(LoadedSketch loaded) {
    windowResources.setPace(Pace.RESTING);
    if (loaded.context().isPresent()) {
      loaded.frameWithoutDraw();
    }
    compareInputs(loaded);
  }

  /**
   * Runs one frame, unless the sketch has called noLoop(). Returns whether it did.
   *
   * @param hasNews whether input or a save is waiting
   */
  boolean draw(LoadedSketch loaded, BooleanSupplier hasNews) {
    boolean drawn;
    if (chooser != null && loaded.applet().g instanceof WindowCanvas canvas) {
      drawn = drawInP3d(loaded, canvas, chooser, hasNews);
    } else {
      windowResources.setPace(Pace.MOVING);
      boolean watched = mayRestUnproved(loaded) && cleanCanvas(loaded).demandCopy();
      drawn = loaded.frame();
      compareInputs(loaded);
      if (watched) {
        comparePicture(cleanCanvas(loaded).checksumOfCopy());
      }
    }
    if (drawn) {
      stillness.frameDrawn();
      lastDrawn = System.nanoTime();
    }
    return drawn;
  }

  private boolean drawInP3d(
      LoadedSketch loaded, WindowCanvas canvas, QualityChooser chooser, BooleanSupplier hasNews) {
    long start = System.nanoTime();
    boolean refining = isTimeToRefine(loaded, start);
    if (refining) {
      loaded.applet().redraw();
      inputSinceStop = false;
    }
    if (!loaded.wantsFrame()) {
      return loaded.frame();
    }
    boolean single = isSingleFrame(loaded) && stillness.isLeftAlone(start);
    Quality quality =
        single ? Quality.FULL : refining ? refinement(chooser.quality()) : chooser.quality();
    // One more frame would move such a sketch on, so its draft is never refined, and must be sharp.
    if (isHeld(loaded) && loaded.code.countsItsFrames()) {
      quality = quality.atFullSize();
    }
    long budget = Math.max(QualityGovernor.USUAL_BUDGET, (long) (0.9e9 / loaded.frameRate()));
    windowResources.setPace(
        refining || single ? Pace.REFINING : stillness.isSharpened() ? Pace.REFINED : Pace.MOVING);
    canvas.setQuality(quality);
    canvas.beginFrame(
        chooser.wantsTiming(start, budget),
        refining && chooser.mayInterrupt() ? hasNews : null,
        picture -> isNews(loaded, canvas, refining, picture));
    loaded.frame();
    canvas.showPicture();
    chooser.frameDrawn();
    if (!refining && !single && canvas.quality().equals(quality) && !stillness.isPictureStill()) {
      chooser.frameTook(System.nanoTime() - start, budget);
    }
    return true;
  }

  /** The full light may take seconds, so a small draft is first drawn again at the full size. */
  private Quality refinement(Quality moving) {
    return moving.scale() < 1 && !stillness.isSharpened() ? moving.atFullSize() : Quality.FULL;
  }

  /** Whether no other frame may follow, so that it is best drawn in full straight away. */
  private static boolean isSingleFrame(LoadedSketch loaded) {
    return !loaded.applet().isLooping() || (loaded.code.mayStopLooping() && !loaded.drew());
  }

  /**
   * A sketch that has stopped looping must not get frames that nobody has asked for. So it is
   * refined only after the stage has redrawn it anyway, for the mouse or a key.
   */
  private boolean isTimeToRefine(LoadedSketch loaded, long now) {
    if (!awaitsRefining() || stillness.isRefined()) {
      return false;
    } else if (isHeld(loaded)) {
      return !frameOwed && !loaded.code.countsItsFrames() && stillness.isLeftAlone(now);
    }
    return loaded.applet().isLooping()
        ? stillness.isTimeToRefine(now)
        : inputSinceStop && !loaded.wantsFrame() && stillness.isLeftAlone(now);
  }

  /** Judges a finished picture, and returns whether it is to replace the one on show. */
  private boolean isNews(
      LoadedSketch loaded, WindowCanvas canvas, boolean refining, LongSupplier picture) {
    compareInputs(loaded);
    if (loaded.context().filter(context -> context.lighting().exporting).isPresent()) {
      return true;
    }
    if (refining) {
      stillness.noteRefined(canvas.quality().equals(Quality.FULL));
      return true;
    }
    lowered =
        canvas.isLessThanExact()
            || loaded.context().filter(context -> context.lighting().isLowered()).isPresent();
    long now = System.nanoTime();
    if (!lowered && !mayRestUnproved(loaded)) {
      stillness.pictureChanged(now);
    } else if (stillness.isPictureStill()
        || stillness.isSharpened()
        || now - lastCompared > COMPARED_EVERY) {
      lastCompared = now;
      comparePicture(picture.getAsLong());
    }
    return !stillness.isSharpened();
  }

  private void comparePicture(long sum) {
    if (sum == checksum) {
      stillness.pictureIsSame();
    } else {
      stillness.pictureChanged(System.nanoTime());
    }
    checksum = sum;
  }

  /** A setting such as the shadows' strength changes the refined picture, but not the draft. */
  private void compareInputs(LoadedSketch loaded) {
    long now = System.nanoTime();
    PApplet sketch = loaded.applet();
    LoadContext context = loaded.context().orElse(null);
    Passes passes = windowResources.passes(sketch.g);
    List<Object> latest =
        List.of(
            context == null ? FrameInputs.NONE : FrameInputs.of(context),
            sketch.g.pixelWidth,
            sketch.g.pixelHeight,
            passes == null ? 0 : passes.gpu().shaderEdits(),
            sketch.g instanceof WindowCanvas canvas ? canvas.changes() : 0,
            workspace.tasksDone());
    frameOwed =
        touched
            || !latest.equals(inputs)
            || clock.time() != time
            || (context != null && (context.lighting().exporting || hasTimeMoved(context)));
    touched = false;
    if (!latest.equals(inputs)) {
      stillness.input(now);
      stillness.pictureChanged(now);
    }
    inputs = latest;
    if (context != null && (context.lighting().exporting || hasTimeMoved(context))) {
      stillness.inputsChanged(now);
    }
    time = clock.time();
  }

  private boolean hasTimeMoved(LoadContext context) {
    return !context.sceneController().isCurrent()
        || (clock.time() != time && FrameInputs.followsClock(context));
  }
}
