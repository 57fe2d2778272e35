package fieldbook.internal.teaching.course;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.editor.LiveWindow;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.files.ShutdownTasks;
import fieldbook.internal.host.codeview.CodeView;
import fieldbook.internal.host.codeview.Fold;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.CodeFacts;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.live.Watcher;
import fieldbook.internal.host.load.LineCounter;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.teaching.lesson.CaptionLine;
import fieldbook.internal.teaching.lesson.Classroom;
import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.OpenExercise;
import fieldbook.internal.teaching.lesson.PageWording;
import fieldbook.internal.window.ui.Key;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives a lesson the host's powers: turning to other sketches, the code view, and exercises. */
public final class HostedClassroom implements Classroom {
  private static final float GAP = 16;

  private final Sketch lessons;
  private final Session session;
  private final LiveWindow window;
  private final Watcher watcher;
  private final CodeView code;
  private final Consumer<Sketch> opener;
  private final Map<Sketch, Boolean> staged = new HashMap<>();
  private final ExhibitPainter painter = new ExhibitPainter();
  private final ExerciseWorkers exerciseWorkers = new ExerciseWorkers();
  private @Nullable ExerciseWatcher exerciseWatcher;

  /** While the window runs a student's sketch: the one that it ran before, under the lesson. */
  private @Nullable Sketch before;

  /** {@code opener} runs a sketch in a window of its own. */
  public HostedClassroom(
      Sketch lessons, Session session, LiveWindow window, Consumer<Sketch> opener) {
    this.lessons = lessons;
    this.session = session;
    this.window = window;
    watcher = window.watcher();
    code = window.code();
    this.opener = opener;
    code.fold(HostedClassroom::answersIn);
    ShutdownTasks.add(this::leaveStep);
  }

  /** While a mark is being typed its partner may be missing, and then nothing is safe to show. */
  private static List<Fold> answersIn(Source source) {
    try {
      return AnswerLines.in(source).stream()
          .map(gap -> new Fold(gap.first(), gap.last(), gap.indent() + "// (left as an exercise)"))
          .toList();
    } catch (BadInput e) {
      return List.of(new Fold(1, (int) source.text().lines().count(), "// " + e.getMessage()));
    }
  }

  /**
   * Refuses the mistakes in a lesson that can be found without running it. Returns any warnings.
   */
  public static List<String> verify(Lesson lesson, Sketch lessons) {
    Exercise.in(lesson);
    List<String> warnings = new ArrayList<>();
    for (Lesson.Step step : lesson.steps()) {
      PageWording.caption(lesson, step);
      StepSketch.code(lesson, step, Source.of(Figure.sketch(lesson, step, lessons)), warnings::add);
    }
    return warnings;
  }

  /** Only a sketch with a stage can carry a lesson's card. */
  public static boolean hasStage(Sketch sketch) {
    return new CodeFacts(Builder.of(sketch)).makesStage();
  }

  /** The step's sketch, if the window is to run it. */
  private Optional<Sketch> live(Lesson lesson, Lesson.Step step) {
    return Optional.of(Figure.sketch(lesson, step, lessons))
        .filter(sketch -> canRun(lesson, step, sketch))
        .filter(
            sketch ->
                (before == null && sketch.equals(watcher.sketch()))
                    || staged.computeIfAbsent(sketch, HostedClassroom::hasStage));
  }

  @Override
  public boolean turnTo(Lesson lesson, Lesson.Step step) {
    try {
      Optional<Sketch> other =
          live(lesson, step)
              .or(() -> Optional.ofNullable(before))
              .filter(sketch -> before != null || !sketch.equals(watcher.sketch()));
      before = null;
      other.map(Builder::of).ifPresent(watcher::turnTo);
      return other.isPresent();
    } catch (SketchError mistake) {
      throw new BadInput("this step's sketch does not compile: " + mistake.problem, mistake);
    }
  }

  @Override
  public boolean runs(Lesson lesson, Lesson.Step step) {
    Sketch sketch = Figure.sketch(lesson, step, lessons);
    return canRun(lesson, step, sketch) && sketch.equals(watcher.sketch());
  }

  /** An exercise's sketch would give the answer away, and a hand-out has only the starter. */
  private static boolean canRun(Lesson lesson, Lesson.Step step, Sketch sketch) {
    return step.first("exercise").isEmpty()
        && Handout.of(lesson).filter(handout -> handout.withholds(sketch)).isEmpty();
  }

  /** Ends the checks, and the processes that ran them. */
  public void close() {
    leaveStep();
    exerciseWorkers.close();
  }

  private void leaveStep() {
    if (exerciseWatcher != null) {
      exerciseWatcher.left = true;
      exerciseWorkers.cancel();
    }
  }

  @Override
  public void begin(Lesson lesson, Lesson.Step step, Runnable changed) {
    leaveStep();
    Sketch sketch = Figure.sketch(lesson, step, lessons);
    exerciseWatcher =
        runs(lesson, step)
            ? null
            : new ExerciseWatcher(
                lesson, step, sketch, exerciseWorkers, changed, System.err::println);
    code.point(-1);
    if (exerciseWatcher != null) {
      exerciseWatcher.start();
    } else {
      StepSketch.code(lesson, step, Source.of(sketch))
          .ifPresent(at -> code.point(LineCounter.place(at.source(), at.line())));
    }
  }

  @Override
  public List<CaptionLine> lines(Lesson.Step step) {
    return exerciseWatcher == null ? List.of() : exerciseWatcher.lines();
  }

  /** L and Ctrl+E would otherwise show the code of the sketch that is hidden. */
  @Override
  public boolean key(Key key, Supplier<OpenExercise> standAside) {
    boolean ours =
        key.letter() == 'o' || key.letter() == 'l' || (key.letter() == 'e' && key.control());
    ExerciseWatcher open = exerciseWatcher;
    if (ours && open != null) {
      // A key that comes before the starter has been put out waits for it.
      var unused =
          open.sketch.thenAccept(
              sketch -> window.host().runBetweenFrames(() -> open(sketch, open, standAside)));
    }
    return ours;
  }

  private void open(Sketch sketch, ExerciseWatcher step, Supplier<OpenExercise> standAside) {
    if (!step.isExercise()) {
      opener.accept(sketch);
    } else if (!step.left && step.typed == null) {
      edit(sketch, step, standAside.get());
    }
  }

  /** The window runs nothing until the editor has handed it the student's text. */
  private void edit(Sketch students, ExerciseWatcher open, OpenExercise exercise) {
    before = watcher.sketch();
    watcher.turnTo(Build.none(students));
    open.typed = watcher.workingCopy()::shown;
    IntConsumer leave =
        stepsOn ->
            window
                .host()
                .runBetweenFrames(
                    () -> {
                      leaveStep();
                      exercise.resumeLesson(stepsOn);
                    });
    window.editor().openWith(new ExercisePane(exercise, open, session.notices(), leave));
  }

  @Override
  public void draw(CardPainter ink, float width, float height) {
    List<Exhibit> exhibits = exerciseWatcher == null ? List.of() : exerciseWatcher.exhibits();
    ink.at(
        GAP,
        GAP,
        moved ->
            painter.draw(moved, exhibits, width - 2 * GAP, height - 2 * GAP, CardPainter.TITLE));
  }
}
