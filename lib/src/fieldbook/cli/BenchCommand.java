package fieldbook.cli;

import com.sun.management.ThreadMXBean;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.VectorSwitch;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.host.load.Watchdog;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.output.files.Json;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.internal.teaching.lesson.MethodComparison;
import fieldbook.stage.Effect;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "bench",
    description = "Measure how long a frame takes to compute, without drawing it.")
final class BenchCommand implements Runnable {
  private static final double FRAME = 1.0 / 30;
  private static final long PHASE_NANOS = 2_000_000_000L;
  private static final long COMPARING_NANOS = 1_000_000_000L;
  private static final int MOST_FRAMES = 2000;

  @Mixin SceneOptions options = new SceneOptions();

  @Option(names = "--json", description = "print JSON")
  boolean json;

  @Option(
      names = "--compare",
      description = "run every method on the same frame, and check that they agree")
  boolean compare;

  @Override
  public void run() {
    try (Offscreen host = options.offscreen(RunOptions.Mode.BLIND)) {
      VectorSwitch.enable();
      host.drawAt(host.start());

      VectorSwitch.awaitWarmUp();
      if (compare) {
        compare(host);
      } else {
        time(host);
      }
    }
  }

  private void compare(Offscreen host) {
    List<MethodComparison.Result> results =
        host.ask(
            context ->
                MethodComparison.of(
                    context.effects().all(Effect.class), COMPARING_NANOS, Watchdog::feed),
            List::of);
    if (results.isEmpty()) {
      throw new BadInput(
          host.loaded().build.sketch().name()
              + " has only one method, so there is nothing to compare");
    }
    if (json) {
      System.out.println(Json.text(results.stream().map(MethodComparison.Result::facts).toList()));
      return;
    }
    List<String> work =
        results.stream()
            .flatMap(result -> result.counters().keySet().stream())
            .distinct()
            .filter(name -> !name.equals("triangles") && !name.equals("vertices"))
            .sorted(Comparator.reverseOrder())
            .toList();
    row("method", "ms", work.stream().map(Words::unit), "result");
    results.forEach(
        result ->
            row(
                result.method(),
                Words.number(result.millis(), 3),
                work.stream().map(result::counter).map(Words::count),
                result.verdict()));
  }

  private static void row(String method, String millis, Stream<String> work, String verdict) {
    System.out.printf(
        "%-8s %10s%s  %s%n",
        method, millis, work.map(" %14s"::formatted).collect(Collectors.joining()), verdict);
  }

  private void time(Offscreen host) {
    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("sketch", host.loaded().build.sketch().name());
    figures.putAll(host.figures());
    Runnable frame = host.computation(FRAME);
    long[] nanos = new long[MOST_FRAMES];
    host.loaded().guarded(frame);
    VectorSwitch.awaitWarmUp();
    measure(host, frame, nanos);
    long allocated = allocated();
    int count = measure(host, frame, nanos);
    allocated = allocated() - allocated;
    Arrays.sort(nanos, 0, count);
    figures.put("msMedian", Words.round(nanos[count / 2] / 1e6, 4));
    figures.put("msBest", Words.round(nanos[0] / 1e6, 4));
    figures.put("bytesPerFrame", allocated / count);
    figures.put("threads", host.session().options().workers().threads());
    figures.put("frames", count);
    figures.put("vectorApi", VectorSwitch.awaitWarmUp());
    if (json) {
      System.out.println(Json.text(figures));
    } else {
      figures.forEach((name, value) -> System.out.printf("%-14s %s%n", name, value));
    }
  }

  private static int measure(Offscreen host, Runnable frame, long[] nanos) {
    long end = System.nanoTime() + PHASE_NANOS;
    int count = 0;
    while (count < nanos.length && (count < 3 || System.nanoTime() - end < 0)) {
      long start = System.nanoTime();
      host.loaded().guarded(frame);
      nanos[count++] = System.nanoTime() - start;
    }
    return count;
  }

  /** Bytes allocated so far by this thread and by the workers. */
  private static long allocated() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    return Arrays.stream(threads.getThreadInfo(threads.getAllThreadIds()))
            .filter(
                thread -> thread != null && thread.getThreadName().startsWith("fieldbook-worker"))
            .mapToLong(thread -> threads.getThreadAllocatedBytes(thread.getThreadId()))
            .sum()
        + threads.getCurrentThreadAllocatedBytes();
  }
}
