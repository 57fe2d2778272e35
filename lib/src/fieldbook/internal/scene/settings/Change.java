package fieldbook.internal.scene.settings;

import fieldbook.field.Ball;
import fieldbook.internal.engine.base.Words;
import fieldbook.param.View;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What was changed in a window between two frames. What is null or missing stayed as it was. */
public final class Change {
  /**
   * How one set of balls was changed.
   *
   * @param count how many there are afterwards
   * @param balls the new and the changed ones, by their number
   * @param size the picture whose pixels 2D balls are given in
   */
  public record BallEdit(int count, NavigableMap<Integer, Ball> balls, Scene.Size size) {}

  /** The clock's time at the frame before it. The balls are given as they were then. */
  public final double time;

  /** How many of the clock's steps had been taken. */
  public final int step;

  public final Map<String, Object> params = new LinkedHashMap<>();

  /** An empty formula takes a drive off. */
  public final Map<String, String> drives = new LinkedHashMap<>();

  /** By the name of the set: "balls", then "balls-2", and so on. */
  public final Map<String, BallEdit> balls = new LinkedHashMap<>();

  public @Nullable Double loop;
  public @Nullable View camera;

  /** As shares of the window's size. */
  public Scene.@Nullable Spot pointer;

  public Change(double time, int step) {
    this.time = time;
    this.step = step;
  }

  /** How many values and balls it holds. */
  public int weight() {
    return params.size()
        + drives.size()
        + balls.values().stream().mapToInt(edit -> 1 + edit.balls().size()).sum()
        + (loop == null ? 0 : 1)
        + (camera == null ? 0 : 1)
        + (pointer == null ? 0 : 1);
  }

  /** A new change: this one and a later one together, at the later one's time. */
  public Change then(Change later) {
    Change both = new Change(later.time, later.step);
    both.take(this);
    both.take(later);
    return both;
  }

  private void take(Change other) {
    params.putAll(other.params);
    drives.putAll(other.drives);
    other.balls.forEach((name, edit) -> balls.merge(name, edit, Change::both));
    loop = other.loop != null ? other.loop : loop;
    camera = other.camera != null ? other.camera : camera;
    pointer = other.pointer != null ? other.pointer : pointer;
  }

  private static BallEdit both(BallEdit first, BallEdit second) {
    NavigableMap<Integer, Ball> balls = new TreeMap<>(first.balls().headMap(second.count()));
    balls.putAll(second.balls());
    return new BallEdit(second.count(), balls, second.size());
  }

  /** A new change, without whatever a scene that is laid over it sets. */
  Change without(Scene top) {
    Change rest = new Change(time, step);
    rest.take(this);
    for (Map<String, ?> given : List.of(top.params, top.drives)) {
      rest.params.keySet().removeIf(name -> Words.find(name, given.keySet()).isPresent());
      rest.drives.keySet().removeIf(name -> Words.find(name, given.keySet()).isPresent());
    }
    rest.loop = top.loop != null ? null : loop;
    rest.camera = top.camera != null ? null : camera;
    rest.pointer = top.pointer != null ? null : pointer;
    return rest;
  }
}
