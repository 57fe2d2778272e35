package fieldbook.internal.stage.run;

import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.output.files.Presets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where and how a sketch runs. Only a lesson that turns to another sketch changes it.
 *
 * @param folder the sketch's own folder
 * @param builtin whether to use the built-in camera and panel even where the libraries are present
 */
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

  public RunOptions of(String otherSketch, Path otherFolder) {
    return new RunOptions(otherSketch, otherFolder, workers, mode, builtin, projector);
  }

  /** The folders whose data/ is searched, in order. */
  public List<Path> roots() {
    return List.of(Folders.here(), folder, Folders.home());
  }

  /**
   * Where the user's own files go. Without a host, as in the Processing IDE, that is the sketch's
   * folder.
   */
  public Path ownFolder() {
    return System.getProperty("fieldbook.home") == null ? folder : Folders.here();
  }

  public Presets presets() {
    return new Presets(sketch, roots());
  }

  public List<Path> shaderFolders() {
    return Stream.concat(
            Stream.of(folder.resolve("data")),
            roots().stream().map(root -> root.resolve("data/shaders")))
        .toList();
  }
}
