package fieldbook.internal.engine.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Where things are: the user's own where they stand, and Fieldbook's in its home. */
public final class Folders {
  private Folders() {}

  /** The current directory. */
  public static Path here() {
    return Path.of("").toAbsolutePath();
  }

  /** The folder that holds the launcher, the bundled sketches and their data. */
  public static Path home() {
    return Path.of(System.getProperty("fieldbook.home", "")).toAbsolutePath().normalize();
  }

  /** What a folder holds, by name and without hidden files; nothing if it cannot be read. */
  public static List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !entry.getFileName().toString().startsWith("."))
          .sorted()
          .toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  /** The folder that holds a file. */
  public static Path of(Path file) {
    return Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
  }

  /** A path as short as it can be put, for a message. */
  public static String brief(Path file) {
    Path whole = file.toAbsolutePath().normalize();
    return (whole.startsWith(here()) && !whole.equals(here()) ? here().relativize(whole) : whole)
        .toString();
  }
}
