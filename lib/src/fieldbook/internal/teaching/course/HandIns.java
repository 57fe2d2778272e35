package fieldbook.internal.teaching.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Sketch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds students' sketches in what a course platform hands over: files, folders and zips of them.
 */
final class HandIns {
  /**
   * One student's work.
   *
   * @param name its path, as the teacher gave it
   * @param sketch null if it is none, and then {@code verdict} and {@code fault} say why
   */
  record HandIn(String name, @Nullable Sketch sketch, Verdict.Kind verdict, String fault) {
    HandIn(String name, @Nullable Sketch sketch, String fault) {
      this(name, sketch, Verdict.Kind.DOES_NOT_COMPILE, fault);
    }
  }

  private static final int DEEPEST = 12;
  private static final Pattern WHOLE =
      Pattern.compile("\\bvoid\\s+(setup|draw)\\s*\\(\\s*\\)|\\bextends\\s+PApplet\\b");

  /** Notepad and mail programs add ".txt" to a name, as in Flow.pde.txt or Flow.pde (1).txt. */
  private static final Pattern SAVED_AS_TEXT =
      Pattern.compile("(?is)(.+\\.(?:pde|java))\\b.*\\.txt");

  /** Windows and Processing leave these in folders by themselves. */
  private static final Pattern NOT_HANDED_IN =
      Pattern.compile("(?i)Thumbs\\.db|desktop\\.ini|sketch\\.properties");

  private final List<String> exercises;
  private final Path scratch;
  private final List<HandIn> found = new ArrayList<>();
  private int scratchFolders;

  /** What unpacks each zip that is being looked through, the innermost first. */
  private final Deque<Unzipper> zips = new ArrayDeque<>();

  HandIns(List<String> exercises, Path scratch) {
    this.exercises = exercises;
    this.scratch = scratch;
  }

  List<HandIn> in(List<String> given) {
    for (String name : given) {
      if (!Files.exists(Path.of(name))) {
        throw new BadInput("there is no file or folder " + name);
      }
    }
    for (String name : given) {
      if (Unzipper.isMacDebris(name.replace('\\', '/'))) {
        continue;
      }
      int before = found.size();
      add(Path.of(name).toAbsolutePath().normalize(), name, 0);
      if (found.size() == before) {
        found.add(new HandIn(name, null, "it holds no .java or .pde file"));
      }
    }
    return found;
  }

  /** Whether a name has another as a whole word, as ann_12345_Squares-1.java has Squares. */
  static boolean isNamed(String name, String exercise) {
    return Pattern.compile("(?iu)(?<!\\p{L})" + Pattern.quote(exercise) + "(?!\\p{L})")
        .matcher(name)
        .find();
  }

  private boolean isNamed(Path file) {
    return exercises.stream()
        .anyMatch(exercise -> isNamed(String.valueOf(file.getFileName()), exercise));
  }

  private void add(Path path, String name, int depth) {
    if (depth > DEEPEST) {
      found.add(new HandIn(name, null, "it lies more than " + DEEPEST + " folders or zips deep"));
    } else if (depth > 0 && !isPlain(path)) {
      found.add(linked(name, "it"));
    } else if (Files.isDirectory(path)) {
      addFolder(path, name, depth);
    } else if (AtomicFile.extension(path).equals("zip")) {
      addZip(path, name, depth);
    } else if (isSource(path)) {
      // A .pde that is named by itself stands for its whole sketch, as it does everywhere.
      boolean tabs =
          depth == 0
              && mains(Folders.of(path)).equals(List.of(path))
              && (stem(path).equals(String.valueOf(Folders.of(path).getFileName()))
                  || Sketch.at(path).filter(Sketch::tabs).isPresent());
      addSketch(name, path, tabs, depth == 0);
    } else {
      String extension = AtomicFile.extension(path);
      String kind =
          extension.isEmpty() ? "not a sketch" : "a ." + extension + " file, not a sketch";
      found.add(new HandIn(name, null, "it is " + kind + "; ask for the .pde or .java file"));
    }
  }

  /** The name that a source file had before it was saved as text. */
  private static Path trueName(Path file) {
    Matcher text = SAVED_AS_TEXT.matcher(String.valueOf(file.getFileName()));
    return text.matches() ? file.resolveSibling(text.group(1)) : file;
  }

  private static boolean isSource(Path file) {
    return Files.isRegularFile(file) && AtomicFile.extension(trueName(file)).matches("pde|java");
  }

  private static String stem(Path file) {
    return AtomicFile.stem(trueName(file));
  }

  /** A link could stand for the model answer, or for any other of the teacher's files. */
  private static boolean isPlain(Path path) {
    try {
      BasicFileAttributes kind =
          Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      return !kind.isSymbolicLink() && !kind.isOther();
    } catch (IOException e) {
      return true; // Whoever reads it says why that fails.
    }
  }

  private static HandIn linked(String name, String what) {
    return new HandIn(
        name, null, Verdict.Kind.FORBIDDEN, what + " is a link, which is not allowed in a hand-in");
  }

  /** The first link at or under a path. */
  private static Stream<Path> links(Path path) {
    return isPlain(path)
        ? Folders.list(path).stream().flatMap(HandIns::links).limit(1)
        : Stream.of(path);
  }

  /** A main file that the teacher has {@code named} may be a link of the teacher's own. */
  private void addSketch(String name, Path main, boolean tabs, boolean named) {
    Sketch sketch = new Sketch(main, tabs);
    List<Path> sources =
        Stream.concat(
                Stream.of(main),
                Folders.list(sketch.folder()).stream().filter(file -> tabs && isSource(file)))
            .distinct()
            .toList();
    List<Path> folders =
        Stream.of("data", "code")
            .filter(any -> sketch.tabs())
            .map(sketch.folder()::resolve)
            .toList();
    Optional<Path> link =
        Stream.concat(sources.stream().skip(named ? 1 : 0), folders.stream())
            .flatMap(HandIns::links)
            .findFirst();
    if (link.isPresent()) {
      found.add(linked(name, sketch.folder().relativize(link.get()).toString()));
    } else if (folders.stream().mapToLong(Quotas::size).sum() > Quotas.MOST_BYTES) {
      found.add(
          new HandIn(
              name, null, "its data is past the limit of " + (Quotas.MOST_BYTES >> 20) + " MB"));
    } else if (sources.stream().allMatch(Sketch::isSource)) {
      found.add(new HandIn(name, sketch, ""));
    } else {
      found.add(new HandIn(name, withTrueNames(sketch, sources), ""));
    }
  }

  /** A copy of a sketch. Where a file is there under both names, the true one counts. */
  private Sketch withTrueNames(Sketch sketch, List<Path> sources) {
    Path folder = scratch.resolve("renamed " + scratchFolders++);
    for (Path file : sources) {
      if (Sketch.isSource(file) || !sources.contains(trueName(file))) {
        FileTrees.copy(file, folder.resolve(trueName(file).getFileName()));
      }
    }
    Starter.copyData(sketch, folder);
    return new Sketch(folder.resolve(trueName(sketch.main()).getFileName()), sketch.tabs());
  }

  /** The sources in a folder that are sketches in their own right, and no mere tabs. */
  private List<Path> mains(Path folder) {
    List<Path> sources = Folders.list(folder).stream().filter(HandIns::isSource).toList();
    List<Path> mains = sources.stream().filter(file -> isNamed(file) || isWhole(file)).toList();
    Path own =
        sources.stream()
            .filter(file -> stem(file).equals(String.valueOf(folder.getFileName())))
            .findFirst()
            .orElse(null);
    // Beside its folder's own .pde, a tab may well have a draw(), in a class.
    return own != null
            && Sketch.isPde(trueName(own))
            && sources.stream().noneMatch(file -> !file.equals(own) && isNamed(file))
        ? List.of(own)
        : mains;
  }

  private static boolean isWhole(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return WHOLE.matcher(new String(in.readNBytes(1 << 20), UTF_8)).find();
    } catch (IOException e) {
      return true; // So that it gets a row, which says why it cannot be read.
    }
  }

  private void addFolder(Path folder, String name, int depth) {
    List<Path> mains = mains(folder);
    String stem = mains.size() == 1 ? stem(mains.get(0)) : "";
    // A file that the platform has renamed lies among other students', in no sketch's folder.
    boolean isSketch =
        stem.equals(String.valueOf(folder.getFileName()))
            || Words.find(stem, exercises).isPresent();
    String start = name.replaceFirst("[/\\\\]+$", "") + "/";
    List<Path> entries =
        Folders.list(folder).stream()
            .filter(entry -> !Unzipper.isMacDebris(String.valueOf(entry.getFileName())))
            .filter(entry -> !NOT_HANDED_IN.matcher(String.valueOf(entry.getFileName())).matches())
            .toList();
    if (isSketch) {
      boolean alone =
          entries.stream().filter(HandIns::isSource).count() == 1
              && !stem.equals(String.valueOf(folder.getFileName()));
      addSketch(alone ? start + mains.get(0).getFileName() : name, mains.get(0), true, false);
    }
    for (Path entry : entries) {
      boolean part =
          Files.isDirectory(entry)
              ? String.valueOf(entry.getFileName()).matches("data|code|out")
              : isSource(entry);
      if (!(isSketch && part)) {
        add(entry, start + entry.getFileName(), depth + 1);
      }
    }
  }

  private void addZip(Path file, String name, int depth) {
    Path folder = scratch.resolve("zip " + scratchFolders++);
    int before = found.size();
    String fault = "it holds no .java or .pde file";
    // The outermost may be a whole class's. Zips within a student's zip share that one's limits.
    Unzipper unzipper = zips.size() < 2 ? new Unzipper() : zips.getFirst();
    zips.push(unzipper);
    try {
      unzipper.unzip(file, folder);
      add(folder, name, depth + 1);
    } catch (IOException | IllegalArgumentException e) {
      fault = "the zip cannot be read: " + e.getMessage();
    } finally {
      zips.pop();
    }
    if (found.size() == before) {
      found.add(new HandIn(name, null, fault));
    }
  }
}
