package fieldbook.internal.host.load;

import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Sketch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Where Processing's own calls find and put a sketch's files. A sketch with a folder of its own has
 * them there. A lone file has them beside it if they are there, and else in the current directory.
 */
public record SketchFiles(Sketch sketch) {
  /** For sketchPath(), and so for saving. */
  public Path path(String name) {
    Path beside = sketch.folder().resolve(name);
    if (sketch.tabs() || Files.exists(beside)) {
      return beside;
    }
    Path here = Folders.here().resolve(name);
    return Files.exists(here) || sketch.folder().endsWith("sketches") ? here : beside;
  }

  /** For dataPath(), and so for loading. */
  public Path data(String name) {
    Path own = sketch.folder().resolve("data").resolve(name);
    if (sketch.tabs()
        || Files.exists(own)
        || (!name.isEmpty() && Files.exists(sketch.folder().resolve(name)))) {
      return own;
    }
    return Stream.of(Folders.here(), Folders.home())
        .flatMap(root -> Stream.of("data", "data/shaders", "data/images").map(root::resolve))
        .map(folder -> folder.resolve(name))
        .filter(
            file ->
                Files.exists(file) && (!Files.isDirectory(file) || file.startsWith(Folders.here())))
        .findFirst()
        .orElse(
            sketch.folder().endsWith("sketches")
                ? Folders.here().resolve("data").resolve(name)
                : own);
  }
}
