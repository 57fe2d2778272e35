package fieldbook.internal.teaching.confine;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Build;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;

/**
 * What a hand-in calls, once it has been admitted, with each file that it names. It gets back a
 * whole path in its scratch folder, and uses that. That folder holds no links, and none can be
 * made.
 */
public final class FileGuard {
  private static final Pattern ADDRESS =
      Pattern.compile("(?is)\\s*((https?|ftp|file|jar|jrt|mailto|url):|\\w{2,}://).*");

  /** Windows takes these for devices, or drops their last character, in any folder. */
  private static final Pattern ODD_ON_WINDOWS =
      Pattern.compile("(?is)(con|conin\\$|conout\\$|prn|aux|nul|com.|lpt.) *(\\..*)?|.*[. ]");

  /** Calls that a sketch makes on each entry of a folder, and that change none of them. */
  private static final Pattern LOOKING =
      Pattern.compile("Files?\\.(is|exists|length|size|list|lastModified|can|getCanonical).*");

  private static final Set<String> RENDERERS =
      Set.of(PConstants.JAVA2D, PConstants.P2D, PConstants.P3D, PConstants.SVG, PConstants.PDF);

  private static final AtomicReference<@Nullable String> FIRST_REFUSAL = new AtomicReference<>();
  private static volatile @Nullable Build confined;

  /** An Error, so that a catch of Exception does not swallow it. Catching it changes no verdict. */
  private static final class Stop extends Error {
    private static final long serialVersionUID = 1;

    Stop(String message) {
      super(message);
    }
  }

  private FileGuard() {}

  /** From now on, the scratch folder is this sketch's folder. */
  public static void confine(Build build) {
    confined = build;
    FIRST_REFUSAL.set(null);
  }

  /** The first thing that the sketch was stopped from doing, on any thread, with its line. */
  public static Optional<String> refusal() {
    return Optional.ofNullable(FIRST_REFUSAL.get());
  }

  static String notAllowed(String what) {
    return what + " is not allowed in a hand-in";
  }

  @SuppressWarnings("DoNotCallSuggester") // Only admitted code calls it.
  public static void refuse(String what) {
    throw stop(notAllowed(what));
  }

  private static Stop stop(String reason) {
    Build build = Objects.requireNonNull(confined);
    Stop stop = new Stop(reason);
    String place =
        Arrays.stream(stop.getStackTrace())
            .filter(frame -> build.classes().containsKey(frame.getClassName()))
            .map(frame -> build.problem(frame.getFileName(), frame.getLineNumber(), "").place())
            .findFirst()
            .orElse(build.sources().get(0).name());
    FIRST_REFUSAL.compareAndSet(null, place + ": " + reason);
    return stop;
  }

  private static Path scratch() {
    return Objects.requireNonNull(confined).sketch().folder();
  }

  private static Path inside(Path start, String name, String call) {
    Path scratch = scratch();
    try {
      Path path = start.resolve(name).normalize();
      if (!path.startsWith(scratch) && path.startsWith(Folders.here())) {
        // The sketch has asked Java for the current folder, which it takes to be its own.
        path = scratch.resolve(Folders.here().relativize(path)).normalize();
      }
      if (path.startsWith(scratch) && !ADDRESS.matcher(name).matches() && !isDevice(path)) {
        if (!LOOKING.matcher(call).matches() && isInCodeFolder(path)) {
          throw stop(notAllowed(call + " in the code folder"));
        }
        return path;
      }
    } catch (InvalidPathException e) {
      // It is no file's name, so it is not in the folder.
    }
    throw stop(call + " reaches outside the sketch's folder, to '" + name + "'");
  }

  /**
   * A jar that was put there would be loaded unchecked. The file system is asked, since it may take
   * several spellings for one name.
   */
  private static boolean isInCodeFolder(Path path) {
    Path top = scratch().resolve(scratch().relativize(path).getName(0));
    try {
      return Files.isSameFile(top, JarStripper.folder(Objects.requireNonNull(confined).sketch()));
    } catch (IOException e) {
      return Files.exists(top);
    }
  }

  private static boolean isDevice(Path path) {
    for (Path part : scratch().relativize(path)) {
      if (File.separatorChar == '\\' && ODD_ON_WINDOWS.matcher(part.toString()).matches()) {
        return true;
      }
    }
    return false;
  }

  public static @Nullable String file(@Nullable String name, String call) {
    return name == null ? null : inside(scratch(), name, call).toString();
  }

  public static @Nullable File file(@Nullable File file, String call) {
    return file == null ? null : inside(scratch(), file.getPath(), call).toFile();
  }

  public static @Nullable Path file(@Nullable Path path, String call) {
    return path == null ? null : inside(scratch(), path.toString(), call);
  }

  /** Processing looks in the data folder first, and then beside the sketch. */
  public static @Nullable String data(@Nullable String name, String call) {
    if (name == null) {
      return null;
    }
    Path inData = inside(scratch().resolve("data"), name, call);
    return Files.exists(inData) || name.contains("..") ? inData.toString() : file(name, call);
  }

  /** A shader is looked for in several folders, so its name may lead out of none of them. */
  public static @Nullable String shader(@Nullable String name, String call) {
    String found = data(name, call);
    boolean plain = name != null && name.matches("[^/\\\\:]*") && !name.equals("..");
    return plain ? name : found;
  }

  /** Processing would make an object of whatever class it is given. */
  public static @Nullable String renderer(@Nullable String name, String call) {
    if (name != null && !RENDERERS.contains(name)) {
      throw stop(notAllowed(call + " with the renderer " + Words.quote(name)));
    }
    return name;
  }
}
