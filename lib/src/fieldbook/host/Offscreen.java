package fieldbook.host;

import fieldbook.base.Internal;
import fieldbook.base.Picture;
import fieldbook.base.Words;
import fieldbook.host.compile.Build;
import fieldbook.host.compile.FrameMemory;
import fieldbook.host.compile.Mistake;
import fieldbook.host.export.CanvasPixels;
import fieldbook.host.export.Delivery;
import fieldbook.host.load.LineCounter;
import fieldbook.host.load.LoadedSketch;
import fieldbook.host.load.RunConfig;
import fieldbook.host.load.Watchdog;
import fieldbook.param.Clock;
import fieldbook.param.Scene;
import fieldbook.stage.run.BlindGraphics;
import fieldbook.stage.run.Declarations;
import fieldbook.stage.run.Session;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PGraphics;

/** Runs a sketch with no window, on the calling thread, at whatever times it is asked for. */
@Internal
public final class Offscreen implements AutoCloseable {

  /** So many earlier frames are drawn unasked, for a sketch that may build on them. */
  private static final int LONGEST_LEAD_IN = 600;

  /** How long the threads that a sketch has started are given to fail, before a file is written. */
  private static final long THREADS_MILLIS = 500;

  private final Session session;
  private final LoadedSketch loaded;
  private final Mount mount;
  private double start;
  private Runnable overlay = () -> {};
  private @Nullable Picture picture;
  private boolean grabbing;
  private long framesDrawn;
  private double lastDrawn;

  /** Runs settings() and setup(). */
  public Offscreen(Build build, RunConfig config) {
    session = config.session;
    session.clearBackground = config.delivery.clear();
    loaded = new LoadedSketch(build, config, 1);
    PApplet sketch = loaded.applet();
    loaded.afterDraw(
        () -> {
          if (grabbing || !sketch.isLooping() || sketch.exitCalled()) {
            overlay.run();
            picture = grab();
          }
        });
    mount = new Mount(loaded, session, config.delivery);
    loaded.setUp(mount.g, mount.surface);
    start =
        loaded.declarations().isPresent()
            ? session.clock.time()
            : Objects.requireNonNullElse(session.scene().time, 0.0);
  }

  private Picture grab() {
    PGraphics g = loaded.applet().g;
    return g instanceof BlindGraphics
        ? new Picture()
        : CanvasPixels.read(g, session.passes(g), session.clearBackground);
  }

  /** What its canvas gives, which may be less than was asked. */
  public Delivery delivery() {
    return mount.delivery;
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
    return loaded
        .declarations()
        .map(
            declared ->
                FrameMemory.isLikely(loaded.build, loaded.code, declared.effects.simulates()))
        .orElse(true);
  }

  /**
   * Draws the frames that a film from the sketch's own opening time would have before the start, if
   * they may matter or if {@code always}. A sketch with no stage is given all its frames anyway.
   */
  public void leadIn(double fps, boolean always) {
    Declarations declared = loaded.declarations().orElse(null);
    double from =
        declared == null ? start : Objects.requireNonNullElse(declared.defaults.time, 0.0);
    int count = (int) Math.ceil((start - from) * fps - 1e-6);
    if (count <= 0) {
      return;
    } else if (!always && !remembersFrames()) {
      if (FrameMemory.keepsStyle(loaded.code)) {
        drawAt(from + (count - 1) / fps);
      }
      return;
    }
    if (count > LONGEST_LEAD_IN && !always) {
      session.notices.warn(
          "this sketch seems to build on its earlier frames, so this may differ from its film at "
              + Words.number(start, 6)
              + " s; --every-frame draws those "
              + Words.count(count)
              + " frames first");
      return;
    }
    BiConsumer<Integer, Integer> progress = session.onReplay;
    session.onReplay = (done, due) -> Watchdog.feed();
    for (int frame = 0; frame < count; frame++) {
      drawAt(from + frame / fps);
      progress.accept(frame + 1, count);
    }
    session.onReplay = progress;
  }

  /**
   * Draws the frame for a time no earlier than the last. A sketch with no stage moves by counting
   * its frames, so it is given every one up to then, at its own frame rate.
   */
  public void drawAt(double time) {
    if (loaded.declarations().isPresent()) {
      frameAt(time);
    } else {
      boolean wanted = grabbing;
      double rate = Math.max(0.01, Math.min(1000, loaded.frameRate()));
      long due = (long) (time * rate + 1e-6) + 1;
      while (framesDrawn < due) {
        grabbing = wanted && framesDrawn + 1 == due;
        frameAt(framesDrawn++ / rate);
        session.onReplay.accept((int) framesDrawn, (int) due);
      }
      session.clock.seek(time);
    }
  }

  private void frameAt(double time) {
    if (!loaded.applet().exitCalled() || !loaded.drew()) {
      session.clock.seek(time);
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
    } catch (Mistake mistake) {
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
    Clock clock = session.clock;
    Declarations declared = loaded.declarations().orElse(null);
    PApplet sketch = loaded.applet();
    return () -> {
      clock.seek(clock.time() + seconds);
      if (declared != null) {
        declared.advance();
      }
      sketch.draw();
      sketch.frameCount++;
    };
  }

  /** Runs some of the sketch's code, such as its measures, under the guards that draw() has. */
  public <T> T ask(Function<Declarations, T> question, Supplier<T> withoutStage) {
    List<T> answer = new ArrayList<>();
    loaded.guarded(() -> answer.add(loaded.declarations().map(question).orElseGet(withoutStage)));
    return answer.get(0);
  }

  /** The last frame's counters and measures. */
  public Map<String, Object> figures() {
    return ask(Declarations::figures, LinkedHashMap::new);
  }

  /** The scene of the last frame. */
  public Scene scene() {
    return ask(
        Declarations::snapshot,
        () -> {
          Scene scene = new Scene(loaded.build.sketch().name());
          scene.seed = loaded.seed;
          scene.time = session.clock.time();
          scene.size = new Scene.Size(loaded.applet().width, loaded.applet().height);
          return scene;
        });
  }

  @Override
  public void close() {
    loaded.retire();
    mount.close();
  }
}
