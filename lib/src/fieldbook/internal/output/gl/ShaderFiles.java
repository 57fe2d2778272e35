package fieldbook.internal.output.gl;

import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.ScratchFolder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a window's shaders are read from: their files, or what an editor has typed in their place.
 */
public final class ShaderFiles {
  private final Supplier<List<Path>> folders;
  private final Map<List<Object>, Optional<Path>> found = new ConcurrentHashMap<>();

  /** Processing loads a shader only from a file, so typed text goes into a temporary one. */
  private final Map<Path, Path> standIns = new ConcurrentHashMap<>();

  private Map<Path, String> typed = Map.of();
  private @Nullable ScratchFolder scratch;

  public ShaderFiles(Supplier<List<Path>> folders) {
    this.folders = folders;
  }

  /** The first file of a name in the sketch's folders. */
  public Optional<Path> find(String name) {
    List<Path> now = folders.get();
    List<Object> key = List.of(now, name);
    Optional<Path> file = found.getOrDefault(key, Optional.empty());
    if (!found.containsKey(key)) {
      file =
          now.stream().map(folder -> folder.resolve(name)).filter(Files::isRegularFile).findFirst();
      // One that is nowhere is looked for again, since the user is about to write it.
      if (file.isPresent() || Assets.exists("shaders/" + name)) {
        found.put(key, file);
      }
    }
    return file;
  }

  /** The file to read for one of the sketch's. It has the same name. */
  public Path current(Path file) {
    return standIns.getOrDefault(file, file);
  }

  /** Has these texts stand for their files, and no others. Returns the files that this changes. */
  public synchronized List<Path> type(Map<Path, String> texts) {
    List<Path> changed =
        Stream.concat(typed.keySet().stream(), texts.keySet().stream())
            .distinct()
            .filter(file -> !Objects.equals(typed.get(file), texts.get(file)))
            .toList();
    typed = Map.copyOf(texts);
    for (Path file : changed) {
      String text = texts.get(file);
      if (text == null) {
        standIns.remove(file);
      } else {
        Path standIn =
            scratch().resolve(Integer.toHexString(file.hashCode())).resolve(file.getFileName());
        AtomicFile.write(standIn, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
        standIns.put(file, standIn);
      }
    }
    return changed;
  }

  /** It goes when Fieldbook ends. */
  private Path scratch() {
    scratch = scratch != null ? scratch : new ScratchFolder();
    return scratch.folder;
  }
}
