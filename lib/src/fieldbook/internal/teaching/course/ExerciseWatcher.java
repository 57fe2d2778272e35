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
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A step whose sketch is not the window's. For an exercise it puts out the starter, and marks each
 * change that is typed or saved. All its work is done on other threads.
 */
final class ExerciseWatcher {
  private static final long LOOK_AT_FILES_NANOS = 100_000_000;
  private static final long LOOK_AT_EDITOR_NANOS = 15_000_000;
  private static final List<CaptionLine> CHECKING = List.of(CaptionLine.aside("Checking…"));

  final Lesson lesson;

  /** The sketch that O opens. An exercise's is there once its starter has been put out. */
  final CompletableFuture<Sketch> sketch = new CompletableFuture<>();

  /** While the editor has the exercise open: the text that it has run last. */
  volatile @Nullable Supplier<List<Source>> typed;

  volatile boolean left;

  private final Lesson.Step step;
  private final Sketch model;
  private final ExerciseWorkers exerciseWorkers;
  private final Runnable changed;
  private final Consumer<String> terminal;
  private volatile List<String> methodsToWrite = List.of();
  private volatile List<CaptionLine> where = List.of();
  private volatile List<CaptionLine> verdict = List.of();
  private volatile boolean compiles = true;
  private volatile List<Exhibit> compared = List.of();
  private volatile Optional<Picture> goal = Optional.empty();
  private volatile Optional<Picture> own = Optional.empty();

  /** The text that was marked last. */
  private volatile @Nullable List<String> marked;

  ExerciseWatcher(
      Lesson lesson,
      Lesson.Step step,
      Sketch model,
      ExerciseWorkers exerciseWorkers,
      Runnable changed,
      Consumer<String> terminal) {
    this.lesson = lesson;
    this.step = step;
    this.model = model;
    this.exerciseWorkers = exerciseWorkers;
    this.changed = changed;
    this.terminal = terminal;
  }

  boolean isExercise() {
    return step.first("exercise").isPresent();
  }

  /** How the checks have gone, for the editor, which explains a mistake in the code itself. */
  List<CaptionLine> checks() {
    return compiles
        ? verdict
        : List.of(CaptionLine.aside("The checks wait until the code has no mistake."));
  }

  /** For the lesson's card: how the checks have gone, and where to write. */
  List<CaptionLine> lines() {
    return Stream.concat(verdict.stream(), where.stream()).toList();
  }

  List<Exhibit> exhibits() {
    String aim = isExercise() ? "With every answer right" : model.name();
    return !compared.isEmpty()
        ? compared
        : Stream.concat(
                own.stream().map(picture -> new Exhibit("Yours", picture)),
                goal.stream().map(picture -> new Exhibit(aim, picture)))
            .toList();
  }

  void start() {
    if (isExercise()) {
      exerciseWorkers.checking.execute(() -> guarded(this::practise));
    } else {
      sketch.complete(model);
      String how = "O runs " + Folders.brief(model.main()) + " in a window of its own.";
      where = List.of(CaptionLine.aside(how));
      exerciseWorkers.drawing.execute(() -> guarded(this::drawGoal));
    }
  }

  private void guarded(Runnable work) {
    try {
      work.run();
    } catch (BadInput | Failure | SketchError | GlContext.Unavailable e) {
      if (!left) {
        verdict = List.of(new CaptionLine(String.valueOf(e.getMessage()), CaptionLine.Tone.ERROR));
        terminal.accept("fieldbook: warning: " + e.getMessage());
      }
    }
    changed.run();
  }

  /** Returns once the step has been left. */
  private void practise() {
    if (left) {
      return;
    }
    Exercise exercise = new Exercise(lesson, List.of(step));
    Sketch mine = Starter.place(Builder.of(exercise.sketch), Folders.here());
    methodsToWrite = exercise.methods();
    sketch.complete(mine);
    List<String> glimpsed = List.of();
    while (!left) {
      List<Source> sources = sources(mine);
      List<String> now = texts(sources);
      // Another editor empties a file before it writes, so a change must stand for one look.
      if (!now.equals(marked) && (typed != null || now.equals(glimpsed))) {
        marked = now;
        mark(exercise, mine, sources);
      } else {
        LockSupport.parkNanos(typed == null ? LOOK_AT_FILES_NANOS : LOOK_AT_EDITOR_NANOS);
      }
      glimpsed = now;
    }
  }

  /** There are none if the files cannot be read. */
  private List<Source> sources(Sketch mine) {
    try {
      return Optional.ofNullable(typed)
          .map(Supplier::get)
          .filter(sources -> !sources.isEmpty())
          .orElseGet(() -> Source.of(mine));
    } catch (SketchError gone) {
      return List.of();
    }
  }

  private static List<String> texts(List<Source> sources) {
    return sources.stream().map(Source::text).toList();
  }

  private void mark(Exercise exercise, Sketch mine, List<Source> sources) {
    // In the editor the last verdict stays for that moment, so that the text does not jump.
    verdict = typed == null || verdict.isEmpty() ? CHECKING : verdict;
    where =
        List.of(
            CaptionLine.aside(
                "Press L to write your answer. In an editor of your own, it goes in "
                    + placeToWrite(sources)
                        .map(
                            at ->
                                Folders.brief(mine.files().get(at.source()))
                                    + " at line "
                                    + at.line())
                        .orElse(Folders.brief(mine.main()))
                    + "."));
    changed.run();
    Verdict found =
        typed == null
            ? exercise.mark(mine, exerciseWorkers.checker, false)
            : exercise.mark(mine, sources, exerciseWorkers.checker, false);
    List<String> texts = texts(sources);
    if (left || !texts.equals(texts(sources(mine)))) {
      marked = null;
      return;
    }
    show(found);
    terminal.accept(
        mine.main().getFileName()
            + ": "
            + Words.of(found.kind())
            + (found.detail().isEmpty() ? "" : ": " + found.detail()));
    if (compared.isEmpty()) {
      SubmissionRunner runner = exercise.submissionRunner(exerciseWorkers.painter);
      if (found.fault().isEmpty()) {
        exerciseWorkers.drawing.execute(() -> guarded(() -> drawOwn(runner, mine, sources)));
      }
      exerciseWorkers.drawing.execute(() -> guarded(this::drawGoal));
    }
  }

  private void show(Verdict found) {
    compiles = found.kind() != Verdict.Kind.DOES_NOT_COMPILE;
    if (typed != null && !compiles) {
      return; // Half-typed code leaves the last pictures as they are.
    }
    verdict =
        found.fault().isEmpty()
            ? found.findings().stream().map(ExerciseWatcher::line).toList()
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
  }

  private static CaptionLine line(Verdict.Finding finding) {
    return finding.passed()
        ? new CaptionLine(finding.text(), CaptionLine.Tone.RIGHT)
        : new CaptionLine("Not yet: " + finding.text(), CaptionLine.Tone.NOT_YET);
  }

  /** Text that has been changed since is not worth a picture. */
  private void drawOwn(SubmissionRunner runner, Sketch mine, List<Source> sources) {
    if (!left && texts(sources).equals(marked)) {
      own = runner.portrait(mine, sources, step);
    }
  }

  private void drawGoal() {
    if (!left && goal.isEmpty()) {
      goal = new SubmissionRunner(lesson, model, exerciseWorkers.painter).portrait(step);
    }
  }

  /** Where the student's part of the sketch is. */
  Optional<StepSketch.Place> placeToWrite() {
    return placeToWrite(sources(sketch.join()));
  }

  private Optional<StepSketch.Place> placeToWrite(List<Source> sources) {
    return step.first("code")
        .flatMap(code -> StepSketch.find(line -> line.contains(code.value()), sources))
        .or(() -> StepSketch.gap(methodsToWrite, sources));
  }
}
