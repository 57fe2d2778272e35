package fieldbook.internal.output.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.field.Ball;
import fieldbook.field.Shape;
import fieldbook.internal.engine.base.ColorText;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.settings.Change;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.param.View;
import java.io.File;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a scene as JSON that is pleasant to edit: one key, ball or stone to a line. */
final class SceneWriter {
  private SceneWriter() {}

  /** {@code folder} is where the text will lie, since the image's path starts from there. */
  static String text(Scene scene, Path folder) {
    StringJoiner lines = new StringJoiner(",\n", "{\n", "\n}\n");
    BiConsumer<String, String> put = (key, json) -> lines.add("  \"" + key + "\": " + json);
    put.accept("format", Json.text(SceneFile.FORMAT));
    put.accept("sketch", Json.text(scene.sketch));
    if (scene.seed != null) {
      put.accept("seed", Json.text(scene.seed));
    }
    if (scene.time != null) {
      put.accept("time", Json.text(Json.tidy(scene.time)));
    }
    if (scene.size != null) {
      put.accept("size", Json.text(List.of(scene.size.width(), scene.size.height())));
    }
    Map<String, Object> params = new LinkedHashMap<>(scene.params);
    params.replaceAll((name, value) -> Json.tidy(value));
    put.accept("params", Json.text(params));
    if (!scene.drives.isEmpty()) {
      put.accept("drives", Json.text(scene.drives));
    }
    if (scene.loop != null) {
      put.accept("loop", Json.text(Json.tidy(scene.loop)));
    }
    if (scene.filmStart != null && scene.filmSeconds != null) {
      put.accept(
          "film", Json.text(List.of(Json.tidy(scene.filmStart), Json.tidy(scene.filmSeconds))));
    }
    if (scene.audio != null) {
      put.accept("audio", Json.text(relative(scene.audio.toAbsolutePath().normalize(), folder)));
    }
    if (scene.balls != null) {
      put.accept("balls", list(scene.balls.stream().map(SceneWriter::ball)));
    }
    if (scene.camera != null) {
      put.accept("camera", Json.text(camera(scene.camera)));
    }
    if (scene.image != null) {
      put.accept("image", Json.text(relative(scene.image.toAbsolutePath().normalize(), folder)));
    }
    if (!scene.stones.isEmpty()) {
      put.accept("stones", list(scene.stones.stream()));
    }
    if (scene.pointer != null) {
      put.accept("pointer", Json.text(List.of(scene.pointer.x(), scene.pointer.y())));
    }
    if (!scene.effects.isEmpty()) {
      put.accept("effects", Json.text(scene.effects));
    }
    if (!scene.take.isEmpty()) {
      put.accept("take", list(scene.take.stream().map(SceneWriter::change)));
    }
    if (scene.checkpoint != null) {
      Map<String, Object> keys = new LinkedHashMap<>();
      keys.put("time", Json.tidy(scene.checkpoint.time()));
      keys.put("step", scene.checkpoint.step());
      keys.put("data", Base64.getEncoder().encodeToString(scene.checkpoint.bytes()));
      put.accept("checkpoint", Json.text(keys));
    }
    String text = lines.toString();
    // What could not be opened again is not written. A comma stands between any two values.
    if (text.getBytes(UTF_8).length > Limits.SCENE_BYTES
        || text.chars().filter(c -> c == ',').count() > Json.MOST_TOKENS / 2) {
      throw Json.tooLarge();
    }
    return text;
  }

  private static String list(Stream<?> items) {
    return items
        .map(item -> "\n    " + Json.text(item))
        .collect(Collectors.joining(",", "[", "\n  ]"));
  }

  private static Map<String, Object> change(Change change) {
    Map<String, Object> params = new LinkedHashMap<>(change.params);
    params.replaceAll((name, value) -> Json.tidy(value));
    Map<String, Object> edits = new LinkedHashMap<>();
    change.balls.forEach((name, edit) -> edits.put(name, edit(edit)));
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("time", Json.tidy(change.time));
    if (change.step != SceneClock.stepsBefore(change.time)) {
      keys.put("step", change.step);
    }
    keys.put("params", params);
    keys.put("drives", change.drives);
    keys.put("balls", edits);
    keys.values().removeIf(Map.of()::equals);
    if (change.loop != null) {
      keys.put("loop", Json.tidy(change.loop));
    }
    if (change.camera != null) {
      keys.put("camera", camera(change.camera));
    }
    if (change.pointer != null) {
      keys.put("pointer", List.of(change.pointer.x(), change.pointer.y()));
    }
    return keys;
  }

  private static Map<String, Object> edit(Change.BallEdit edit) {
    Map<String, Object> changed = new LinkedHashMap<>();
    edit.balls().forEach((number, ball) -> changed.put(number.toString(), ball(ball)));
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("count", edit.count());
    keys.put("size", List.of(edit.size().width(), edit.size().height()));
    keys.put("changed", changed);
    return keys;
  }

  private static Map<String, Object> ball(Ball ball) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("x", ball.x);
    keys.put("y", ball.y);
    keys.put("z", ball.z);
    keys.put("r", ball.r);
    keys.put("vx", ball.vx);
    keys.put("vy", ball.vy);
    keys.put("vz", ball.vz);
    List.of("z", "vx", "vy", "vz").forEach(key -> keys.remove(key, 0.0));
    if (ball.shape != Shape.BALL || ball.size != 0) {
      keys.put("shape", Words.of(ball.shape));
      keys.put("size", ball.size);
      keys.put("axis", ball.axis());
    }
    if (ball.negative) {
      keys.put("sign", -1);
    }
    if (ball.color != 0) {
      keys.put("color", ColorText.format(ball.color));
    }
    return keys;
  }

  private static Map<String, Object> camera(View view) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("lookAt", List.of(view.x(), view.y(), view.z()));
    keys.put("rotations", List.of(view.pitch(), view.yaw(), view.roll()));
    keys.put("distance", view.distance());
    return keys;
  }

  /** On Windows there is no relative path to another drive. */
  private static String relative(Path image, Path folder) {
    Path path =
        Objects.equals(image.getRoot(), folder.getRoot()) ? folder.relativize(image) : image;
    return path.toString().replace(File.separatorChar, '/');
  }
}
