package fieldbook.stage.run;

import fieldbook.base.Internal;
import fieldbook.base.Workers;
import fieldbook.io.Folders;
import fieldbook.io.Presets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where and how a sketch runs. None of it changes while it does.
 *
 * @param folder the sketch's own folder
 * @param builtin whether to use the built-in camera and panel even where the libraries are present
 */
@Internal
public record RunOptions(
    String sketch, Path folder, Workers workers, Mode mode, boolean builtin, boolean projector) {
  /** What becomes of what is drawn. */
  public enum Mode {
    WINDOW,
    /** Drawn for a file, with no panel, at times that the host sets. */
    OFFSCREEN,
    /** Not drawn at all. */
    BLIND
  }

  /** The folders whose data/ is searched, in order. */
  public List<Path> roots() {
    return List.of(Folders.here(), folder, Folders.home());
  }

  public Presets presets() {
    return new Presets(sketch, roots());
  }

  List<Path> shaderFolders() {
    return Stream.concat(
            Stream.of(folder.resolve("data")),
            roots().stream().map(root -> root.resolve("data/shaders")))
        .toList();
  }
}
