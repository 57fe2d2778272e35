package fieldbook.internal.output.files;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A sketch's presets: scenes in data/presets/SKETCH/ under any of some folders. */
public final class Presets {
  private static final Pattern NAME =
      Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _-]{0,59}");

  private final List<Path> folders;

  /** A preset under an earlier root hides a later one of that name. New ones go under the first. */
  public Presets(String sketch, List<Path> roots) {
    folders =
        roots.stream()
            .map(root -> root.resolve("data").resolve("presets").resolve(sketch))
            .toList();
  }

  private Map<String, Path> files() {
    Map<String, Path> files =
        new TreeMap<>(
            Comparator.comparing((String name) -> !Words.key(name).equals("classic"))
                .thenComparing(Words::key));
    folders.stream()
        .flatMap(folder -> Folders.list(folder).stream())
        .filter(file -> AtomicFile.extension(file).equals("json"))
        .forEach(file -> files.putIfAbsent(AtomicFile.stem(file), file));
    return files;
  }

  /** Classic first, then by name: the order of the number keys. */
  public List<String> names() {
    return List.copyOf(files().keySet());
  }

  public Path file(String name) {
    Map<String, Path> files = files();
    return Objects.requireNonNull(files.get(Words.pick("preset", name, files.keySet())));
  }

  /** Where a preset of this name is saved. */
  public Path target(String name) {
    if (!NAME.matcher(name).matches()) {
      throw new BadInput(
          "a preset's name is up to 60 letters, digits, spaces and dashes, not "
              + Words.quote(name));
    }
    try {
      return folders.get(0).resolve(Words.find(name, names()).orElse(name) + ".json");
    } catch (InvalidPathException e) {
      throw new BadInput(
          "this system's locale cannot spell " + Words.quote(name) + " as a file name", e);
    }
  }
}
