package fieldbook.internal.output.files;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.Loop;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.scene.settings.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes frames one at a time and keeps none. Closing it before {@link #finish} abandons it. */
public interface Film extends AutoCloseable {
  /**
   * A file of sound, the clock's time at the first frame, and the loop that the sound repeats with.
   */
  record Sound(Path file, double from, Loop loop) {}

  /** Adds a frame. Each has the size of the first; {@code scene} is asked for only if needed. */
  void add(int number, Picture frame, Supplier<Scene> scene);

  default void finish() {}

  /** Finishes with the frames that it has, even if Ctrl-C has reached its encoder too. */
  default void salvage() {
    finish();
  }

  @Override
  default void close() {}

  /** Whether the name asks for many frames: a GIF, a video, or PNGs with # for the digits. */
  static boolean isMoving(Path file) {
    return !List.of("png", "svg").contains(format(file))
        || file.getFileName().toString().contains("#");
  }

  /** Whether the name's # may as well be part of a title, as in "take #2.png" or "C# demo.png". */
  static boolean hasDoubtfulHash(Path file) {
    return format(file).equals("png") && AtomicFile.stem(file).matches("(.*[^#])?#[^#]+");
  }

  static String format(Path file) {
    return Words.pick(
        "picture format",
        AtomicFile.extension(file),
        List.of("png", "svg", "gif", "mp4", "webm", "mov"));
  }

  static Film open(Path file, double fps) {
    return open(file, fps, null);
  }

  /** Only a video carries the sound. */
  static Film open(Path file, double fps, @Nullable Sound sound) {
    return switch (format(file)) {
      case "gif" -> new Gif(file, fps);
      case "mp4", "webm", "mov" -> new Video(file, fps, sound);
      default -> {
        new AtomicFile(file).close(); // Refuses now what could not be written after the work.
        yield (number, frame, scene) -> Png.write(frame, scene.get(), numbered(file, number));
      }
    };
  }

  /** The name with its last run of # filled in. */
  static Path numbered(Path pattern, int number) {
    Matcher digits = Pattern.compile("#+(?=[^#]*$)").matcher(pattern.getFileName().toString());
    return pattern.resolveSibling(
        digits.replaceFirst(
            run -> String.format(Locale.ROOT, "%0" + run.group().length() + "d", number)));
  }
}
