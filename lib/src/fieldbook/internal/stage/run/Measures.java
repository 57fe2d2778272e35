package fieldbook.internal.stage.run;

import fieldbook.internal.engine.base.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/**
 * Numbers that can be read off a running sketch by name, and the recent past of the sketch's own.
 */
public final class Measures {
  /** How many seconds of the past are kept. */
  public static final int SPAN = 10;

  private static final int A_SECOND = 20;

  private final Map<String, DoubleSupplier> own = new LinkedHashMap<>();
  private final Map<String, DoubleSupplier> offered = new LinkedHashMap<>();
  private final Map<String, NavigableMap<Double, Double>> past = new HashMap<>();
  private long lastSlot = -1;

  /** Whether their past is wanted although there is no window. */
  public boolean plotted;

  /** One of the sketch's own, which the status line, --stats and the inspector show. */
  public void declare(String name, DoubleSupplier value) {
    if (Words.find(name, own.keySet()).isPresent()) {
      throw new IllegalStateException("the measure " + Words.quote(name) + " is declared twice");
    }
    own.put(name, value);
  }

  /** One that is worked out only if a lesson's check names it. It gives NaN if it cannot be. */
  public void offer(String name, DoubleSupplier value) {
    offered.putIfAbsent(name, value);
  }

  public List<String> names() {
    return Stream.concat(own.keySet().stream(), offered.keySet().stream()).distinct().toList();
  }

  public Optional<DoubleSupplier> find(String name) {
    return Words.find(name, names()).map(known -> own.getOrDefault(known, offered.get(known)));
  }

  /** The sketch's own, as they are now. */
  public Map<String, Double> read() {
    Map<String, Double> values = new LinkedHashMap<>();
    own.forEach((name, value) -> values.put(name, value.getAsDouble()));
    return values;
  }

  public boolean isEmpty() {
    return own.isEmpty();
  }

  /** A measure's recent values, by time. */
  public NavigableMap<Double, Double> past(String name) {
    return past.computeIfAbsent(name, absent -> new TreeMap<>());
  }

  public void record(double time) {
    long slot = (long) (time * A_SECOND + 1e-6);
    if (slot == lastSlot) {
      return;
    }
    lastSlot = slot;
    own.forEach(
        (name, value) -> {
          try {
            past(name).put(time, value.getAsDouble());
            past(name).headMap(time - SPAN).clear();
          } catch (RuntimeException e) {
            // It may rest on what the first draw() makes. If it is wrong, the status line says so.
          }
        });
  }

  void forget() {
    past.clear();
    lastSlot = -1;
  }
}
