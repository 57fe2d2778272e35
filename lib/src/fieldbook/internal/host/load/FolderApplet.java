package fieldbook.internal.host.load;

import fieldbook.internal.host.compile.Sketch;
import java.io.File;
import java.nio.file.InvalidPathException;
import processing.core.PApplet;

/** A PApplet that finds its files as {@link SketchFiles} says. */
public abstract class FolderApplet extends PApplet {
  private final SketchFiles files;

  protected FolderApplet(Sketch sketch) {
    files = new SketchFiles(sketch);
  }

  @Override
  public String sketchPath(String where) {
    try {
      return where.isEmpty() || where.endsWith("/")
          ? files.path(where) + File.separator
          : files.path(where).toString();
    } catch (InvalidPathException e) {
      return super.sketchPath(where); // An address, perhaps, which Processing tries as a file too.
    }
  }

  @Override
  public File dataFile(String where) {
    try {
      return files.data(where).toFile();
    } catch (InvalidPathException e) {
      return super.dataFile(where);
    }
  }
}
