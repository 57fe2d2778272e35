package fieldbook.internal.teaching.confine;

import fieldbook.internal.engine.files.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The system's own sandbox, where it has one that works: bubblewrap on Linux, and sandbox-exec on
 * macOS. It is a second wall behind {@link Admission}.
 */
public final class SystemSandbox {
  /** With this property false, no system sandbox is used, as on Windows. */
  public static final String WANTED = "fieldbook.systemSandbox";

  /** What Java, fonts and OpenGL need of a Linux system. */
  private static final List<String> SYSTEM =
      List.of(
          "/usr",
          "/bin",
          "/lib",
          "/lib32",
          "/lib64",
          "/etc",
          "/sys",
          "/nix/store",
          "/run/opengl-driver",
          "/var/cache/fontconfig",
          "/tmp/.X11-unix");

  private static final List<String> IN_HOME =
      List.of(
          ".fonts",
          ".local/share/fonts",
          ".java/fonts",
          ".cache/fontconfig",
          ".Xauthority",
          "Library/Fonts");

  private static final int TRIAL_SECONDS = 30;

  private final List<Path> readable;
  private Optional<Path> program;

  /** {@code trial} is a command that must succeed in it, with {@code folder} to write in. */
  public SystemSandbox(List<Path> needed, List<String> trial, Path folder) {
    Path home = Path.of(System.getProperty("user.home"));
    readable =
        Stream.of(
                needed.stream(),
                IN_HOME.stream().map(home::resolve),
                Stream.ofNullable(System.getenv("XAUTHORITY")).map(Path::of))
            .flatMap(paths -> paths)
            .filter(Files::exists)
            .map(Path::toAbsolutePath)
            .toList();
    program =
        Programs.find("bwrap")
            .or(() -> Programs.find("sandbox-exec"))
            .filter(any -> !System.getProperty(WANTED, "").equals("false"));
    // Some systems have the program, but do not let users make the namespaces that it needs.
    if (program.isPresent() && !succeeds(around(trial, folder, folder))) {
      program = Optional.empty();
    }
  }

  private static boolean succeeds(List<String> command) {
    try {
      Process process =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      boolean fine = process.waitFor(TRIAL_SECONDS, TimeUnit.SECONDS) && process.exitValue() == 0;
      process.destroyForcibly();
      return fine;
    } catch (IOException e) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  public boolean isThere() {
    return program.isPresent();
  }

  /** A command that runs another so that it can write only in a folder. */
  public List<String> around(List<String> command, Path folder, Path workingFolder) {
    List<String> whole = new ArrayList<>();
    program.ifPresent(
        path -> {
          whole.add(path.toString());
          whole.addAll(
              path.endsWith("bwrap") ? bubblewrap(folder, workingFolder) : seatbelt(folder));
        });
    whole.addAll(command);
    return whole;
  }

  /** It starts from an empty file system, and has no network and no other processes. */
  private List<String> bubblewrap(Path folder, Path workingFolder) {
    List<String> options =
        new ArrayList<>(List.of("--unshare-all", "--new-session", "--cap-drop", "ALL"));
    if (System.getenv().getOrDefault("DISPLAY", "").matches("(?!unix:)[^:/]+:.*")) {
      options.add("--share-net"); // The display is reached over the network, as under ssh -X.
    }
    Collections.addAll(options, "--proc", "/proc", "--dev", "/dev");
    Collections.addAll(options, "--dev-bind-try", "/dev/dri", "/dev/dri");
    Stream.concat(SYSTEM.stream(), readable.stream().map(Path::toString))
        .forEach(path -> Collections.addAll(options, "--ro-bind-try", path, path));
    Collections.addAll(options, "--bind", folder.toString(), folder.toString());
    Collections.addAll(options, "--chdir", workingFolder.toString(), "--");
    return options;
  }

  /** Of two rules that fit, the later holds. Paths are parameters, so none needs quoting. */
  private List<String> seatbelt(Path folder) {
    List<String> options = new ArrayList<>(List.of("-D", "OWN=" + real(folder)));
    StringBuilder profile =
        new StringBuilder(
            """
            (version 1) (allow default) (deny network*) (deny process-fork) (deny file-write*)
            (deny file-read-data (subpath "/Users") (subpath "/Volumes") (subpath "/private/tmp")
              (subpath "/private/var/folders"))
            (allow file-read-data file-write* (subpath (param "OWN")) (subpath "/dev"))
            """);
    for (int i = 0; i < readable.size(); i++) {
      Collections.addAll(options, "-D", "READ" + i + "=" + real(readable.get(i)));
      profile.append("(allow file-read-data (subpath (param \"READ").append(i).append("\")))\n");
    }
    Collections.addAll(options, "-p", profile.toString());
    return options;
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return path;
    }
  }
}
