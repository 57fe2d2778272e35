package fieldbook.internal.teaching.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.teaching.lesson.Lesson;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/**
 * Marks a class's hand-ins against a lesson's exercises, a process for each and one at a time on
 * each core.
 */
public final class Marking {
  /** One hand-in's marks. */
  public record Row(
      String file, String exercise, Verdict.Kind verdict, long passed, int total, String detail) {}

  /** What a spreadsheet would take for a formula, a number or a date. */
  private static final Pattern NOT_TEXT =
      Pattern.compile("(?s)\\s*[-=+@＝＋－＠].*|[\\d\\s.,:/%eE-]*\\d%?");

  private static final int LONGEST_DETAIL = 1000;

  private Marking() {}

  /** {@code progress} hears of each row as it is done, with how many there are in all. */
  public static List<Row> of(
      Lesson lesson, List<String> given, Consumer<String> warn, ObjIntConsumer<Row> progress) {
    List<Exercise> exercises = Exercise.in(lesson);
    if (exercises.isEmpty()) {
      throw new BadInput(
          Folders.brief(lesson.file())
              + " has no step with an 'exercise', so there is nothing to mark");
    }
    ExecutorService pool =
        Executors.newFixedThreadPool(Math.min(8, Runtime.getRuntime().availableProcessors()));
    try (ScratchFolder scratch = new ScratchFolder();
        Sandbox sandbox = new Sandbox(false)) {
      List<HandIns.HandIn> handIns =
          new HandIns(exercises.stream().map(Exercise::name).toList(), scratch.folder, warn)
              .in(given);
      List<Optional<Exercise>> meant =
          handIns.stream().map(handIn -> meant(handIn, exercises)).toList();
      meant.stream().flatMap(Optional::stream).forEach(exercise -> exercise.prepare(sandbox));
      List<CompletableFuture<Row>> rows =
          IntStream.range(0, handIns.size())
              .mapToObj(
                  i ->
                      CompletableFuture.supplyAsync(
                          () -> {
                            Row row = mark(handIns.get(i), meant.get(i), exercises, sandbox);
                            progress.accept(row, handIns.size());
                            return row;
                          },
                          pool))
              .toList();
      return rows.stream().map(CompletableFuture::join).toList();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      pool.shutdown();
    }
  }

  /**
   * The one exercise that a hand-in is named after; else that its class is, or whose methods it
   * has.
   */
  private static Optional<Exercise> meant(HandIns.HandIn handIn, List<Exercise> exercises) {
    Sketch sketch = handIn.sketch();
    String text = sketch == null ? "" : opening(sketch.main());
    String file = sketch == null ? handIn.name() : sketch.name();
    return Stream.<Predicate<Exercise>>of(
            any -> true,
            one ->
                Pattern.compile(
                        "\\bclass\\s+" + Pattern.quote(one.name()) + "\\s+extends\\s+PApplet")
                    .matcher(text)
                    .find(),
            one -> HandIns.isNamed(file, one.name()),
            one -> one.methods().stream().anyMatch(method -> HandIns.isNamed(text, method)),
            one -> HandIns.isNamed(handIn.name(), one.name()))
        .map(fits -> exercises.stream().filter(fits).toList())
        .filter(fitting -> fitting.size() == 1)
        .map(fitting -> fitting.get(0))
        .findFirst();
  }

  private static String opening(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(1 << 20), UTF_8);
    } catch (IOException e) {
      return "";
    }
  }

  private static Row mark(
      HandIns.HandIn handIn, Optional<Exercise> meant, List<Exercise> all, Sandbox sandbox) {
    int checks = meant.map(Exercise::checks).orElse(0);
    Verdict verdict;
    if (handIn.sketch() == null) {
      verdict = Verdict.failed(handIn.verdict(), handIn.fault(), checks);
    } else if (meant.isEmpty()) {
      String names = all.stream().map(Exercise::name).collect(Collectors.joining(", "));
      verdict =
          Verdict.failed(
              Verdict.Kind.WRONG, "its name does not say which exercise it is: " + names, checks);
    } else {
      verdict = meant.get().mark(handIn.sketch(), sandbox);
    }
    String detail = verdict.detail().replaceAll("\\p{Cntrl}", " ");
    return new Row(
        handIn.name(),
        meant.map(Exercise::name).orElse(""),
        verdict.kind(),
        verdict.passed(),
        checks,
        detail.substring(0, Math.min(detail.length(), LONGEST_DETAIL)));
  }

  public static void write(List<Row> rows, OutputStream out) throws IOException {
    CSVPrinter csv = new CSVPrinter(new OutputStreamWriter(out, UTF_8), CSVFormat.RFC4180);
    csv.printRecord("file", "exercise", "verdict", "passed", "total", "detail");
    for (Row row : rows) {
      csv.printRecord(
          text(row.file()),
          text(row.exercise()),
          Words.of(row.verdict()),
          row.passed(),
          row.total(),
          text(row.detail()));
    }
    csv.flush();
  }

  /**
   * Where the locale's separator is a semicolon or a tab, a cell starts after each of those too.
   */
  private static String text(String cell) {
    return ((NOT_TEXT.matcher(cell).matches() ? "'" : "") + cell)
        .replaceAll("([;\\t\\r\\n]\\s*)(?=[-=+@])", "$1'");
  }
}
