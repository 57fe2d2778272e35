package fieldbook.internal.output.files;

import static fieldbook.internal.output.files.JsonValues.each;
import static fieldbook.internal.output.files.JsonValues.expect;
import static fieldbook.internal.output.files.JsonValues.number;
import static fieldbook.internal.output.files.JsonValues.numbers;
import static fieldbook.internal.output.files.JsonValues.text;
import static fieldbook.internal.output.files.JsonValues.whole;

import com.fasterxml.jackson.databind.JsonNode;
import fieldbook.field.Ball;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.settings.Change;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.SceneClock;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** Reads the two keys that a window adds to a picture's scene: its take and its checkpoint. */
record TakeReader(SceneReader scenes) {
  private static final List<String> CHANGE_KEYS =
      List.of("time", "step", "params", "drives", "balls", "loop", "camera", "pointer");

  /** The changes, and after them the scene's own values as one more. */
  List<Change> read(JsonNode node, Scene scene) {
    List<Change> changes = new ArrayList<>(each(node, "take", this::change));
    if (changes.isEmpty()) {
      return changes;
    }
    changes.add(outcome(scene));
    for (int i = 1; i < changes.size(); i++) {
      if (changes.get(i).step < changes.get(i - 1).step) {
        throw new BadInput(
            i + 1 < changes.size()
                ? "take[" + i + "] is earlier than the change before it"
                : "the take goes on after the scene's time; to see an earlier moment, use --time");
      }
    }
    return changes;
  }

  private static Change outcome(Scene scene) {
    double time = Objects.requireNonNullElse(scene.time, 0.0);
    Change last = new Change(time, SceneClock.stepsBefore(time));
    last.params.putAll(scene.params);
    last.drives.putAll(scene.drives);
    last.camera = scene.camera;
    if (scene.balls != null && scene.size != null) {
      NavigableMap<Integer, Ball> balls = new TreeMap<>();
      scene.balls.forEach(ball -> balls.put(balls.size(), ball));
      last.balls.put("balls", new Change.BallEdit(balls.size(), balls, scene.size));
    }
    return last;
  }

  private Change change(JsonNode node, String path) {
    SceneReader.Keys keys = scenes.new Keys(node, path, path + ".", CHANGE_KEYS);
    double time = time(keys.needed("time"), path);
    Change change = new Change(time, step(keys, time, path));
    Scene values = new Scene("");
    keys.given("params", params -> SceneReader.params(params, values));
    keys.given("drives", drives -> SceneReader.drives(drives, values));
    change.params.putAll(values.params);
    change.drives.putAll(values.drives);
    keys.given("loop", loop -> change.loop = number(loop, path + ".loop", 0, Limits.SECONDS));
    keys.given("camera", camera -> change.camera = scenes.camera(camera));
    keys.given(
        "pointer",
        pointer -> {
          float[] shares = numbers(pointer, path + ".pointer", 2);
          change.pointer = new Scene.Spot(shares[0], shares[1]);
        });
    keys.given(
        "balls",
        sets -> {
          expect(sets.isObject(), sets, path + ".balls", "an object in braces");
          for (Map.Entry<String, JsonNode> set : sets.properties()) {
            change.balls.put(set.getKey(), edit(set.getValue(), path + ".balls"));
          }
        });
    return change;
  }

  private static double time(JsonNode node, String path) {
    return number(node, path + ".time", 0, Limits.WINDOW_SECONDS);
  }

  /** A window that had fallen behind had taken fewer steps than its time allows. */
  private static int step(SceneReader.Keys keys, double time, String path) {
    int due = SceneClock.stepsBefore(time);
    long step = keys.get("step").map(node -> whole(node, path + ".step")).orElse((long) due);
    Limits.check(path + ".step", (double) step, 0, due);
    return (int) step;
  }

  private Change.BallEdit edit(JsonNode node, String path) {
    SceneReader.Keys keys =
        scenes.new Keys(node, path, path + ".", List.of("count", "size", "changed"));
    long count = whole(keys.needed("count"), path + ".count");
    Limits.check(path + ".count", (double) count, 0, Limits.BALLS);
    JsonNode changed = keys.needed("changed");
    expect(changed.isObject(), changed, path + ".changed", "an object in braces");
    NavigableMap<Integer, Ball> balls = new TreeMap<>();
    for (Map.Entry<String, JsonNode> ball : changed.properties()) {
      int number = (int) Words.parse("a ball's number in " + path, ball.getKey(), 0, count - 1.0);
      balls.put(number, scenes.ball(ball.getValue(), path + ".changed." + number));
    }
    return new Change.BallEdit((int) count, balls, SceneReader.size(keys.needed("size")));
  }

  Scene.Checkpoint checkpoint(JsonNode node) {
    String path = "checkpoint";
    SceneReader.Keys keys =
        scenes.new Keys(node, path, path + ".", List.of("time", "step", "data"));
    double time = time(keys.needed("time"), path);
    try {
      byte[] bytes = Base64.getDecoder().decode(text(keys.needed("data"), path + ".data"));
      return new Scene.Checkpoint(time, step(keys, time, path), bytes);
    } catch (IllegalArgumentException e) {
      throw new BadInput("the checkpoint is damaged; delete that key, and the take is replayed", e);
    }
  }
}
