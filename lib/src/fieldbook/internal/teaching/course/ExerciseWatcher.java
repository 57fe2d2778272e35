package fieldbook.internal.teaching.course;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.run.GlContext;
import fieldbook.internal.teaching.lesson.CaptionLine;
import fieldbook.internal.teaching.lesson.Lesson;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A step whose sketch is not the window's. For an exercise it puts out the starter, and marks each
 * save. All its work is done on another thread.
 */
final class ExerciseWatcher {
  private static final long LOOK_NANOS = 100_000_000;

  /** A picture and what it is of. */
  record Exhibit(String title, Picture picture) {}

  /** The sketch that O opens. */
  volatile @Nullable Sketch sketch;

  volatile boolean left;

  private final Lesson lesson;
  private final Lesson.Step step;
  private final SubmissionRunner submissionRunner;
  private final Runnable changed;
  private final Consumer<String> terminal;
  private volatile List<CaptionLine> where = List.of();
  private volatile List<CaptionLine> verdict = List.of();
  private volatile List<Exhibit> compared = List.of();
  private volatile Optional<Picture> goal = Optional.empty();
  private volatile Optional<Picture> own = Optional.empty();

  ExerciseWatcher(
      Lesson.Step step,
      SubmissionRunner submissionRunner,
      Runnable changed,
      Consumer<String> terminal) {
    this.lesson = submissionRunner.lesson();
    this.step = step;
    this.submissionRunner = submissionRunner;
    this.changed = changed;
    this.terminal = terminal;
  }

  List<CaptionLine> lines() {
    return Stream.concat(verdict.stream(), where.stream()).toList();
  }

  List<Exhibit> exhibits() {
    boolean exercise = step.first("exercise").isPresent();
    return !compared.isEmpty()
        ? compared
        : Stream.concat(
                own.stream().map(picture -> new Exhibit("Yours", picture)),
                goal.stream()
                    .map(
                        picture ->
                            new Exhibit(
                                exercise
                                    ? "With every answer right"
                                    : submissionRunner.model().name(),
                                picture)))
            .toList();
  }

  /** Returns once the step has been left. */
  void work() {
    try {
      if (step.first("exercise").isPresent()) {
        practise();
      } else {
        sketch = submissionRunner.model();
        where =
            List.of(
                CaptionLine.aside(
                    "O runs "
                        + Folders.brief(submissionRunner.model().main())
                        + " in a window of its own."));
        goal = submissionRunner.portrait(submissionRunner.model(), step);
      }
    } catch (BadInput | Failure | SketchError | GlContext.Unavailable e) {
      if (!left) {
        verdict = List.of(new CaptionLine(String.valueOf(e.getMessage()), CaptionLine.Tone.ERROR));
        terminal.accept("fieldbook: warning: " + e.getMessage());
      }
    }
    changed.run();
  }

  private void practise() {
    Exercise exercise = new Exercise(lesson, List.of(step));
    Sketch mine = Starter.place(Builder.of(exercise.sketch), Folders.here());
    sketch = mine;
    List<String> marked = List.of();
    List<String> glimpsed = List.of();
    while (!left) {
      List<String> now = texts(mine);
      // An editor empties a file before it writes, so a change must stand for one look.
      if (!now.equals(marked) && now.equals(glimpsed)) {
        marked = now;
        mark(exercise, mine, now);
      }
      glimpsed = now;
      LockSupport.parkNanos(LOOK_NANOS);
    }
  }

  private static List<String> texts(Sketch sketch) {
    try {
      return Source.of(sketch).stream().map(Source::text).toList();
    } catch (SketchError gone) {
      return List.of(gone.toString());
    }
  }

  private void mark(Exercise exercise, Sketch mine, List<String> texts) {
    verdict = List.of(CaptionLine.aside("Checking…"));
    where =
        List.of(
            CaptionLine.aside(
                "Write in "
                    + place(exercise, mine)
                    + ", and save. O runs it in a window of its own."));
    changed.run();
    Verdict found = exercise.mark(mine, submissionRunner.runner(), false);
    if (left || !texts.equals(texts(mine))) {
      return;
    }
    verdict =
        found.fault().isEmpty()
            ? found.findings().stream()
                .map(
                    one ->
                        one.passed()
                            ? new CaptionLine(one.text(), CaptionLine.Tone.RIGHT)
                            : new CaptionLine("Not yet: " + one.text(), CaptionLine.Tone.NOT_YET))
                .toList()
            : List.of(new CaptionLine(found.fault(), CaptionLine.Tone.ERROR));
    List<Picture> pictures =
        found.findings().stream()
            .map(Verdict.Finding::pictures)
            .filter(some -> !some.isEmpty())
            .findFirst()
            .orElse(List.of());
    List<String> titles = List.of("Yours", "What it should be", "Where they differ");
    compared =
        IntStream.range(0, pictures.size())
            .mapToObj(i -> new Exhibit(titles.get(i), pictures.get(i)))
            .toList();
    own = found.fault().isEmpty() ? own : Optional.empty();
    changed.run();
    terminal.accept(
        mine.main().getFileName()
            + ": "
            + Words.of(found.kind())
            + (found.detail().isEmpty() ? "" : ": " + found.detail()));
    if (compared.isEmpty() && found.fault().isEmpty() && !left) {
      own = exercise.submissionRunner(submissionRunner.runner()).portrait(mine, step);
      changed.run();
    }
    if (compared.isEmpty() && goal.isEmpty() && !left) {
      goal = submissionRunner.portrait(submissionRunner.model(), step);
      changed.run();
    }
  }

  private String place(Exercise exercise, Sketch mine) {
    List<Source> sources = Files.exists(mine.main()) ? Source.of(mine) : List.of();
    return step.first("code")
        .flatMap(code -> StepSketch.find(line -> line.contains(code.value()), sources))
        .or(() -> StepSketch.gap(exercise.methods(), sources))
        .map(at -> Folders.brief(sources.get(at.source()).file) + " at line " + at.line())
        .orElse(Folders.brief(mine.main()));
  }
}
