package fieldbook.internal.output.files;

import static fieldbook.internal.output.files.JsonValues.FARTHEST;
import static fieldbook.internal.output.files.JsonValues.each;
import static fieldbook.internal.output.files.JsonValues.expect;
import static fieldbook.internal.output.files.JsonValues.number;
import static fieldbook.internal.output.files.JsonValues.numbers;
import static fieldbook.internal.output.files.JsonValues.text;
import static fieldbook.internal.output.files.JsonValues.whole;

import com.fasterxml.jackson.databind.JsonNode;
import fieldbook.field.Ball;
import fieldbook.field.Shape;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.ColorText;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.param.View;
import fieldbook.wave.Stone;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Makes a scene of parsed JSON, forgiving what people do by hand and naming what is wrong. */
final class SceneReader {
  private static final List<String> SCENE_KEYS =
      List.of(
          "format",
          "sketch",
          "seed",
          "time",
          "size",
          "params",
          "balls",
          "camera",
          "image",
          "stones",
          "pointer",
          "effects",
          "drives",
          "loop",
          "film",
          "audio",
          "take",
          "checkpoint");
  private static final List<String> BALL_KEYS =
      List.of("x", "y", "z", "r", "vx", "vy", "vz", "shape", "size", "axis", "sign", "color");
  private static final int MOST_WARNINGS = 20;
  private static final int MOST_DRIVES = 1000;

  private final Path folder;
  private final Consumer<String> warn;
  private final Set<String> warned = new HashSet<>();

  SceneReader(Path folder, Consumer<String> warn) {
    this.folder = folder;
    this.warn = warn;
  }

  Scene read(JsonNode root) {
    if (root.isMissingNode()) {
      throw new BadInput("the file is empty; the smallest scene is {\"sketch\": \"Blobs3D\"}");
    }
    // A newer format may mean anything by its other keys, so it is checked before they are.
    format(root);
    Keys keys = new Keys(root, "the scene", "", SCENE_KEYS);
    Scene scene = new Scene(text(keys.needed("sketch"), "sketch").strip());
    keys.given("seed", node -> scene.seed = whole(node, "seed"));
    // Only a window's own record can be of a later time than may be asked for.
    double latest = keys.get("take").isPresent() ? Limits.WINDOW_SECONDS : Limits.SECONDS;
    keys.given("time", node -> scene.time = number(node, "time", 0, latest));
    keys.given("size", node -> scene.size = size(node));
    keys.given("params", node -> params(node, scene));
    keys.given("balls", node -> scene.balls = each(node, "balls", this::ball));
    keys.given("camera", node -> scene.camera = camera(node));
    keys.given("image", node -> scene.image = file(node, "image"));
    keys.given("audio", node -> scene.audio = file(node, "audio"));
    keys.given("drives", node -> drives(node, scene));
    keys.given("loop", node -> scene.loop = number(node, "loop", 0, Limits.SECONDS));
    scene.filmStart = scene.time;
    keys.given(
        "film",
        node -> {
          numbers(node, "film", 2);
          scene.filmStart = number(node.get(0), "the film's start", 0, latest);
          scene.filmSeconds = number(node.get(1), "the film's length", 0.001, Limits.SECONDS);
        });
    keys.given("stones", node -> scene.stones.addAll(each(node, "stones", this::stone)));
    keys.given(
        "pointer",
        node -> {
          float[] spot = numbers(node, "pointer", 2);
          scene.pointer = new Scene.Spot(spot[0], spot[1]);
        });
    keys.given("effects", node -> effects(node, scene));
    if (scene.balls != null) {
      // The list says how many there are.
      scene.params.keySet().removeIf(name -> Words.key(name).equals("balls"));
    }
    keys.given("take", node -> scene.take = new TakeReader(this).read(node, scene));
    keys.given("checkpoint", node -> scene.checkpoint = new TakeReader(this).checkpoint(node));
    return scene;
  }

  /** A scene that names no format has the first. */
  static long format(JsonNode root) {
    long format =
        root.properties().stream()
            .filter(
                entry -> Words.key(entry.getKey()).equals("format") && !entry.getValue().isNull())
            .mapToLong(entry -> whole(entry.getValue(), "format"))
            .findFirst()
            .orElse(1);
    if (format > SceneFile.FORMAT) {
      throw new BadInput(
          "the scene has format "
              + format
              + ", newer than this Fieldbook's "
              + SceneFile.FORMAT
              + "; update Fieldbook");
    }
    Limits.check("format", (double) format, 1, SceneFile.FORMAT);
    return format;
  }

  static Scene.Size size(JsonNode node) {
    numbers(node, "size", 2);
    return new Scene.Size((int) whole(node.get(0), "size"), (int) whole(node.get(1), "size"));
  }

  static void drives(JsonNode node, Scene scene) {
    expect(node.isObject(), node, "drives", "an object such as {\"threshold\": \"1 + sin(t)\"}");
    for (Map.Entry<String, JsonNode> entry : node.properties()) {
      String path = "the drive of " + Words.quote(entry.getKey());
      expect(entry.getValue().isValueNode(), entry.getValue(), path, "a formula in quotes");
      Limits.check("the number of drives", scene.drives.size() + 1, 0, MOST_DRIVES);
      if (Words.find(entry.getKey(), scene.drives.keySet()).isPresent()) {
        throw new BadInput(path + " is given twice");
      }
      if (!entry.getValue().isNull()) {
        scene.drives.put(entry.getKey(), entry.getValue().asText());
      }
    }
  }

  private Path file(JsonNode node, String key) {
    String name = text(node, key);
    try {
      // A backslash is a letter like any other, or else Windows' way to name a folder.
      Path exact = folder.resolve(name);
      return (Files.exists(exact) ? exact : folder.resolve(name.replace('\\', '/'))).normalize();
    } catch (InvalidPathException e) {
      throw new BadInput(
          key + " is not a file name that this system can open: " + Words.quote(name), e);
    }
  }

  static void params(JsonNode node, Scene scene) {
    expect(node.isObject(), node, "params", "an object such as {\"threshold\": 1}");
    Set<String> seen = new HashSet<>();
    for (Map.Entry<String, JsonNode> entry : node.properties()) {
      String name = entry.getKey();
      JsonNode value = entry.getValue();
      expect(value.isValueNode(), value, Words.quote(name), "a number, a name, true or false");
      if (!seen.add(Words.key(name))) {
        throw new BadInput("the parameter " + Words.quote(name) + " is given twice");
      }
      if (value.isNull()) {
        continue;
      }
      scene.params.put(
          name,
          value.isNumber()
              ? value.doubleValue()
              : value.isBoolean() ? value.booleanValue() : value.asText());
    }
  }

  /** Only the effect knows what its data should be, so it is checked when the effect reads it. */
  private static void effects(JsonNode node, Scene scene) {
    expect(node.isObject(), node, "effects", "an object in braces");
    for (Map.Entry<String, JsonNode> effect : node.properties()) {
      String path = "effects." + Words.quote(effect.getKey());
      expect(
          effect.getValue().isObject() || effect.getValue().isNull(),
          effect.getValue(),
          path,
          "an object in braces");
      Map<String, Object> data = new LinkedHashMap<>();
      effect.getValue().properties().stream()
          .filter(entry -> !entry.getValue().isNull())
          .forEach(entry -> data.put(entry.getKey(), plain(entry.getValue(), path)));
      if (scene.effects.put(Words.key(effect.getKey()), data) != null) {
        throw new BadInput(path + " is given twice");
      }
    }
  }

  private static Object plain(JsonNode node, String path) {
    expect(
        !node.isObject() && !node.isNull(), node, "a value in " + path, "a number, text or a list");
    if (node.isArray()) {
      return node.valueStream().map(item -> plain(item, path)).toList();
    }
    return node.isNumber() ? node.numberValue() : node.asText();
  }

  Ball ball(JsonNode node, String path) {
    Keys keys = new Keys(node, path, path + ".", BALL_KEYS);
    float radius = (float) number(keys.needed("r"), path + ".r", 1e-6, FARTHEST);
    Ball ball = new Ball(keys.place("x"), keys.place("y"), keys.orZero("z"), radius);
    ball.vx = keys.orZero("vx");
    ball.vy = keys.orZero("vy");
    ball.vz = keys.orZero("vz");
    keys.given(
        "shape",
        shape -> ball.shape = Words.pick("shape", text(shape, path + ".shape"), Shape.values()));
    ball.size = ball.shape == Shape.BALL ? 0 : 2 * radius;
    keys.given("size", size -> ball.size = (float) number(size, path + ".size", 0, FARTHEST));
    keys.given(
        "color",
        color -> ball.color = ColorText.parse(path + ".color", text(color, path + ".color")));
    keys.given(
        "axis",
        axis -> {
          float[] direction = numbers(axis, path + ".axis", 3);
          ball.axis(direction[0], direction[1], direction[2]);
        });
    keys.given(
        "sign",
        sign -> {
          long value = whole(sign, path + ".sign");
          expect(Math.abs(value) == 1, sign, path + ".sign", "1 or -1");
          ball.negative = value < 0;
        });
    return ball;
  }

  private Stone stone(JsonNode node, String path) {
    Keys keys = new Keys(node, path, path + ".", List.of("x", "y", "time"));
    return new Stone(
        (float) keys.place("x"),
        (float) keys.place("y"),
        keys.get("time")
            .map(time -> number(time, path + ".time", -FARTHEST, Limits.WINDOW_SECONDS))
            .orElse(0.0));
  }

  View camera(JsonNode node) {
    Keys keys = new Keys(node, "camera", "camera.", List.of("lookAt", "rotations", "distance"));
    float[] at =
        keys.get("lookAt")
            .map(n -> numbers(n, "camera.lookAt", 3, Limits.CAMERA_DISTANCE))
            .orElseGet(() -> new float[3]);
    float[] turn =
        keys.get("rotations")
            .map(n -> numbers(n, "camera.rotations", 3))
            .orElseGet(() -> new float[3]);
    float distance =
        keys.get("distance")
            .map(n -> (float) number(n, "camera.distance", 1, Limits.CAMERA_DISTANCE))
            .orElse(View.FRONT.distance());
    return new View(at[0], at[1], at[2], turn[0], turn[1], turn[2], distance);
  }

  /** An object's entries under their proper names. A null is the same as leaving the key out. */
  final class Keys {
    private final Map<String, JsonNode> entries = new HashMap<>();
    private final String what;
    private final String prefix;

    Keys(JsonNode node, String what, String prefix, List<String> known) {
      this.what = what;
      this.prefix = prefix;
      expect(node.isObject(), node, what, "an object in braces");
      for (Map.Entry<String, JsonNode> entry : node.properties()) {
        String typed = entry.getKey();
        Optional<String> name =
            known.contains(typed) ? Optional.of(typed) : Words.find(typed, known);
        if (name.isEmpty()) {
          if (warned.size() < MOST_WARNINGS && warned.add(typed)) {
            warn.accept("in " + what + ", " + Words.unknown("key", typed, known));
          }
        } else if (entries.put(name.get(), entry.getValue()) != null) {
          throw new BadInput(prefix + name.get() + " is given twice");
        }
      }
    }

    Optional<JsonNode> get(String key) {
      return Optional.ofNullable(entries.get(key)).filter(node -> !node.isNull());
    }

    void given(String key, Consumer<JsonNode> use) {
      get(key).ifPresent(use);
    }

    JsonNode needed(String key) {
      return get(key)
          .orElseThrow(() -> new BadInput(what + " has no \"" + key + "\", and needs one"));
    }

    double place(String key) {
      return number(needed(key), prefix + key, -FARTHEST, FARTHEST);
    }

    double orZero(String key) {
      return get(key).isPresent() ? place(key) : 0;
    }
  }
}
