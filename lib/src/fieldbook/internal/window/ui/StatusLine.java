package fieldbook.internal.window.ui;

import fieldbook.internal.controls.panel.Card;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.internal.stage.run.Lighting;
import fieldbook.internal.stage.run.Measures;
import fieldbook.internal.stage.run.Pace;
import fieldbook.internal.stage.run.Statistics;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Frames a second, compute time and work counters, averaged so that they can be read. */
final class StatusLine {
  private static final long REFRESH_NANOS = 400_000_000;

  private final SceneClock clock;
  private final Workspace workspace;
  private final Statistics statistics;
  private final Measures measures;
  private final Lighting lighting;
  private List<String> figures = List.of();
  private long since = System.nanoTime();
  private long computed;
  private double computedMillis;
  private int frames;

  StatusLine(
      SceneClock clock,
      Workspace workspace,
      Statistics statistics,
      Measures measures,
      Lighting lighting) {
    this.clock = clock;
    this.workspace = workspace;
    this.statistics = statistics;
    this.measures = measures;
    this.lighting = lighting;
  }

  void measure(Pace pace) {
    if (pace == Pace.RESTING || pace == Pace.REFINING) {
      // The rate of such frames says nothing about the sketch.
      statistics.takeNanos();
      figures =
          figures(
              pace == Pace.REFINING && lighting.quality().isDraft() ? "sharpening" : "at rest",
              false);
      since = System.nanoTime();
      computed = 0;
      frames = 0;
      return;
    }
    computed += statistics.takeNanos();
    frames++;
    long elapsed = System.nanoTime() - since;
    if (elapsed < REFRESH_NANOS && !figures.isEmpty()) {
      return;
    }
    computedMillis = computed / 1e6 / frames;
    figures = figures(Math.round(frames * 1e9 / elapsed) + " fps", pace == Pace.MOVING);
    since += elapsed;
    computed = 0;
    frames = 0;
  }

  private List<String> figures(String rate, boolean moving) {
    List<String> parts = new ArrayList<>(List.of(rate));
    if (computedMillis > 0 || !statistics.computations().isEmpty()) {
      parts.add(Words.number(computedMillis, 2) + " ms");
    }
    measures.read().forEach((name, value) -> parts.add(name + " " + Words.brief(value)));
    parts.addAll(statistics.remarks());
    statistics
        .counters()
        .forEach((name, count) -> parts.add(Words.count(count) + " " + Words.unit(name)));
    float scale = lighting.quality().scale();
    if (moving && scale < 1) {
      parts.add("draft at " + Math.round(100 * scale) + "% size");
    } else if (moving && lighting.isLowered()) {
      parts.add("plain light, for speed");
    }
    return parts;
  }

  private String state() {
    if (clock.stepsDue() - clock.stepsDone() > FixedStep.STEPS_A_SECOND) {
      return "replaying " + 100L * clock.stepsDone() / clock.stepsDue() + "%, R cancels";
    } else if (workspace.recorder.isRecording()) {
      return String.format(Locale.ROOT, "● recording %.1f s", workspace.recorder.secondsRecorded());
    }
    return clock.isPaused()
        ? String.format(Locale.ROOT, "paused at %.3f s", clock.time())
        : workspace.speed != 1 ? Words.number(workspace.speed, 2) + "× speed" : "";
  }

  /** Figures that do not fit are left out, from the last back. */
  Card card(float widest, boolean withFigures, String modifier) {
    String state = state();
    String hint = modifier + (withFigures ? "?  help" : "H  panel");
    float start = 12 + (state.isEmpty() ? 0 : CardPainter.width(state, CardPainter.BOLD) + 16);
    float room = widest - start - CardPainter.width(hint, CardPainter.PLAIN) - 30;
    List<String> shown = new ArrayList<>(withFigures ? figures : List.of());
    while (!shown.isEmpty()
        && CardPainter.width(String.join("  ·  ", shown), CardPainter.PLAIN) > room) {
      shown.remove(shown.size() - 1);
    }
    String line = String.join("  ·  ", shown);
    // The width moves in strides, so that the card does not quiver as digits change.
    float wanted =
        start
            + CardPainter.width(line, CardPainter.PLAIN)
            + CardPainter.width(hint, CardPainter.PLAIN)
            + (line.isEmpty() ? 12 : 30);
    float width = Math.min(widest, line.isEmpty() ? wanted : 40 * (float) Math.ceil(wanted / 40));
    return new Card(
        "status",
        width,
        Card.ONE_LINE,
        List.of(state, line, hint),
        ink -> {
          ink.text(state, 12, 13, CardPainter.BOLD, CardPainter.AMBER);
          ink.text(line, start, 13, CardPainter.PLAIN, CardPainter.TEXT);
          ink.right(hint, width - 12, 13, CardPainter.PLAIN, CardPainter.DIM);
        });
  }
}
