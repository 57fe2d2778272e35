package fieldbook.cli;

import fieldbook.base.BadInput;
import fieldbook.base.Limits;
import fieldbook.base.Picture;
import fieldbook.base.Tuned;
import fieldbook.base.Words;
import fieldbook.host.Offscreen;
import fieldbook.io.Film;
import fieldbook.io.Json;
import fieldbook.io.WholeFile;
import fieldbook.stage.run.RunOptions;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "render", description = "Write a picture, a numbered sequence or a film.")
final class RenderCommand implements Runnable {
  private static final double USUAL_DURATION = 4;

  @Mixin SceneOptions options = new SceneOptions();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = ".png, a sequence such as out/####.png, .gif or .mp4")
  Path output = Path.of("");

  @Option(
      names = "--duration",
      paramLabel = "S",
      description = "a film's seconds; 4 unless --frames goes further")
  @Nullable String duration;

  @Option(
      names = "--fps",
      paramLabel = "N",
      description = "a film's frames a second; 30 by default")
  String fps = "30";

  @Option(
      names = "--frames",
      paramLabel = "A-B",
      description = "only these frames, counted from 0, both included")
  @Nullable String frames;

  @Option(names = "--stats", description = "print the last frame's counters as JSON")
  boolean stats;

  @Option(
      names = "--every-frame",
      description = "draw every earlier frame first, for a sketch that builds on them")
  boolean everyFrame;

  @Option(
      names = "--upto",
      paramLabel = "[TAB:]LINE:COUNT",
      description = "the frame as it stands when that line is about to run for the COUNT-th time")
  @Nullable String upto;

  @Option(
      names = "--step",
      paramLabel = "N",
      description = "that step of the sketch's lesson, with its overlays")
  @Nullable Integer step;

  @Option(
      names = "--file",
      paramLabel = "FILE",
      description = "with --step: the lesson's Markdown file")
  @Nullable Path lesson;

  private record Span(int first, int last) {}

  private Offscreen open() {
    if (step == null && lesson != null) {
      throw new BadInput("--file names the lesson for --step; add --step N");
    } else if (step == null) {
      return options.offscreen(
          SceneOptions.resolve(options.target), RunOptions.Mode.OFFSCREEN, upto != null, false);
    } else if (upto != null || options.preset != null) {
      throw new BadInput(
          "--step draws a lesson's own scene, so it takes neither --upto nor --preset");
    }
    LessonTarget target = LessonTarget.of(options.target, lesson);
    return target.open(target.step(step), options);
  }

  @Override
  public void run() {
    double rate = SceneOptions.number("--fps", fps, 0.1, 1000);
    Span span = span(rate);
    Upto stop = upto == null ? null : Upto.parse(upto);
    if (span.last() > span.first()) {
      if (stop != null) {
        throw new BadInput("--upto makes one picture, not a film; choose its frame with --time");
      }
      Tuned.enable();
    }

    try (Offscreen host = open();
        Film film = Film.open(output, rate)) {
      Limits.check(
          "the last frame's time in seconds", host.start() + span.last() / rate, 0, Limits.SECONDS);
      host.leadIn(rate, everyFrame);
      Map<String, Object> variables = new LinkedHashMap<>();
      if (stop == null) {
        draw(host, film, span, rate);
      } else {
        IntStream.range(0, span.first()).forEach(frame -> host.drawAt(host.start() + frame / rate));
        Offscreen.Stopped stopped = stop.reach(host, host.start() + span.first() / rate);
        film.add(span.first(), stopped.picture(), host::scene);
        variables.put("variables", stopped.variables().orElseThrow());
      }
      Map<String, Object> figures = new LinkedHashMap<>(stats ? host.figures() : Map.of());
      figures.putAll(variables);
      film.finish();
      if (stats) {
        System.out.println(Json.text(figures));
      }
    }
  }

  private void draw(Offscreen host, Film film, Span span, double rate) {
    Meter meter = new Meter("rendering");
    // A bundled sketch is known to need no earlier frame. Another's are drawn, to be sure.
    int from =
        host.loaded().build.bundled() && !everyFrame && !host.remembersFrames() ? span.first() : 0;
    for (int frame = from; frame <= span.last(); frame++) {
      double time = host.start() + frame / rate;
      if (frame < span.first()) {
        host.drawAt(time);
      } else {
        Picture picture = host.pictureAt(time);
        boolean ended = host.exitedAt().isPresent();
        if (ended || frame == span.last()) {
          host.awaitThreads();
        }
        film.add(frame, picture, host::scene);
        if (ended && (frame < span.last() || host.exitedAt().orElseThrow() < time - 1 / rate)) {
          explainExit(host, frame - span.first() + 1, span);
          return;
        }
      }
      meter.show(frame - from + 1L, span.last() - from + 1L);
    }
  }

  private static void explainExit(Offscreen host, int written, Span span) {
    int wanted = span.last() - span.first() + 1;
    host.session()
        .notices
        .warn(
            "the sketch called exit() at "
                + Words.number(host.exitedAt().orElseThrow(), 3)
                + " s, so "
                + (wanted > 1
                    ? "the film ends there, with " + written + " of " + wanted + " frames"
                    : "this is its last frame")
                + "; take exit() out to go on");
  }

  private Span span(double rate) {
    double seconds =
        duration == null
            ? USUAL_DURATION
            : SceneOptions.number("--duration", duration, 0.001, Limits.SECONDS);
    int count = (int) Math.max(1, Math.round(seconds * rate));
    boolean moving = Film.isMoving(output);
    Span span = new Span(0, moving || duration != null ? count - 1 : 0);
    if (frames != null) {
      Matcher range = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?").matcher(frames.strip());
      if (!range.matches()) {
        throw new BadInput("--frames takes A-B, such as 0-59, not " + Words.quote(frames));
      }
      span =
          new Span(
              Integer.parseInt(range.group(1)),
              Integer.parseInt(Objects.requireNonNullElse(range.group(2), range.group(1))));
      if (span.first() > span.last() || (duration != null && span.last() >= count)) {
        throw new BadInput(
            "--frames "
                + frames
                + " must run forward"
                + (duration == null ? "" : ", within this film's frames 0-" + (count - 1)));
      }
    }
    if (moving && duration == null && frames == null && WholeFile.extension(output).equals("png")) {
      String meaning =
          "the # in "
              + Words.quote(String.valueOf(output.getFileName()))
              + " stands for the frame's number";
      if (Film.hasDoubtfulHash(output)) {
        throw new BadInput(
            meaning
                + ", so this would write "
                + count
                + " files; for one picture take the # out, and for a sequence add --duration");
      }
      System.err.println(
          "Writing " + count + " files, since " + meaning + "; --duration sets how many.");
    }
    if (!moving && span.last() > span.first()) {
      throw new BadInput(
          output
              + " holds one frame; for more, name a sequence such as out/####.png, a .gif or an .mp4");
    }
    return span;
  }
}
