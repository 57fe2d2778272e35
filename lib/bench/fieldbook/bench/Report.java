package fieldbook.bench;

import fieldbook.internal.engine.base.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs the races that the variable ROWS picks, with and without the Vector API, and prints them.
 */
public final class Report {
  private static final String WITH_VECTORS = "-Dfieldbook.plain=false";
  private static final String PLAIN = "-Dfieldbook.plain=true";

  private Report() {}

  public static void main(String[] args) throws RunnerException, IOException, InterruptedException {
    String wanted = System.getenv().getOrDefault("ROWS", ".*");
    System.out.println(
        "| Work | ms | Against | ms | Times as fast | Aim | Without the Vector API  |");
    System.out.println("|---|--:|---|--:|--:|--:|--:|");
    for (Race race : Race.values()) {
      if (race.name().matches(wanted)) {
        Collection<IterationResult> turns = run(race, 15, WITH_VECTORS);
        double ratio = median(turns, Report::ratio);
        System.out.printf(
            "| %s | %s | %s | %s | %s | %s | %s |%n",
            race.title,
            Words.number(median(turns, Report::ours), 3),
            race.against,
            Words.number(median(turns, Report::theirs), 3),
            Words.number(ratio, 3) + (ratio < race.aim ? " (short)" : ""),
            race.aim > 0 ? Words.number(race.aim) : "",
            Words.number(median(run(race, 7, PLAIN), Report::ratio), 3));
      }
    }
    Path scratch = Files.createTempDirectory(Path.of("target"), "bench").toAbsolutePath();
    if ("VECTORS".matches(wanted)) {
      vectors();
    }
    if ("SOLIDS".matches(wanted)) {
      SolidReport.print();
    }
    if ("MEMORY".matches(wanted)) {
      MemoryReport.print(scratch);
    }
    try (BenchScreen screen = new BenchScreen(scratch)) {
      windows(screen, wanted);
    }
  }

  private static void windows(BenchScreen screen, String wanted)
      throws IOException, InterruptedException {
    if (Stream.of("START", "WINDOWS", "REST", "FINISH", "EDITS")
        .anyMatch(row -> row.matches(wanted))) {
      screen.run(BenchScreen.fieldbook("--version")); // The launcher may have to build first.
    }
    if ("START".matches(wanted)) {
      StartReport.print(screen);
    }
    if ("WINDOWS".matches(wanted)) {
      WindowReport.frameRates(screen, WindowReport.SKETCHES);
    }
    if ("REST".matches(wanted)) {
      WindowReport.rest(screen);
    }
    if ("FINISH".matches(wanted)) {
      WindowReport.fullFinish(screen);
    }
    if ("EDITS".matches(wanted)) {
      EditReport.print(screen);
    }
  }

  /** The same rows with the vectors of other processors, and with none. */
  private static void vectors() throws RunnerException {
    System.out.println(
        "\n| Times as fast as Flying Edges | AVX2 | AVX2, plain loops | 128 bits | 128 bits, plain loops |\n|---|--:|--:|--:|--:|");
    for (Race race : List.of(Race.BLOBS16, Race.BLOBS128, Race.OPENING_METABALLS)) {
      double wide = median(run(race, 15, WITH_VECTORS, "-XX:UseAVX=2"), Report::ratio);
      double narrow = median(run(race, 15, WITH_VECTORS, "-XX:MaxVectorSize=16"), Report::ratio);
      double plain = median(run(race, 15, PLAIN, "-XX:UseAVX=2"), Report::ratio);
      double narrowPlain = median(run(race, 15, PLAIN, "-XX:MaxVectorSize=16"), Report::ratio);
      System.out.printf(
          "| %s | %.2f | %.2f | %.2f | %.2f |%n", race.title, wide, plain, narrow, narrowPlain);
    }
  }

  private static Collection<IterationResult> run(Race race, int turns, String... options)
      throws RunnerException {
    TimeValue turn = TimeValue.milliseconds(Races.TURN_MILLIS);
    return new Runner(
            new OptionsBuilder()
                .include(Races.class.getName())
                .param("race", race.name())
                .jvmArgsAppend(
                    Stream.concat(Stream.of("-Djava.awt.headless=true"), Stream.of(options))
                        .toArray(String[]::new))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .forks(1)
                .warmupIterations(8)
                .warmupTime(turn)
                .measurementIterations(turns)
                .measurementTime(turn)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build())
        .runSingle()
        .getAggregatedResult()
        .getIterationResults();
  }

  private static double ours(IterationResult turn) {
    return turn.getPrimaryResult().getScore();
  }

  private static double theirs(IterationResult turn) {
    return turn.getSecondaryResults().get("rival").getScore();
  }

  private static double ratio(IterationResult turn) {
    return theirs(turn) / ours(turn);
  }

  private static double median(
      Collection<IterationResult> turns, ToDoubleFunction<IterationResult> figure) {
    return turns.stream().mapToDouble(figure).sorted().toArray()[turns.size() / 2];
  }
}
