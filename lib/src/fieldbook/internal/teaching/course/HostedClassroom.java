package fieldbook.internal.teaching.course;

import fieldbook.base.Picture;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.files.Photos;
import fieldbook.internal.engine.files.ShutdownTasks;
import fieldbook.internal.host.codeview.CodeView;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.CodeFacts;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.live.Watcher;
import fieldbook.internal.host.load.LineCounter;
import fieldbook.internal.teaching.lesson.CaptionLine;
import fieldbook.internal.teaching.lesson.Classroom;
import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.window.ui.Key;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import net.coobird.thumbnailator.Thumbnails;
import org.jspecify.annotations.Nullable;

/** Gives a lesson the host's powers: turning to other sketches, the code view, and exercises. */
public final class HostedClassroom implements Classroom {
  private static final float GAP = 16;
  private static final float TITLE = 26;

  private final Sketch lessons;
  private final Watcher watcher;
  private final CodeView code;
  private final Consumer<Sketch> opener;
  private final Map<Sketch, Boolean> staged = new HashMap<>();
  private final Map<Picture, BufferedImage> shrunk = new WeakHashMap<>();
  private final Sandbox sandbox = new Sandbox(true);
  private final ExecutorService worker = Executors.newSingleThreadExecutor();
  private @Nullable ExerciseWatcher exerciseWatcher;

  /** {@code opener} runs a sketch in a window of its own. */
  public HostedClassroom(Sketch lessons, Watcher watcher, CodeView code, Consumer<Sketch> opener) {
    this.lessons = lessons;
    this.watcher = watcher;
    this.code = code;
    this.opener = opener;
    ShutdownTasks.add(this::leaveDesk);
  }

  /** Refuses the mistakes in a lesson that can be found without running anything. */
  public static void verify(Lesson lesson, Sketch lessons) {
    Exercise.in(lesson);
    lesson
        .steps()
        .forEach(
            step -> StepSketch.code(lesson, step, Source.of(Figure.sketch(lesson, step, lessons))));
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
                sketch.equals(watcher.sketch())
                    || staged.computeIfAbsent(sketch, HostedClassroom::hasStage));
  }

  @Override
  public boolean turnTo(Lesson lesson, Lesson.Step step) {
    try {
      Optional<Sketch> other =
          live(lesson, step).filter(sketch -> !sketch.equals(watcher.sketch()));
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

  private void leaveDesk() {
    if (exerciseWatcher != null) {
      exerciseWatcher.left = true;
      sandbox.cancel();
    }
  }

  @Override
  public void begin(Lesson lesson, Lesson.Step step, Runnable changed) {
    leaveDesk();
    Sketch sketch = Figure.sketch(lesson, step, lessons);
    exerciseWatcher =
        runs(lesson, step)
            ? null
            : new ExerciseWatcher(
                step, new SubmissionRunner(lesson, sketch, sandbox), changed, System.err::println);
    code.point(-1);
    if (exerciseWatcher != null) {
      worker.execute(exerciseWatcher::work);
    } else {
      StepSketch.code(lesson, step, Source.of(sketch))
          .ifPresent(at -> code.point(LineCounter.place(at.source(), at.line())));
    }
  }

  @Override
  public List<CaptionLine> lines(Lesson.Step step) {
    return exerciseWatcher == null ? List.of() : exerciseWatcher.lines();
  }

  /** L would show the code of the sketch that is hidden. */
  @Override
  public boolean key(Key key) {
    boolean ours = key.letter() == 'o' || key.letter() == 'l';
    Optional.ofNullable(exerciseWatcher)
        .filter(any -> ours)
        .map(open -> open.sketch)
        .ifPresent(opener);
    return ours;
  }

  @Override
  public void draw(CardPainter ink, float width, float height) {
    List<ExerciseWatcher.Exhibit> exhibits =
        exerciseWatcher == null ? List.of() : exerciseWatcher.exhibits();
    float room = (width - GAP) / Math.max(1, exhibits.size()) - GAP;
    float tall = height - 2 * GAP - TITLE;
    for (int i = 0; i < exhibits.size() && tall > 0; i++) {
      Picture picture = exhibits.get(i).picture();
      float zoom = Math.min(room / picture.width(), tall / picture.height());
      float wide = zoom * picture.width();
      float high = zoom * picture.height();
      float left = (width + GAP - exhibits.size() * (wide + GAP)) / 2 + i * (wide + GAP);
      float top = (height + TITLE - high) / 2;
      ink.text(
          CardPainter.fit(exhibits.get(i).title(), CardPainter.TITLE, wide),
          left + 2,
          top - TITLE / 2,
          CardPainter.TITLE,
          CardPainter.DIM);
      ink.image(
          shrunk.computeIfAbsent(picture, whole -> smoothed(whole, zoom)),
          left,
          top,
          wide,
          high,
          6);
      ink.frame(left, top, wide, high, 6, 1, 0x40ffffff);
    }
  }

  /**
   * Drawing takes in only four pixels for each, so at a third of the size thin lines would vanish.
   */
  private static BufferedImage smoothed(Picture picture, float zoom) {
    try {
      return zoom > 0.45f
          ? Photos.view(picture)
          : Thumbnails.of(Photos.view(picture)).scale(2 * zoom).asBufferedImage();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
