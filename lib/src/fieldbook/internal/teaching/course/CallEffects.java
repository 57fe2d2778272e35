package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.ObjectFields;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import processing.core.PApplet;

/** Notes what a method's calls leave behind, in their arguments and in the sketch's fields. */
final class CallEffects {
  /** A field with no more numbers than this is read after every call. */
  private static final int SMALL = 2000;

  /** A larger one is read only after the last call, and past this size not at all. */
  private static final int LARGE = 200_000;

  /** What one argument or field has held after each call. */
  private static final class History {
    final List<Object> after = new ArrayList<>();
    int firstChange = -1;

    void add(Object before, Object now) {
      if (firstChange < 0 && !ReturnedValues.isSame(before, now)) {
        firstChange = after.size();
      }
      after.add(now);
    }
  }

  private final PApplet sketch;
  private final Map<Field, Object> smallFields = new LinkedHashMap<>();
  private final Map<Field, Object> largeFields = new LinkedHashMap<>();
  private final Map<String, History> histories = new LinkedHashMap<>();

  /** {@code classes} are the sketch's own class, and those of its ancestors that it declares. */
  CallEffects(PApplet sketch, Stream<Class<?>> classes) {
    this.sketch = sketch;
    for (Field field : classes.flatMap(type -> Arrays.stream(type.getDeclaredFields())).toList()) {
      if (!field.isSynthetic()) {
        field.setAccessible(true);
        Object value = read(field, SMALL);
        if (value.equals(ReturnedValues.UNKNOWN)) {
          largeFields.put(field, read(field, LARGE));
        } else {
          smallFields.put(field, value);
        }
      }
    }
  }

  private Object read(Field field, int most) {
    return ReturnedValues.sketchData(ObjectFields.get(field, sketch), most);
  }

  /** Makes one call, which has these arguments. */
  void watch(Object[] arguments, Runnable call) {
    List<Object> before = Arrays.stream(arguments).map(ReturnedValues::plain).toList();
    call.run();
    for (int i = 0; i < arguments.length; i++) {
      history(arguments.length == 1 ? "its argument" : "argument " + (i + 1))
          .add(before.get(i), ReturnedValues.plain(arguments[i]));
    }
    smallFields.replaceAll(
        (field, old) -> {
          Object now = read(field, SMALL);
          history(field.getName()).add(old, now);
          return now;
        });
  }

  private History history(String name) {
    return histories.computeIfAbsent(name, any -> new History());
  }

  /** Each argument and field, once all the calls have been made. */
  List<Outcome.Effect> finish() {
    largeFields.forEach((field, old) -> history(field.getName()).add(old, read(field, LARGE)));
    return histories.entrySet().stream()
        .map(
            entry ->
                new Outcome.Effect(
                    entry.getKey(),
                    entry.getValue().firstChange,
                    entry.getValue().firstChange < 0 ? List.of() : entry.getValue().after))
        .toList();
  }
}
