package fieldbook.internal.engine.files;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/** Other programs on the user's machine. */
public final class Programs {
  public static final String GET_FFMPEG =
      "Install it with 'sudo apt install ffmpeg', 'brew install ffmpeg' or 'winget install ffmpeg'.";

  private Programs() {}

  /** Looks a program up on the PATH. */
  public static Optional<Path> find(String name) {
    return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(new File(folder, name), new File(folder, name + ".exe")))
        .filter(file -> file.isFile() && file.canExecute())
        .map(File::toPath)
        .findFirst();
  }
}
