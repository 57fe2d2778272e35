package fieldbook.internal.output.gl;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Assets;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A shader's source: the first file of its name in some folders, or else the library's own. */
final class ShaderText {
  private final String name;
  private final @Nullable File file;
  private String text = "";
  private long stamp;
  private long version;

  ShaderText(String name, List<Path> folders) {
    this.name = name;
    file =
        folders.stream()
            .map(folder -> folder.resolve(name).toFile())
            .filter(File::isFile)
            .findFirst()
            .orElse(null);
    if (file == null) {
      if (!Assets.exists("shaders/" + name)) {
        throw new IllegalArgumentException(
            "there is no shader " + Words.quote(name) + " in the sketch's data folder");
      }
      text = Assets.text("shaders/" + name);
    }
  }

  /** A number that goes up whenever the text has changed. */
  long version() {
    if (file != null && file.lastModified() + file.length() != stamp) {
      stamp = file.lastModified() + file.length();
      try {
        text = Assets.text(file.toPath());
        version++;
      } catch (IOException e) {
        // An editor that saves by renaming leaves a moment with no file. The last text serves.
        stamp = 0;
      }
    }
    return version;
  }

  String text() {
    return text;
  }

  String name() {
    return name;
  }
}
