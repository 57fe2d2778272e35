package fieldbook.internal.output.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.scene.settings.Scene;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/** Scenes on disk: JSON files, and PNGs that carry one. */
public final class SceneFile {
  /** The newest format that this release reads, and the one that it writes. */
  public static final int FORMAT = 3;

  private SceneFile() {}

  /** Reads a scene, telling {@code warn} of each key that it does not know. */
  public static Scene read(Path file, Consumer<String> warn) {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      byte[] json;
      if (Png.skipSignature(in)) {
        json = Png.readScene(in);
      } else if (AtomicFile.extension(file).equals("png")) {
        throw new BadInput("it is not a PNG, whatever its name, and holds no scene");
      } else {
        json = in.readNBytes(Limits.SCENE_BYTES + 1);
      }
      SceneReader reader =
          new SceneReader(Folders.of(file), text -> warn.accept(file + ": " + text));
      JsonNode root = Json.parse(json);
      Scene scene = reader.read(root);
      migrate(scene, SceneReader.format(root), reader);
      return scene;
    } catch (IOException e) {
      throw new BadInput("cannot read the scene " + file + ": " + AtomicFile.reason(e), e);
    } catch (BadInput e) {
      throw new BadInput(file + ": " + e.getMessage(), e);
    }
  }

  /**
   * What an older scene leaves out has the defaults of its day. The file format-N.json lists those
   * that changed after format N. Format 1 also has no studio light.
   */
  private static void migrate(Scene scene, long format, SceneReader reader) throws IOException {
    if (format == 1) {
      // A sketch with a finish of its own has the stage's under the second name.
      scene.implied.put(scene.valueOf("finish").isPresent() ? "light-finish" : "finish", "plain");
    }
    for (long old = format; old < FORMAT; old++) {
      implyDefaults(scene, "formats/format-" + old + ".json", reader);
    }
  }

  private static void implyDefaults(Scene scene, String table, SceneReader reader)
      throws IOException {
    JsonNode all = Json.parse(Assets.text(table).getBytes(UTF_8));
    Words.find(scene.sketch, all.propertyStream().map(Map.Entry::getKey).toList())
        .map(name -> reader.read(all.get(name)))
        .ifPresent(
            defaults -> {
              defaults.params.forEach(scene.implied::putIfAbsent);
              scene.camera = scene.camera != null ? scene.camera : defaults.camera;
            });
  }

  public static void write(Scene scene, Path file) {
    String text = SceneWriter.text(scene, Folders.of(file));
    AtomicFile.write(file, out -> out.write(text.getBytes(UTF_8)));
  }
}
