package fieldbook.internal.teaching.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.engine.files.Photos;
import fieldbook.internal.engine.files.ScratchFolder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.teaching.lesson.Lesson;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.coobird.thumbnailator.Thumbnails;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/**
 * Marks a class's hand-ins against a lesson's exercises, a process for each and one at a time on
 * each core.
 */
public final class Marking {
  /** One hand-in's marks. The exercise is empty if that cannot be told. */
  public record Row(String file, Optional<Exercise> exercise, Verdict verdict) {
    /** All that went wrong, on one line of a length that can be read. */
    String detail() {
      String detail = verdict.detail().replaceAll("\\p{Cntrl}", " ");
      return detail.substring(0, Math.min(detail.length(), LONGEST_DETAIL));
    }
  }

  /** A class's marks. Pictures, its own and the rows', are there only if they were asked for. */
  public record Marks(Lesson lesson, List<Row> rows, Map<Exercise, Picture> modelPictures) {}

  /** What a spreadsheet would take for a formula, a number or a date. */
  private static final Pattern NOT_TEXT =
      Pattern.compile("(?s)\\s*[-=+@＝＋－＠].*|[\\d\\s.,:/%eE-]*\\d%?");

  private static final int LONGEST_DETAIL = 1000;

  /** A page shows hundreds of pictures, so none is kept larger than this. */
  private static final int PICTURE_SIDE = 480;

  private Marking() {}

  /**
   * Marks every file that was handed in.
   *
   * @param isOurs picks out the file of marks, which may lie among the hand-ins
   * @param progress hears of each row as it is done, with how many there are in all
   */
  public static Marks of(
      Lesson lesson,
      List<String> given,
      Predicate<String> isOurs,
      boolean withPictures,
      ObjIntConsumer<Row> progress) {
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
          new HandIns(exercises.stream().map(Exercise::name).toList(), scratch.folder)
              .in(given).stream().filter(handIn -> !isOurs.test(handIn.name())).toList();
      List<Optional<Exercise>> meant =
          handIns.stream().map(handIn -> meant(handIn, exercises)).toList();
      meant.stream().flatMap(Optional::stream).forEach(exercise -> exercise.prepare(sandbox));
      List<CompletableFuture<Row>> rows =
          IntStream.range(0, handIns.size())
              .mapToObj(
                  i ->
                      CompletableFuture.supplyAsync(
                          () -> {
                            Row row =
                                mark(
                                    handIns.get(i), meant.get(i), exercises, sandbox, withPictures);
                            progress.accept(row, handIns.size());
                            return row;
                          },
                          pool))
              .toList();
      Map<Exercise, Picture> models = new HashMap<>();
      for (Exercise exercise : exercises) {
        if (withPictures && meant.contains(Optional.of(exercise))) {
          exercise.portrait(sandbox).ifPresent(picture -> models.put(exercise, small(picture)));
        }
      }
      return new Marks(lesson, rows.stream().map(CompletableFuture::join).toList(), models);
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
      HandIns.HandIn handIn,
      Optional<Exercise> meant,
      List<Exercise> all,
      Sandbox sandbox,
      boolean withPicture) {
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
      verdict = meant.get().mark(handIn.sketch(), sandbox, withPicture);
    }
    List<Verdict.Finding> findings =
        verdict.findings().stream()
            .map(one -> Verdict.Finding.of(one.passed(), one.text()))
            .toList();
    return new Row(
        handIn.name(),
        meant,
        new Verdict(
            verdict.kind(),
            verdict.fault(),
            findings,
            verdict.slip(),
            verdict.picture().map(Marking::small)));
  }

  private static Picture small(Picture picture) {
    try {
      BufferedImage image =
          Thumbnails.of(Photos.view(picture))
              .scale(
                  Math.min(1, PICTURE_SIDE / (double) Math.max(picture.width(), picture.height())))
              .asBufferedImage();
      Picture small = new Picture(image.getWidth(), image.getHeight());
      image.getRGB(0, 0, small.width(), small.height(), small.pixels(), 0, small.width());
      return small;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static void writeCsv(List<Row> rows, OutputStream out) throws IOException {
    CSVPrinter csv = new CSVPrinter(new OutputStreamWriter(out, UTF_8), CSVFormat.RFC4180);
    csv.printRecord("file", "exercise", "verdict", "passed", "total", "detail");
    for (Row row : rows) {
      csv.printRecord(
          text(row.file()),
          text(row.exercise().map(Exercise::name).orElse("")),
          Words.of(row.verdict().kind()),
          row.verdict().passed(),
          row.verdict().findings().size(),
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
