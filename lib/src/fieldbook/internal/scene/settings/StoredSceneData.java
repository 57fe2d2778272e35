package fieldbook.internal.scene.settings;

import fieldbook.effect.SceneData;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import processing.core.PVector;

/** An effect's data, over the map that a scene file holds for it. */
public final class StoredSceneData implements SceneData {
  private final String effect;
  private final Map<String, Object> values;
  private boolean resumed;

  public StoredSceneData(String effect, Map<String, Object> values) {
    this.effect = effect;
    this.values = values;
  }

  @Override
  public void put(String name, float number) {
    values.put(name, number);
  }

  @Override
  public void put(String name, String text) {
    values.put(name, text);
  }

  @Override
  public void put(String name, float[] numbers) {
    values.put(name, IntStream.range(0, numbers.length).mapToObj(i -> numbers[i]).toList());
  }

  @Override
  public void put(String name, List<PVector> points) {
    values.put(name, points.stream().map(point -> List.of(point.x, point.y, point.z)).toList());
  }

  @Override
  public boolean has(String name) {
    return find(name).isPresent();
  }

  @Override
  public float getFloat(String name, float otherwise) {
    return find(name).map(value -> number(name, value)).orElse(otherwise);
  }

  @Override
  public String getString(String name, String otherwise) {
    return find(name).map(Object::toString).orElse(otherwise);
  }

  @Override
  public float[] getFloats(String name) {
    return numbers(name, find(name).orElse(List.of()));
  }

  @SuppressWarnings("NonApiType") // Sketches declare their lists as ArrayList.
  @Override
  public ArrayList<PVector> getPoints(String name) {
    ArrayList<PVector> points = new ArrayList<>();
    for (Object item : list(name, find(name).orElse(List.of()))) {
      float[] place = numbers(name, item);
      if (place.length != 2 && place.length != 3) {
        throw refusal(name, "a list of points such as [1, 2] or [1, 2, 3]");
      }
      points.add(new PVector().set(place));
    }
    return points;
  }

  @Override
  public void resume() {
    resumed = true;
  }

  public boolean isResumed() {
    return resumed;
  }

  private Optional<Object> find(String name) {
    return Optional.ofNullable(values.get(name))
        .or(() -> Words.find(name, values.keySet()).map(values::get));
  }

  private List<?> list(String name, Object value) {
    if (value instanceof List<?> list) {
      return list;
    }
    throw refusal(name, "a list");
  }

  private float[] numbers(String name, Object value) {
    List<?> list = list(name, value);
    float[] numbers = new float[list.size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = number(name, list.get(i));
    }
    return numbers;
  }

  /** JSON has no NaN or infinity, so those come back as their names. */
  private float number(String name, Object value) {
    if (value instanceof Number number) {
      return number.floatValue();
    } else if (value instanceof String text) {
      return text.matches("NaN|-?Infinity")
          ? Float.parseFloat(text)
          : (float) Words.parse(path(name), text);
    }
    throw refusal(name, "a number");
  }

  private String path(String name) {
    return "effects." + effect + "." + name;
  }

  private BadInput refusal(String name, String wanted) {
    return new BadInput(
        "in the scene, " + path(name) + " has the wrong type: it must be " + wanted);
  }
}
