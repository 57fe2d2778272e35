package fieldbook.internal.host.codeview;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.host.carry.ScrubState;
import fieldbook.internal.host.load.LineCounter;
import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.host.load.TracedSketch;
import fieldbook.internal.output.gl.Passes;
import fieldbook.internal.output.gl.Quality;
import fieldbook.internal.output.gl.WindowCanvas;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Notices;
import fieldbook.internal.stage.run.ScenePart;
import fieldbook.internal.stage.run.WindowResources;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import processing.core.PGraphics;
import processing.core.PStyle;

/**
 * One frame of a paused sketch, stopped at any of its lines. Each stop is a replay from the frame's
 * start, in a traced load with a copy of the state, so that going back is as easy as going on and
 * the sketch itself never runs.
 */
final class Scrub {
  /**
   * Slow motion takes about this long over a frame, unless that would be under four lines a second.
   */
  private static final double PLAY_SECONDS = 20;

  private final LoadedSketch loaded;
  private final WindowResources windowResources;
  private final PGraphics g;
  private final Runnable unwind;
  private final TracedSketch traced;
  private final ScrubState scrubState;
  private final Picture before;
  private final PStyle style;
  private final GrowingInts lines;
  private Picture picture = new Picture();
  private Map<String, Object> variables = Map.of();

  /** How many lines have run: where it is to be, and where the picture is. */
  private double position;

  private int shown = -1;
  private long lastPlayed;
  private boolean playing;
  private double speed = 1;

  Scrub(LoadedSketch loaded, WindowResources windowResources, Notices notices, Runnable unwind) {
    this.loaded = loaded;
    this.windowResources = windowResources;
    this.unwind = unwind;
    g = loaded.applet().g;
    g.beginDraw();
    windowResources.cards(g).clean.putBack();
    before = windowResources.cards(g).clean.read();
    style = g.getStyle();
    try {
      traced = loaded.guardedSlowly(loaded::traced);
      scrubState = loaded.guardedSlowly(() -> new ScrubState(loaded, traced.applet()));
    } finally {
      g.endDraw();
    }
    LineCounter whole;
    try {
      whole = replay(0);
    } catch (RuntimeException e) {
      restore();
      throw e;
    }
    lines = whole.lines;
    if (!whole.leftOut.isEmpty()) {
      notices.say(
          "this replay leaves out "
              + String.join(", ", whole.leftOut.stream().limit(4).toList())
              + (whole.leftOut.size() > 4 ? " and more" : "")
              + ", which could reach outside the sketch");
    }
    position = lines.size;
    shown = lines.size;
  }

  private LineCounter replay(long stopAt) {
    Map<String, Object> values =
        loaded.context().map(context -> context.settings().values()).orElse(Map.of());
    Map<ScenePart, ScenePart.Moment> parts = new LinkedHashMap<>();
    if (!loaded.code.hasIndependentFrames()) {
      // The replay shares the stage's balls with the sketch, and its draw() may change them.
      loaded.context().stream()
          .flatMap(context -> context.effects().all(ScenePart.class).stream())
          .forEach(part -> part.moment().ifPresent(moment -> parts.put(part, moment)));
    }
    LineCounter counter;
    restore();
    g.beginDraw();
    try {
      counter =
          loaded.guardedSlowly(
              () -> {
                loaded
                    .context()
                    .ifPresent(
                        context -> {
                          context.controls().aim();
                          context.controls().drawing = true;
                          lowerQuality(context);
                        });
                return traced.draw(stopAt, scrubState::refill);
              });
      unwind.run();
      g.beginDraw();
      picture = g instanceof WindowCanvas ? picture : windowResources.cards(g).clean.read();
    } finally {
      unwind.run();
      loaded
          .context()
          .ifPresent(
              context ->
                  values.forEach(
                      (name, value) ->
                          context
                              .settings()
                              .find(name)
                              .ifPresent(setting -> setting.assign(value))));
      parts.forEach(ScenePart::goBack);
    }
    variables = counter.variables().orElse(Map.of());
    return counter;
  }

  /** On software OpenGL the full light would take a second or more for each step. */
  private void lowerQuality(LoadContext context) {
    Passes passes = windowResources.passes(g);
    if (passes != null && g instanceof WindowCanvas canvas) {
      boolean software = canvas.isSoftware();
      canvas.setQuality(software ? new Quality(false, false, 1) : canvas.quality().atFullSize());
      passes.studio().begin(context.lighting().next(canvas.quality(), software));
    }
  }

  /** Puts the canvas back as the sketch left it. */
  void restore() {
    traced.restorePixels();
    g.beginDraw();
    g.style(style);
    windowResources.cards(g).clean.write(before);
    g.endDraw();
  }

  boolean fitsCanvas() {
    return before.width() == g.pixelWidth && before.height() == g.pixelHeight;
  }

  int length() {
    return lines.size;
  }

  int position() {
    return (int) position;
  }

  /** The place of the line that is about to run; empty at the frame's end. */
  OptionalInt place() {
    return position() < lines.size ? OptionalInt.of(lines.items[position()]) : OptionalInt.empty();
  }

  Map<String, Object> variables() {
    return variables;
  }

  void seek(double line) {
    playing = false;
    position = Math.max(0, Math.min(lines.size, line));
  }

  /**
   * Goes to the nearest run of a line, forward (1) or back (-1), and round the frame's end if it
   * may.
   */
  void seek(int place, int direction, boolean round) {
    int from = position();
    IntStream.rangeClosed(1, lines.size + 1)
        .map(
            step ->
                round
                    ? Math.floorMod(from + step * direction, lines.size + 1)
                    : from + step * direction)
        .filter(at -> at >= 0 && at < lines.size && lines.items[at] == place)
        .findFirst()
        .ifPresent(this::seek);
  }

  boolean isPlaying() {
    return playing;
  }

  void togglePlay() {
    playing = !playing;
    position = playing && position() == lines.size ? 0 : position;
    lastPlayed = System.nanoTime();
  }

  void scaleSpeed(double factor) {
    speed *= factor;
  }

  /** Brings the picture and the variables up to the present line. */
  void catchUp() {
    if (playing) {
      long now = System.nanoTime();
      position =
          Math.min(
              lines.size,
              position + speed * Math.max(4, lines.size / PLAY_SECONDS) * (now - lastPlayed) / 1e9);
      playing = position < lines.size;
      lastPlayed = now;
    }
    if (shown != position()) {
      shown = position();
      replay(shown + 1L);
    }
  }

  /** Puts that picture on the canvas, ready for the code to be drawn over it. */
  void show() {
    if (g instanceof WindowCanvas canvas) {
      canvas.showPicture(); // It is still there, since overlays never touch this kind of canvas.
    } else {
      windowResources.cards(g).clean.write(picture);
    }
  }
}
