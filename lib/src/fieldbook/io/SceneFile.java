package fieldbook.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.base.BadInput;
import fieldbook.base.Internal;
import fieldbook.base.Limits;
import fieldbook.param.Scene;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Scenes on disk: JSON files, and PNGs that carry one. */
@Internal
public final class SceneFile {
  /** The newest format that this release reads, and the one that it writes. */
  public static final int FORMAT = 1;

  private SceneFile() {}

  /** Reads a scene, telling {@code warn} of each key that it does not know. */
  public static Scene read(Path file, Consumer<String> warn) {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      byte[] json;
      if (Png.skipSignature(in)) {
        json = Png.readScene(in);
      } else if (WholeFile.extension(file).equals("png")) {
        throw new BadInput("it is not a PNG, whatever its name, and holds no scene");
      } else {
        json = in.readNBytes(Limits.SCENE_BYTES + 1);
      }
      return new SceneReader(Folders.of(file), text -> warn.accept(file + ": " + text))
          .read(Json.parse(json));
    } catch (IOException e) {
      throw new BadInput("cannot read the scene " + file + ": " + WholeFile.reason(e), e);
    } catch (BadInput e) {
      throw new BadInput(file + ": " + e.getMessage(), e);
    }
  }

  public static void write(Scene scene, Path file) {
    String text = SceneWriter.text(scene, Folders.of(file));
    WholeFile.write(file, out -> out.write(text.getBytes(UTF_8)));
  }
}
