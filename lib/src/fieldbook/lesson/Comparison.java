package fieldbook.lesson;

import fieldbook.base.Computation;
import fieldbook.base.Internal;
import fieldbook.base.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Runs every method on the same frame, and checks their results against the plainest one's. */
@Internal
public final class Comparison {
  /** {@code differences} counts numbers of the result that differ; -1 if it was cut short. */
  public record Result(String method, double millis, Map<String, Long> counters, long differences) {
    public long counter(String name) {
      return counters.getOrDefault(name, 0L);
    }

    public String verdict() {
      return differences < 0 ? "not checked" : differences == 0 ? "equal" : "DIFFERENT";
    }

    public Map<String, Object> facts() {
      Map<String, Object> facts = new LinkedHashMap<>();
      facts.put("method", method);
      facts.put("msBest", Words.round(millis, 4));
      facts.putAll(counters);
      facts.put("equal", differences == 0);
      return facts;
    }
  }

  private Comparison() {}

  /**
   * Repeats each method for about {@code nanosEach}, after {@code beforeEach}, and takes its best
   * time.
   */
  public static List<Result> of(
      List<Computation> computations, long nanosEach, Runnable beforeEach) {
    List<Result> results = new ArrayList<>();
    int[] reference = null;
    for (Computation.Rerun rerun :
        computations.stream()
            .map(Computation::reruns)
            .filter(all -> !all.isEmpty())
            .findFirst()
            .orElse(List.of())) {
      beforeEach.run();
      long best = Long.MAX_VALUE;
      long end = System.nanoTime() + nanosEach;
      do {
        rerun.run().run();
        best = Math.min(best, rerun.copy().takeNanos());
      } while (System.nanoTime() - end < 0);
      Map<String, Long> counters = new LinkedHashMap<>();
      rerun.copy().count(counters);
      long differences = -1;
      if (!rerun.copy().takeGaveUp()) {
        int[] result = rerun.result().get();
        reference = reference == null ? result : reference;
        differences = differences(reference, result);
      }
      results.add(new Result(rerun.method(), best / 1e6, counters, differences));
    }
    return results;
  }

  private static long differences(int[] a, int[] b) {
    return Math.abs(a.length - b.length)
        + IntStream.range(0, Math.min(a.length, b.length)).filter(i -> a[i] != b[i]).count();
  }
}
