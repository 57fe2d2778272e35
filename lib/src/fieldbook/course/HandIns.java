package fieldbook.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.base.BadInput;
import fieldbook.base.Limits;
import fieldbook.base.Words;
import fieldbook.host.compile.Sketch;
import fieldbook.io.Folders;
import fieldbook.io.WholeFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Finds students' sketches in what a course platform hands over: files, folders and zips of them.
 */
final class HandIns {
  /**
   * One student's work.
   *
   * @param name its path, as the teacher gave it
   * @param sketch null if it is none, and then {@code fault} says why
   */
  record HandIn(String name, @Nullable Sketch sketch, String fault) {}

  private static final int DEEPEST = 12;
  private static final int MOST_ENTRIES = 20_000;
  private static final long MOST_BYTES = 500 << 20;
  private static final Pattern WHOLE =
      Pattern.compile("\\bvoid\\s+(setup|draw)\\s*\\(\\s*\\)|\\bextends\\s+PApplet\\b");

  /** The zip format's own, for names that are not marked as UTF-8. */
  private static final Charset ZIP_NAMES = Charset.forName("IBM437");

  private final List<String> exercises;
  private final Path scratch;
  private final Consumer<String> warn;
  private final List<HandIn> found = new ArrayList<>();
  private int unzipped;

  HandIns(List<String> exercises, Path scratch, Consumer<String> warn) {
    this.exercises = exercises;
    this.scratch = scratch;
    this.warn = warn;
  }

  List<HandIn> in(List<String> given) {
    for (String name : given) {
      if (!Files.exists(Path.of(name))) {
        throw new BadInput("there is no file or folder " + name);
      }
    }
    for (String name : given) {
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
      warn.accept(name + " is passed over: it lies more than " + DEEPEST + " folders or zips deep");
    } else if (Files.isDirectory(path)) {
      addFolder(path, name, depth);
    } else if (WholeFile.extension(path).equals("zip")) {
      addZip(path, name, depth);
    } else if (Sketch.isSource(path)) {
      // A .pde that is named by itself stands for its whole sketch, as it does everywhere.
      boolean tabs =
          depth == 0
              && mains(Folders.of(path)).equals(List.of(path))
              && Sketch.at(path).orElseThrow().tabs();
      found.add(new HandIn(name, new Sketch(path, tabs), ""));
    } else if (depth == 0 || (isNamed(path) && !WholeFile.extension(path).matches("class|csv"))) {
      found.add(new HandIn(name, null, "it is no .java or .pde file"));
    } else {
      warn.accept(name + " is passed over: it is no sketch");
    }
  }

  /** The sources in a folder that are sketches in their own right, and no mere tabs. */
  private List<Path> mains(Path folder) {
    List<Path> sources = Folders.list(folder).stream().filter(Sketch::isSource).toList();
    List<Path> mains = sources.stream().filter(file -> isNamed(file) || isWhole(file)).toList();
    Path own =
        sources.stream()
            .filter(file -> WholeFile.stem(file).equals(String.valueOf(folder.getFileName())))
            .findFirst()
            .orElse(null);
    // Beside its folder's own .pde, a tab may well have a draw(), in a class.
    return own != null
            && Sketch.isPde(own)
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
    String stem = mains.size() == 1 ? WholeFile.stem(mains.get(0)) : "";
    // A file that the platform has renamed lies among other students', in no sketch's folder.
    boolean isSketch =
        stem.equals(String.valueOf(folder.getFileName()))
            || Words.find(stem, exercises).isPresent();
    String start = name.replaceFirst("[/\\\\]+$", "") + "/";
    List<Path> entries =
        Folders.list(folder).stream().filter(entry -> !entry.endsWith("__MACOSX")).toList();
    if (isSketch) {
      boolean alone =
          entries.stream().filter(Sketch::isSource).count() == 1
              && !stem.equals(String.valueOf(folder.getFileName()));
      found.add(
          new HandIn(
              alone ? start + mains.get(0).getFileName() : name,
              new Sketch(mains.get(0), true),
              ""));
    }
    for (Path entry : entries) {
      boolean part =
          Files.isDirectory(entry)
              ? String.valueOf(entry.getFileName()).matches("data|code|out")
              : !WholeFile.extension(entry).equals("zip");
      if (!(isSketch && part)) {
        add(entry, start + entry.getFileName(), depth + 1);
      }
    }
  }

  private void addZip(Path file, String name, int depth) {
    Path folder = scratch.resolve("zip " + unzipped++);
    int before = found.size();
    String fault = "it holds no .java or .pde file";
    try {
      unzip(file, folder);
      add(folder, name, depth + 1);
    } catch (IOException | IllegalArgumentException e) {
      fault = "the zip cannot be read: " + e.getMessage();
    }
    if (found.size() == before) {
      found.add(new HandIn(name, null, fault));
    }
  }

  private static void unzip(Path file, Path folder) throws IOException {
    Files.createDirectories(folder);
    try (ZipFile zip = new ZipFile(file.toFile(), ZIP_NAMES)) {
      Limits.check("the number of its files", zip.size(), 0, MOST_ENTRIES);
      long room = MOST_BYTES;
      for (ZipEntry entry : zip.stream().toList()) {
        String name = entry.getName().replace('\\', '/');
        Path target = folder.resolve(name).normalize();
        if (!target.startsWith(folder)) {
          throw new IOException(Words.quote(name) + " would lie outside it");
        }
        room -= entry.getSize();
        if (room < 0) {
          throw new IOException(
              "it unpacks to more than the limit of " + (MOST_BYTES >> 20) + " MB");
        }
        if (!name.endsWith("/")) {
          Files.createDirectories(Folders.of(target));
          try (InputStream in = zip.getInputStream(entry);
              FileChannel out =
                  FileChannel.open(
                      target,
                      StandardOpenOption.CREATE,
                      StandardOpenOption.WRITE,
                      StandardOpenOption.TRUNCATE_EXISTING)) {
            out.transferFrom(Channels.newChannel(in), 0, entry.getSize());
          }
        }
      }
    }
  }
}
