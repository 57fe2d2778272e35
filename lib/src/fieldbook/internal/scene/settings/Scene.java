package fieldbook.internal.scene.settings;

import fieldbook.field.Ball;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.param.View;
import fieldbook.wave.Stone;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that a user can change about a sketch. What is null is left to the sketch. */
public final class Scene {
  /** A width and a height, in pixels. */
  public record Size(int width, int height) {
    public Size {
      Limits.check("the width in pixels", width, 1, Limits.PIXELS_A_SIDE);
      Limits.check("the height in pixels", height, 1, Limits.PIXELS_A_SIDE);
    }
  }

  /** A place in the window, in pixels of the scene's size. */
  public record Spot(float x, float y) {}

  /**
   * All that a sketch had built up at a time, packed as bytes that only the same code can use.
   *
   * @param step how many of the clock's steps had been taken
   */
  @SuppressWarnings("ArrayRecordComponent") // They are never compared or changed.
  public record Checkpoint(double time, int step, byte[] bytes) {}

  public final String sketch;

  /** Each a Double, a Boolean or a String. */
  public final Map<String, Object> params = new LinkedHashMap<>();

  /**
   * What an older format means by leaving a parameter out. A sketch that has no such parameter
   * passes it over.
   */
  public final Map<String, Object> implied = new LinkedHashMap<>();

  public final List<Stone> stones = new ArrayList<>();

  /** What effects keep, by the effect's name: numbers, strings and lists of those. */
  public final Map<String, Map<String, Object>> effects = new LinkedHashMap<>();

  /** The formulas that parameters follow. An empty one takes off a drive that lies under it. */
  public final Map<String, String> drives = new LinkedHashMap<>();

  /** The seconds after which it repeats; 0 for never. */
  public @Nullable Double loop;

  /** With no loop, the phase runs over a film that starts then and lasts so long. */
  public @Nullable Double filmStart;

  public @Nullable Double filmSeconds;
  public @Nullable Path audio;
  public @Nullable Long seed;
  public @Nullable Double time;
  public @Nullable Size size;
  public @Nullable List<Ball> balls;
  public @Nullable View camera;
  public @Nullable Path image;
  public @Nullable Spot pointer;

  /**
   * The changes that led here, in their order; empty if there is no record of them. The first says
   * how things stood at the start. In a scene that has been read, the last says how they ended.
   */
  public List<Change> take = List.of();

  public @Nullable Checkpoint checkpoint;

  public Scene(String sketch) {
    this.sketch = sketch;
  }

  /** Sets a parameter, in place of any other spelling of its name. */
  public void set(String name, Object value) {
    params.keySet().removeIf(other -> Words.key(other).equals(Words.key(name)));
    params.put(name, value);
  }

  /** A parameter's value when the clock starts: from the take, the scene or its format. */
  public Optional<Object> valueOf(String name) {
    return take.stream()
        .findFirst()
        .map(first -> first.params.get(name))
        .or(() -> Words.find(name, params.keySet()).map(params::get))
        .or(() -> Optional.ofNullable(implied.get(name)));
  }

  /** The implied values, and after them the stated ones. */
  public Map<String, Object> withImplied() {
    Map<String, Object> all = new LinkedHashMap<>(implied);
    all.putAll(params);
    return all;
  }

  /** Sets a parameter from NAME=VALUE. */
  public void assign(String assignment) {
    String[] parts = assignment.split("=", 2);
    if (parts.length < 2) {
      throw new BadInput("a parameter is set as NAME=VALUE, not " + Words.quote(assignment));
    }
    set(parts[0].strip(), parts[1]);
  }

  /** Drives a parameter, from NAME=FORMULA. */
  public void drive(String assignment) {
    String[] parts = assignment.split("=", 2);
    if (parts.length < 2) {
      throw new BadInput(
          "a drive is given as NAME=FORMULA, such as threshold=1+sin(t), not "
              + Words.quote(assignment));
    }
    undrive(parts[0]);
    drives.put(parts[0].strip(), parts[1]);
  }

  private void undrive(String name) {
    Words.find(name, drives.keySet()).ifPresent(drives::remove);
  }

  /** The formula that a setting follows here. A value with no drive beside it holds still. */
  public String driveOf(AbstractSetting<?> setting) {
    return Words.find(setting.name(), drives.keySet())
        .map(drives::get)
        .orElseGet(
            () ->
                Words.find(setting.name(), params.keySet()).isPresent()
                    ? ""
                    : setting.initialDrive());
  }

  /** A new scene: this one, laid over {@code base}. */
  public Scene over(Scene base) {
    return base.under(this);
  }

  /** A new scene: this one, with whatever {@code top} sets laid over it. */
  public Scene under(Scene top) {
    Scene both = new Scene(sketch);
    both.params.putAll(params);
    both.implied.putAll(implied);
    both.implied.putAll(top.implied);
    top.params.forEach(both::set);
    both.drives.putAll(drives);
    top.params.keySet().forEach(both::undrive);
    top.drives.keySet().forEach(both::undrive);
    both.drives.putAll(top.drives);
    both.loop = top.loop != null ? top.loop : loop;
    both.filmStart = top.filmStart != null ? top.filmStart : filmStart;
    both.filmSeconds = top.filmSeconds != null ? top.filmSeconds : filmSeconds;
    both.audio = top.audio != null ? top.audio : audio;
    both.stones.addAll(top.stones.isEmpty() ? stones : top.stones);
    both.effects.putAll(effects);
    both.effects.putAll(top.effects);
    both.seed = top.seed != null ? top.seed : seed;
    both.time = top.time != null ? top.time : time;
    both.size = top.size != null ? top.size : size;
    both.balls = top.balls != null ? top.balls : balls;
    both.camera = top.camera != null ? top.camera : camera;
    both.image = top.image != null ? top.image : image;
    both.pointer = top.pointer != null ? top.pointer : pointer;
    if (!top.take.isEmpty()) {
      both.take = top.take;
      both.checkpoint = top.checkpoint;
    } else if (top.balls == null) {
      both.take = take.stream().map(change -> change.without(top)).toList();
      both.checkpoint = top.changesTheSteps() ? null : checkpoint;
    }
    return both;
  }

  /** Whether it sets anything that the clock's steps could depend on. */
  private boolean changesTheSteps() {
    return !(params.isEmpty() && drives.isEmpty() && stones.isEmpty() && effects.isEmpty())
        || Stream.of(loop, audio, seed, image, pointer).anyMatch(Objects::nonNull);
  }

  /** The time at which its take ends; 0 if it has none. */
  public double takeEnd() {
    return take.isEmpty() ? 0 : take.get(take.size() - 1).time;
  }
}
