package fieldbook.internal.engine.files;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The folder, named by the launcher, for what only makes a start quicker. It may be deleted at any
 * time.
 */
public final class Cache {
  private Cache() {}

  public static Optional<Path> folder() {
    return Optional.ofNullable(System.getProperty("fieldbook.cache")).map(Path::of);
  }

  /**
   * Words that change whenever this Java, Fieldbook, a library or one of these other files does.
   */
  public static String stamp(List<Path> others) {
    return Stream.concat(
            Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new),
            others.stream().map(Path::toFile))
        .map(file -> file + " " + file.length() + " " + file.lastModified())
        .collect(
            Collectors.joining(
                "\n", System.getProperty("java.home") + " " + Runtime.version() + "\n", ""));
  }
}
