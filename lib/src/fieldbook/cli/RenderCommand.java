package fieldbook.cli;

import fieldbook.base.Picture;
import fieldbook.cli.FilmOptions.Span;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Loop;
import fieldbook.internal.engine.base.VectorSwitch;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.host.export.SvgCanvas;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.output.files.Film;
import fieldbook.internal.output.files.Json;
import fieldbook.internal.output.files.Png;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.internal.stage.run.Notices;
import fieldbook.internal.stage.run.RunOptions;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "render", description = "Write a picture, a numbered sequence or a film.")
final class RenderCommand implements Runnable {

  @Mixin SceneOptions options = new SceneOptions();
  @Mixin OutputOptions outputOptions = new OutputOptions();
  @Mixin FilmOptions filmOptions = new FilmOptions();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = ".png, .svg, a sequence such as out/####.png, .gif, .mp4, .webm or .mov")
  Path output = Path.of("");

  @Option(names = "--stats", description = "print the last frame's counters as JSON")
  boolean stats;

  @Option(
      names = "--every-frame",
      description = "draw every earlier frame, even if they cannot change the picture")
  boolean everyFrame;

  @Option(
      names = "--upto",
      paramLabel = "[TAB:]LINE:COUNT",
      description =
          "stop the frame when this line is about to run for the COUNT-th time, and save what has been drawn")
  @Nullable String upto;

  @Option(
      names = "--step",
      paramLabel = "N",
      description = "draw this step of the sketch's lesson, with its overlays")
  @Nullable Integer step;

  @Option(
      names = "--file",
      paramLabel = "FILE",
      description = "with --step: the lesson's Markdown file")
  @Nullable Path lesson;

  /** Whether the film is one period of a loop, so that its end must meet its start. */
  private boolean closes;

  private Offscreen open() {
    if (step == null && lesson != null) {
      throw new BadInput("--file names the lesson for --step; add --step N");
    } else if (step == null) {
      return options.offscreen(
          SceneOptions.resolve(options.target), RunOptions.Mode.OFFSCREEN, upto != null, false);
    } else if (upto != null || options.preset != null) {
      throw new BadInput(
          "--step draws a lesson's own scene, so you cannot use --upto or --preset with it");
    }
    LessonTarget target = LessonTarget.of(options.target, lesson);
    return target.open(target.step(step), options);
  }

  @Override
  public void run() {
    double fileRate = filmOptions.rate();
    Span span = filmOptions.span(output, SceneClock.USUAL_FILM);
    StopLine stop = upto == null ? null : StopLine.parse(upto);
    if (span.last() > span.first()) {
      if (stop != null) {
        throw new BadInput("--upto makes one picture, not a film; choose its frame with --time");
      }
      VectorSwitch.enable();
    }

    String format = Film.format(output);
    if (stop != null && outputOptions.openShare() > 0) {
      throw new BadInput(
          "--upto stops in the middle of one frame, so you cannot use --shutter with it");
    } else if (format.equals("svg") && step != null) {
      throw new BadInput(
          "--step cannot write an SVG, because a lesson's overlays are made of pixels; write a .png");
    }
    options.requirements =
        outputOptions.requirements(
            format,
            format.equals("png") && span.last() == span.first() && stop == null && step == null);
    Offscreen opened = open();
    double seconds = filmOptions.time(opened, output, options.time != null);
    span = filmOptions.span(output, seconds);
    filmOptions.announce(output, span);
    // A period that is no whole number of frames plays a little fast or slow, so that it closes.
    Loop loop = opened.session().sceneState().clock().loop();
    double rate =
        loop.isOn() && opened.session().sceneState().soundFile().isEmpty()
            ? Math.max(1, Math.round(loop.seconds() * fileRate)) / loop.seconds()
            : fileRate;
    closes =
        loop.isOn()
            && filmOptions.isWhole()
            && span.last() > 0
            && opened.start() >= opened.session().sceneState().scene().takeEnd();
    if (opened.requirements().tile() != null) {
      poster(opened, span.first(), rate);
      return;
    }
    try (Offscreen host = opened;
        Film film = film(host, fileRate, host.start() + span.first() / rate)) {
      leadIn(host, span, rate);
      Map<String, Object> variables = new LinkedHashMap<>();
      if (stop == null) {
        draw(host, film, span, rate);
      } else {
        Offscreen.Stopped stopped = stop.reach(host, host.start() + span.first() / rate);
        film.add(span.first(), outputOptions.shrink(stopped.picture(), host), host::scene);
        variables.put("variables", stopped.variables().orElseThrow());
      }
      Map<String, Object> figures = new LinkedHashMap<>(stats ? host.figures() : Map.of());
      figures.putAll(variables);
      film.finish();
      report(host.session().notices(), figures);
    }
  }

  private void report(Notices notices, Map<String, Object> figures) {
    outputOptions.warnIfOpaque(notices);
    if (stats) {
      System.out.println(Json.text(figures));
    }
  }

  private Film film(Offscreen host, double rate, double from) {
    Film film = Film.open(output, rate, host.session().sceneState().soundtrack(from));
    return host.loaded().applet().g instanceof SvgCanvas canvas
        ? (number, frame, scene) -> canvas.write(Film.numbered(output, number))
        : film;
  }

  private void leadIn(Offscreen host, Span span, double rate) {
    double last = host.start() + span.last() / rate;
    Limits.check(
        "the last frame's time in seconds",
        last,
        0,
        host.session().sceneState().scene().takeEnd() + Limits.SECONDS);
    outputOptions.explain(host, rate);
    // With the shutter open, each of a film's frames is several calls of draw().
    DoubleConsumer draw =
        outputOptions.openShare() > 0
            ? time -> outputOptions.expose(host, time, rate, () -> {})
            : host::drawAt;
    host.leadIn(rate, span.first(), everyFrame, draw);
  }

  /**
   * Each tile comes from a run of its own, so that all show the same frame of a sketch that counts
   * its frames.
   */
  private void poster(Offscreen overview, int frame, double rate) {
    Scene[] scene = new Scene[1];
    Picture[] part = new Picture[1];
    Map<String, Object> figures;
    try (overview) {
      Film.open(output, rate).close();
      leadIn(overview, new Span(frame, frame), rate);
      draw(overview, (number, picture, now) -> scene[0] = now.get(), new Span(frame, frame), rate);
      figures = stats ? overview.figures() : Map.of();
    }
    // Only this is kept of the overview, whose memory the tiles need.
    Notices notices = overview.session().notices();
    BufferedImage poster =
        outputOptions.assemble(
            overview.requirements(),
            Objects.requireNonNull(scene[0].size),
            requirements -> {
              options.requirements = requirements;
              try (Offscreen host = open()) {
                filmOptions.time(host, output, options.time != null);
                leadIn(host, new Span(frame, frame), rate);
                draw(
                    host,
                    (number, picture, now) -> part[0] = picture,
                    new Span(frame, frame),
                    rate);
              }
              return part[0];
            });
    Png.write(poster, scene[0], Film.numbered(output, frame));
    report(notices, figures);
  }

  private void draw(Offscreen host, Film film, Span span, double rate) {
    ProgressBar progressBar = new ProgressBar("rendering");
    Picture first = null;
    for (int frame = span.first(); frame <= span.last(); frame++) {
      double time = host.start() + frame / rate;
      List<Scene> scene = new ArrayList<>();
      Picture picture =
          outputOptions.expose(
              host,
              time,
              rate,
              () -> {
                if (Film.format(output).equals("png")) {
                  scene.add(host.scene());
                }
              });
      boolean ended = host.exitedAt().isPresent();
      if (ended || frame == span.last()) {
        host.awaitThreads();
      }
      first = first == null && closes ? picture : first;
      film.add(frame, picture, () -> scene.get(0));
      if (ended && (frame < span.last() || host.exitedAt().orElseThrow() < time - 1 / rate)) {
        explainExit(host, frame - span.first() + 1, span);
        return;
      }
      progressBar.show(frame - span.first() + 1L, span.last() - span.first() + 1L);
    }
    if (first != null && !stats) {
      LoopStart.checkSeam(
          host,
          first,
          outputOptions.expose(
              host,
              host.start() + host.session().sceneState().clock().loop().seconds(),
              rate,
              () -> {}));
    }
  }

  private static void explainExit(Offscreen host, int written, Span span) {
    int wanted = span.last() - span.first() + 1;
    host.session()
        .notices()
        .warn(
            "the sketch called exit() at "
                + Words.number(host.exitedAt().orElseThrow(), 3)
                + " s, so "
                + (wanted > 1
                    ? "the film ends there, with " + written + " of " + wanted + " frames"
                    : "this is its last frame")
                + "; take exit() out to go on");
  }
}
