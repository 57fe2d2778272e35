package fieldbook.internal.stage.run;

import fieldbook.internal.engine.base.Computation;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.output.files.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a load's computations have counted, and how long they have taken. */
public final class Statistics {
  private final List<Computation> computations = new ArrayList<>();
  private final Measures measures;
  private final Stepper effects;

  Statistics(Measures measures, Stepper effects) {
    this.measures = measures;
    this.effects = effects;
  }

  /** Has the status line report a computation's time and counters. */
  public <C extends Computation> C track(C computation) {
    computations.add(computation);
    return computation;
  }

  public List<Computation> computations() {
    return computations;
  }

  /** The last frame's counters. */
  public Map<String, Long> counters() {
    Map<String, Long> counters = new LinkedHashMap<>();
    current().forEach(computation -> computation.count(counters));
    return counters;
  }

  /** What a viewer should know about the last frame's methods. */
  public List<String> remarks() {
    return current().map(Computation::remark).filter(remark -> !remark.isEmpty()).toList();
  }

  private Stream<Computation> current() {
    return computations.stream()
        .filter(one -> computations.stream().noneMatch(other -> other.standsInFor(one)));
  }

  /** The counters and the sketch's own measures, as --stats prints them. */
  public Map<String, Object> figures() {
    Map<String, Object> figures = new LinkedHashMap<>(counters());
    measures
        .read()
        .forEach(
            (name, value) ->
                figures.put(
                    name, Json.tidy(value == Math.rint(value) ? value : Words.round(value, 7))));
    return figures;
  }

  /** The time spent computing since the last call. */
  public long takeNanos() {
    return effects.takeNanos() + computations.stream().mapToLong(Computation::takeNanos).sum();
  }
}
