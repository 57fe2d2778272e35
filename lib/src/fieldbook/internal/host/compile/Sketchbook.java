package fieldbook.internal.host.compile;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * The sketches that can be called by name: those in sketches/ here, then the bundled ones, then the
 * algorithms.
 */
public final class Sketchbook {
  private Sketchbook() {}

  public static List<Sketch> all() {
    Map<String, Sketch> byName = new TreeMap<>();
    Stream.of(in(Folders.here()), in(Folders.home()), algorithms())
        .flatMap(List::stream)
        .forEach(sketch -> byName.putIfAbsent(Words.key(sketch.name()), sketch));
    return List.copyOf(byName.values());
  }

  /** The effects of the manual's gallery, in its order. */
  public static List<Sketch> bundled() {
    return inGallery(in(Folders.home()));
  }

  /** The plain sketches that write out an algorithm, in the gallery's order. */
  public static List<Sketch> algorithms() {
    return inGallery(inFolder(Folders.home().resolve("sketches/algorithms")));
  }

  private static List<Sketch> inGallery(List<Sketch> sketches) {
    String gallery;
    try {
      gallery = Assets.text(Folders.home().resolve("docs/gallery.md"));
    } catch (IOException e) {
      return sketches;
    }
    ToIntFunction<Sketch> place =
        sketch -> gallery.indexOf("/" + sketch.main().getFileName() + ")");
    return sketches.stream()
        .filter(sketch -> place.applyAsInt(sketch) >= 0)
        .sorted(Comparator.comparingInt(place))
        .toList();
  }

  /** The sketches in a folder's sketches/. */
  public static List<Sketch> in(Path root) {
    return inFolder(root.resolve("sketches"));
  }

  static List<Sketch> inFolder(Path folder) {
    Optional<Sketch> whole = Sketch.at(folder);
    Map<Path, Sketch> byMainFile = new LinkedHashMap<>();
    for (Path path : Folders.list(folder.toAbsolutePath().normalize())) {
      Optional<Sketch> found =
          Sketch.isSource(path) ? Optional.of(Sketch.ofSource(path, whole)) : Sketch.at(path);
      found.ifPresent(sketch -> byMainFile.putIfAbsent(sketch.main(), sketch));
    }
    return List.copyOf(byMainFile.values());
  }

  /** Only ever matches a name, so a scene cannot make it open a path. */
  public static Sketch named(String name) {
    List<Sketch> all = all();
    List<String> names = all.stream().map(Sketch::name).toList();
    return all.get(names.indexOf(Words.pick("sketch", name, names)));
  }
}
