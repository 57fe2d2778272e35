package fieldbook.internal.output.gl;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.FileStamp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A shader's source: the sketch's own file of its name, or else the library's. */
final class ShaderText {
  private final String name;
  private final ShaderFiles files;
  private String text = "";
  private @Nullable List<Object> stamp;
  private long version;

  ShaderText(String name, ShaderFiles files) {
    this.name = name;
    this.files = files;
    if (files.find(name).isEmpty() && !Assets.exists("shaders/" + name)) {
      throw new IllegalArgumentException(
          "there is no shader " + Words.quote(name) + " in the sketch's data folder");
    }
  }

  /** A number that starts at 1, and goes up whenever the text has changed. */
  long version() {
    Optional<Path> file = files.find(name).map(files::current);
    List<Object> now = FileStamp.of(file.stream().toList());
    if (!now.equals(stamp) && (file.isPresent() || Assets.exists("shaders/" + name))) {
      stamp = now;
      try {
        text = file.isPresent() ? Assets.text(file.get()) : Assets.text("shaders/" + name);
        version++;
      } catch (IOException e) {
        // An editor that saves by renaming leaves a moment with no file. The last text serves.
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
