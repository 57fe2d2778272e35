package fieldbook.cli;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Loop;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.output.files.Film;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.internal.stage.run.Session;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which frames a render makes. */
final class FilmOptions {
  @Option(
      names = "--duration",
      paramLabel = "S",
      description =
          "the film's length in seconds; by default it is the rest of a saved take, or one loop, or the rest of the sound, or 4")
  @Nullable String duration;

  @Option(
      names = "--fps",
      paramLabel = "N",
      description = "how many frames a film has in each second; 30 by default")
  String fps = "30";

  @Option(
      names = "--frames",
      paramLabel = "A-B",
      description = "write only the frames from A to B, counted from 0")
  @Nullable String frames;

  record Span(int first, int last) {}

  double rate() {
    return Words.parse("--fps", fps, 0.1, 1000);
  }

  private static double seconds(String duration) {
    return Words.parse("--duration", duration, 0.001, Limits.SECONDS);
  }

  /** Whether the length is left to the scene. */
  boolean isWhole() {
    return duration == null && frames == null;
  }

  /** Sets where the film starts and how its phase runs, and returns its length. */
  double time(Offscreen host, Path output, boolean timeGiven) {
    Session session = host.session();
    Loop loop = session.sceneState().clock().loop();
    boolean film = Film.isMoving(output) || frames != null;
    double restOfTake =
        Math.min(Limits.SECONDS, session.sceneState().scene().takeEnd() - host.start());
    if (film ? !timeGiven : session.sceneState().scene().time == null) {
      LoopStart.start(host);
    }
    double seconds =
        duration != null
            ? seconds(duration)
            : restOfTake > 0
                ? restOfTake
                : loop.isOn()
                    ? loop.seconds()
                    : session
                        .sceneState()
                        .soundFile()
                        .map(sound -> sound.seconds - host.start())
                        .filter(rest -> rest > 0)
                        .orElse(SceneClock.USUAL_FILM);
    // A take's drives have followed the window's own phase, and go on doing so.
    if (film && restOfTake <= 0) {
      session.sceneState().clock().film(host.start(), seconds);
    }
    return seconds;
  }

  Span span(Path output, double usual) {
    double seconds = duration == null ? usual : seconds(duration);
    int count = (int) Math.max(1, Math.round(seconds * rate()));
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

    if (!moving && span.last() > span.first()) {
      throw new BadInput(
          output
              + " holds one frame; for more, name a sequence such as out/####.png, a .gif or an .mp4");
    }
    return span;
  }

  void announce(Path output, Span span) {
    if (span.last() > 0 && isWhole() && output.toString().matches("(?is).*\\.(png|svg)")) {
      int count = span.last() + 1;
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
  }
}
