package fieldbook.host.compile;

import fieldbook.base.Internal;
import fieldbook.base.Words;
import fieldbook.io.Assets;
import fieldbook.io.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The sketches that can be called by name: those in sketches/ here, then the bundled ones. */
@Internal
public final class Sketchbook {
  private Sketchbook() {}

  public static List<Sketch> all() {
    Map<String, Sketch> byName = new TreeMap<>();
    Stream.of(Folders.here(), Folders.home())
        .flatMap(root -> in(root).stream())
        .forEach(sketch -> byName.putIfAbsent(Words.key(sketch.name()), sketch));
    return List.copyOf(byName.values());
  }

  /** The sketches of the manual's gallery, in its order. */
  public static List<Sketch> bundled() {
    String gallery;
    try {
      gallery = Assets.text(Folders.home().resolve("docs/gallery.md"));
    } catch (IOException e) {
      return in(Folders.home());
    }
    ToIntFunction<Sketch> place =
        sketch -> gallery.indexOf("/sketches/" + sketch.main().getFileName() + ")");
    return in(Folders.home()).stream()
        .filter(sketch -> place.applyAsInt(sketch) >= 0)
        .sorted(Comparator.comparingInt(place))
        .toList();
  }

  /** The sketches in a folder's sketches/. */
  public static List<Sketch> in(Path root) {
    return Folders.list(root.resolve("sketches")).stream()
        .flatMap(path -> Sketch.at(path).stream())
        .distinct()
        .toList();
  }

  /** Only ever matches a name, so a scene cannot make it open a path. */
  public static Sketch named(String name) {
    List<Sketch> all = all();
    List<String> names = all.stream().map(Sketch::name).toList();
    return all.get(names.indexOf(Words.pick("sketch", name, names)));
  }
}
