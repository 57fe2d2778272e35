package fieldbook.internal.teaching.lesson;

import fieldbook.base.Picture;
import fieldbook.effect.Methods;
import fieldbook.internal.engine.base.Words;
import fieldbook.stage.Effect;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PVector;

/**
 * Runs each of an effect's methods on the same frame, and checks their results against the first.
 */
public final class MethodComparison implements Methods {
  /** How one method did. Its verdict is "equal", "DIFFERENT" or "not checked". */
  public record Result(String method, double millis, Map<String, Long> counters, String verdict) {
    public long counter(String name) {
      return counters.getOrDefault(name, 0L);
    }

    public boolean isEqual() {
      return verdict.equals("equal");
    }

    public Map<String, Object> facts() {
      Map<String, Object> facts = new LinkedHashMap<>();
      facts.put("method", method);
      facts.put("msBest", Words.round(millis, 4));
      facts.putAll(counters);
      facts.put("equal", isEqual());
      return facts;
    }
  }

  private final List<Result> results = new ArrayList<>();
  private final long nanosEach;
  private final Runnable beforeEach;
  private Map<String, Long> counters = new LinkedHashMap<>();
  private @Nullable Object reference;

  private MethodComparison(long nanosEach, Runnable beforeEach) {
    this.nanosEach = nanosEach;
    this.beforeEach = beforeEach;
  }

  /**
   * Repeats each method for about {@code nanosEach}, after {@code beforeEach}, and takes its best
   * time.
   */
  public static List<Result> of(List<Effect> effects, long nanosEach, Runnable beforeEach) {
    MethodComparison comparison = new MethodComparison(nanosEach, beforeEach);
    for (Effect effect : effects) {
      comparison.reference = null;
      effect.compare(comparison);
    }
    return comparison.results;
  }

  @Override
  public void add(String name, Runnable work, Supplier<? extends @Nullable Object> result) {
    beforeEach.run();
    counters = new LinkedHashMap<>();
    long best = Long.MAX_VALUE;
    long end = System.nanoTime() + nanosEach;
    do {
      long start = System.nanoTime();
      work.run();
      best = Math.min(best, System.nanoTime() - start);
    } while (System.nanoTime() - end < 0);
    Object found = copy(result.get());
    reference = reference == null ? found : reference;
    String verdict =
        found == null
            ? "not checked"
            : Objects.deepEquals(reference, found) ? "equal" : "DIFFERENT";
    results.add(new Result(name, best / 1e6, counters, verdict));
  }

  @Override
  public void count(String unit, long count) {
    counters.put(unit, count);
  }

  /** Two methods may fill the same array, which would then always equal itself. */
  private static @Nullable Object copy(@Nullable Object value) {
    if (value instanceof Collection<?> items) {
      return copy(items.toArray());
    } else if (value instanceof Object[] items) {
      return Arrays.stream(items).map(MethodComparison::copy).toArray();
    } else if (value != null && value.getClass().isArray()) {
      Object copy = Array.newInstance(value.getClass().getComponentType(), Array.getLength(value));
      System.arraycopy(value, 0, copy, 0, Array.getLength(value));
      return copy;
    } else if (value instanceof Picture picture) {
      return picture.pixels().clone();
    }
    return value instanceof PVector vector ? vector.copy() : value;
  }
}
