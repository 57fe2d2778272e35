package fieldbook.internal.host.run;

import fieldbook.base.Picture;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.export.CanvasPixels;
import fieldbook.internal.host.export.CanvasRequirements;
import fieldbook.internal.host.load.LineCounter;
import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.host.load.RunConfig;
import fieldbook.internal.host.load.Watchdog;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.internal.stage.run.BlindGraphics;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.SceneState;
import fieldbook.internal.stage.run.Session;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PGraphics;

/** Runs a sketch with no window, on the calling thread, at whatever times it is asked for. */
public final class Offscreen implements AutoCloseable {

  /** How long the threads that a sketch has started are given to fail, before a file is written. */
  private static final long THREADS_MILLIS = 500;

  private final Session session;
  private final SceneState state;
  private final LoadedSketch loaded;
  private final OffscreenCanvas canvas;
  private double start;
  private Runnable overlay = () -> {};
  private @Nullable Picture picture;
  private boolean grabbing;
  private long framesDrawn;
  private double lastDrawn;

  /** Runs settings() and setup(). */
  public Offscreen(Build build, RunConfig config) {
    session = config.session;
    state = session.sceneState();
    session.windowResources().setClearBackground(config.requirements.clear());
    loaded = new LoadedSketch(build, config, 1);
    PApplet sketch = loaded.applet();
    loaded.afterDraw(
        () -> {
          if (grabbing || !sketch.isLooping() || sketch.exitCalled()) {
            overlay.run();
            picture = grab();
          }
        });
    canvas =
        new OffscreenCanvas(
            loaded, session.options().mode(), session.notices(), config.requirements);
    loaded.setUp(canvas.g, canvas.surface);
    start =
        loaded.context().isPresent()
            ? state.clock().time()
            : Objects.requireNonNullElse(state.scene().time, 0.0);
  }

  private Picture grab() {
    PGraphics g = loaded.applet().g;
    return g instanceof BlindGraphics
        ? new Picture()
        : CanvasPixels.read(
            g, session.windowResources().passes(g), session.windowResources().hasClearBackground());
  }

  /** What its canvas gives, which may be less than was asked. */
  public CanvasRequirements requirements() {
    return canvas.requirements;
  }

  public Session session() {
    return session;
  }

  public LoadedSketch loaded() {
    return loaded;
  }

  /** The time that the scene opens at. */
  public double start() {
    return start;
  }

  /** Hears that another scene has been loaded, which opens at this time. */
  public void startAt(double time) {
    start = time;
  }

  /** Has something drawn over each picture. */
  public void overlay(Runnable drawing) {
    overlay = drawing;
  }

  /** Whether its picture may depend on the frames before, and not on the time alone. */
  public boolean remembersFrames() {
    return loaded.context().isEmpty() || !loaded.code.hasIndependentFrames();
  }

  /** Brings it to the start, as a film of so many frames a second would find it there. */
  public void leadIn(double fps, boolean always) {
    leadIn(fps, 0, always, this::drawAt);
  }

  /**
   * Goes through the frames of a film, from the sketch's own opening time up to {@code first}
   * frames after the start. They are skipped only if it is proved that they cannot matter, and
   * never if {@code always}. A sketch with no stage is given all its frames by {@link #drawAt}
   * anyway.
   *
   * @param draw draws the frame for a time, as the film does
   */
  public void leadIn(double fps, int first, boolean always, DoubleConsumer draw) {
    LoadContext context = loaded.context().orElse(null);
    if (context == null) {
      return;
    }
    double opening = Objects.requireNonNullElse(context.sceneController().defaults().time, 0.0);
    OptionalDouble saved = context.timeline().checkpointTime();
    if (saved.isPresent() && remembersFrames() && loaded.code.alwaysClears()) {
      // The checkpoint holds all that the frames before it have left, but for the style in force.
      opening = saved.getAsDouble();
      drawAt(opening);
      context.timeline().resumeAgain();
    }
    int beforeStart = (int) Math.max(0, Math.ceil((start - opening) * fps - 1e-6));
    int count = beforeStart + first;
    if (count == 0 || (!always && !remembersFrames())) {
      loaded.applet().frameCount += count;
      return;
    }
    BiConsumer<Integer, Integer> progress = state.replayListener();
    state.setReplayListener((done, due) -> Watchdog.feed());
    for (int frame = 0; frame < count; frame++) {
      draw.accept(
          frame < beforeStart ? opening + frame / fps : start + (frame - beforeStart) / fps);
      progress.accept(frame + 1, count);
    }
    state.setReplayListener(progress);
  }

  /**
   * Draws the frame for a time no earlier than the last. A sketch with no stage moves by counting
   * its frames, so it is given every one up to then, at its own frame rate.
   */
  public void drawAt(double time) {
    if (loaded.context().isPresent()) {
      frameAt(time);
    } else {
      boolean wanted = grabbing;
      double rate = Math.max(0.01, Math.min(1000, loaded.frameRate()));
      long due = (long) (time * rate + 1e-6) + 1;
      while (framesDrawn < due) {
        grabbing = wanted && framesDrawn + 1 == due;
        frameAt(framesDrawn++ / rate);
        state.replayListener().accept((int) framesDrawn, (int) due);
      }
      state.clock().seek(time);
    }
  }

  private void frameAt(double time) {
    if (!loaded.applet().exitCalled() || !loaded.drew()) {
      state.clock().seek(time);
      lastDrawn = time;
      loaded.frame();
    }
  }

  /** The time of the last frame, once the sketch has called exit(). */
  public OptionalDouble exitedAt() {
    return loaded.applet().exitCalled() && loaded.drew()
        ? OptionalDouble.of(lastDrawn)
        : OptionalDouble.empty();
  }

  /** The same as {@link #drawAt}, and returns its pixels. */
  public Picture pictureAt(double time) {
    grabbing = true;
    drawAt(time);
    grabbing = false;
    return Objects.requireNonNull(picture);
  }

  /**
   * The frame for a time, as it stands when a line is about to run for the count-th time. The run
   * must be traced, and can draw no more after this.
   *
   * @param place as {@link LineCounter#place} gives it
   */
  public Stopped stopAt(double time, int place, long count) {
    PApplet sketch = loaded.applet();
    List<LineCounter> counters = new ArrayList<>();
    loaded.beforeDraw(
        () -> {
          // The one frame of a sketch that has stopped looping is its last.
          if (grabbing || !sketch.isLooping()) {
            counters.add(0, new LineCounter(sketch, place, count));
            counters.get(0).start();
          }
        });
    try {
      return new Stopped(
          pictureAt(time), counters.isEmpty() ? 0 : counters.get(0).count(), Optional.empty());
    } catch (SketchError mistake) {
      if (!(mistake.getCause() instanceof LineCounter.Stop)) {
        throw mistake;
      }
      counters.get(0).showUnfinished();
      return new Stopped(grab(), count, counters.get(0).variables());
    } finally {
      LineCounter.end();
    }
  }

  /** How often the line was reached, and the local variables if that was often enough to stop. */
  public record Stopped(Picture picture, long count, Optional<Map<String, Object>> variables) {}

  /** Fails if one of the sketch's threads has, or soon does. */
  public void awaitThreads() {
    loaded.awaitThreads(THREADS_MILLIS);
  }

  /** The work of one more frame, so much later: its steps, and draw(), which computes all anew. */
  public Runnable computation(double seconds) {
    SceneClock clock = state.clock();
    LoadContext context = loaded.context().orElse(null);
    PApplet sketch = loaded.applet();
    return () -> {
      clock.seek(clock.time() + seconds);
      if (context != null) {
        context.advance();
      }
      sketch.draw();
      sketch.frameCount++;
    };
  }

  /** Runs some of the sketch's code, such as its measures, under the guards that draw() has. */
  public <T> T ask(Function<LoadContext, T> question, Supplier<T> withoutStage) {
    List<T> answer = new ArrayList<>();
    loaded.guarded(() -> answer.add(loaded.context().map(question).orElseGet(withoutStage)));
    return answer.get(0);
  }

  /** The last frame's counters and measures. */
  public Map<String, Object> figures() {
    return ask(context -> context.statistics().figures(), LinkedHashMap::new);
  }

  /** The scene of the last frame. */
  public Scene scene() {
    return ask(
        context -> context.sceneController().snapshot(),
        () -> {
          Scene scene = new Scene(loaded.build.sketch().name());
          scene.seed = loaded.seed;
          scene.time = state.clock().time();
          scene.size = new Scene.Size(loaded.applet().width, loaded.applet().height);
          return scene;
        });
  }

  @Override
  public void close() {
    loaded.retire();
    canvas.close();
  }
}
