package fieldbook.internal.teaching.lesson;

import fieldbook.internal.controls.panel.Layout;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.TriggerSetting;
import fieldbook.internal.stage.run.HostedSketch;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.window.ui.Board;
import fieldbook.internal.window.ui.Key;
import fieldbook.internal.window.ui.Tool;
import fieldbook.internal.window.ui.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import processing.event.KeyEvent;

/** Plays a lesson: sets up each step, shows its caption, and marks its exercise as it is done. */
public final class LessonPlayer implements Tool {
  private final StepCard card = new StepCard();
  private Classroom classroom = new Classroom() {};
  private volatile @Nullable LessonRun playing;
  private volatile @Nullable LoadContext context;

  /** An edit of the lesson that came while the player stood aside. */
  private volatile @Nullable Lesson editedMeanwhile;

  /** With no host there is no command to start a lesson, so the panel offers the sketch's own. */
  private List<AbstractSetting<?>> offer = List.of();

  /** The step that has been turned to, which is set up at the next frame. */
  private int wanted;

  private boolean started;
  private boolean turning;

  /** Whether the step is about a sketch other than the window's, which it then hides. */
  private boolean elsewhere;

  /**
   * Plays a lesson once the sketch is ready: from a step, counted from 0, or from where it was
   * left.
   */
  public void start(Lesson lesson, OptionalInt step, Session session, Classroom classroom) {
    LessonProgress progress =
        new LessonProgress(lesson, session.options().ownFolder(), session.notices());
    this.classroom = classroom;
    wanted = step.orElse(progress.bookmark(lesson));
    playing = new LessonRun(lesson, progress, wanted);
    hideUnlessShown(session);
    if (step.isEmpty() && wanted > 0) {
      session.notices().say("Going on from step " + (wanted + 1) + ". The left arrow goes back.");
    }
  }

  /** Swaps in an edited lesson, unless it has a mistake. Any thread may call this. */
  public void replace(Lesson edited) {
    LessonRun now = playing;
    LoadContext shown = context;
    editedMeanwhile = now == null ? edited : null;
    if (now != null && shown != null) {
      Workspace.of(shown.session())
          .runBeforeNextFrame(
              running -> {
                verify(edited, running);
                now.lesson = edited;
                now.index = Math.min(now.index, edited.steps().size() - 1);
                go(now.index);
              });
      shown.applet().redraw();
    }
  }

  private void verify(Lesson lesson, LoadContext against) {
    lesson.formulaMistakes().forEach(against.session().notices()::warn);
    StepSetup.verify(
            lesson,
            lesson.steps().stream().filter(step -> classroom.runs(lesson, step)).toList(),
            against)
        .forEach(against.session().notices()::warn);
  }

  @Override
  public void attach(LoadContext context) {
    this.context = context;
    if (playing != null && !started) {
      verify(playing.lesson, context);
      started = true;
      Workspace.of(context.session()).runBeforeNextFrame(this::setUp);
    } else if (!(context.applet() instanceof HostedSketch)) {
      RunOptions options = context.session().options();
      offer =
          LessonFile.find(options.sketch(), List.of(options.folder())).stream()
              .<AbstractSetting<?>>map(
                  file ->
                      new TriggerSetting(
                              "lesson",
                              () ->
                                  context
                                      .session()
                                      .notices()
                                      .guard(() -> startAlone(file, context)))
                          .help("play this sketch's lesson; T"))
              .toList();
    }
  }

  @Override
  public void detach() {
    Optional.ofNullable(context).ifPresent(ending -> hideUnlessShown(ending.session()));
  }

  private void startAlone(Path file, LoadContext now) {
    Lesson lesson = LessonFile.read(file);
    verify(lesson, now);
    start(lesson, OptionalInt.empty(), now.session(), classroom);
    offer = List.of();
    go(wanted);
  }

  /** Each step gets a new load of the sketch, so that nothing of the last step is left in it. */
  private void go(int step) {
    Lesson lesson = Objects.requireNonNull(playing).lesson;
    wanted = Math.max(0, Math.min(step, lesson.steps().size() - 1));
    if (!turning) {
      classroom.turnTo(lesson, lesson.steps().get(wanted));
      reload();
    }
  }

  /**
   * Settles whether the next load is drawn. One that its step hides is not drawn even once, since
   * that can take seconds.
   */
  private void hideUnlessShown(Session session) {
    LessonRun now = playing;
    session
        .windowResources()
        .setPictureHidden(
            now != null && !classroom.runs(now.lesson, now.lesson.steps().get(wanted)));
  }

  private void reload() {
    LoadContext now = Objects.requireNonNull(context);
    turning = true;
    if (now.applet() instanceof HostedSketch) {
      Workspace.of(now.session()).runInNewLoad(this::setUp);
    } else {
      Workspace.of(now.session()).runBeforeNextFrame(this::setUp);
      now.applet().loop();
    }
  }

  private void setUp(LoadContext fresh) {
    LessonRun now = Objects.requireNonNull(playing);
    Lesson lesson = now.lesson;
    Lesson.Step step = lesson.steps().get(wanted);
    turning = false;
    if (classroom.turnTo(lesson, step)) {
      reload();
      return;
    }
    now.turnTo(wanted);
    elsewhere = !classroom.runs(lesson, step);
    fresh.session().windowResources().layout().unfocus();
    classroom.begin(lesson, step, fresh.applet()::redraw);
    if (elsewhere) {
      StepSetup.show(Set.of(), fresh);
      fresh.applet().noLoop(); // Nobody sees it, and the checks need the processor.
      return;
    }
    fresh.applet().loop();
    StepSetup.verify(lesson, List.of(step), fresh);
    StepSetup.stage(lesson, step, fresh);
    boolean asking = now.question().isPresent();
    StepSetup.show(asking ? Set.of() : step.names("show"), fresh);
    fresh
        .session()
        .sceneState()
        .clock()
        .pause(asking || fresh.session().sceneState().clock().isPaused());
  }

  @Override
  public List<AbstractSetting<?>> controls() {
    return offer;
  }

  @Override
  public Map<String, String> keys() {
    return playing != null
        ? Map.of(
            "← →", "turn the lesson's steps", "N", "the next hint", "Backspace", "predict again")
        : offer.isEmpty() ? Map.of() : Map.of("T", "play the lesson");
  }

  @Override
  public boolean key(Key key) {
    LessonRun now = playing;
    if (now == null) {
      if (key.letter() == 't'
          && !offer.isEmpty()
          && offer.get(0) instanceof TriggerSetting button) {
        button.press();
      }
      return false;
    }
    if (turn(key, now)) {
      return true;
    } else if (key.letter() == PConstants.BACKSPACE && !turning && now.askAgain()) {
      go(now.index);
      return true;
    }
    return (key.letter() == 'n' && now.nextHint())
        || (elsewhere
            && !turning
            && now.question().isEmpty()
            && classroom.key(key, this::standAside));
  }

  /** The window is about to turn to the student's sketch, which then gets the step's settings. */
  private OpenExercise standAside() {
    LessonRun paused = Objects.requireNonNull(playing);
    playing = null;
    Session session = Objects.requireNonNull(context).session();
    session.windowResources().setPresenting(false);
    Workspace.of(session)
        .runInNewLoad(
            students -> {
              if (playing == null) {
                StepSetup.stage(paused.lesson, paused.step(), students);
              }
            });
    return new OpenExercise(
        paused,
        step -> {
          playing = paused;
          session.windowResources().setPresenting(true);
          go(step);
          Optional.ofNullable(editedMeanwhile).ifPresent(this::replace);
        });
  }

  /** As with slides, the key that goes forward first shows an answer that is waiting. */
  private boolean turn(Key key, LessonRun now) {
    int steps = key.page() + key.arrow(PConstants.LEFT, PConstants.RIGHT);
    if (steps == 0 || key.shift()) {
      return false;
    } else if (steps < 0 || turning || !now.reveal()) {
      go(wanted + steps);
    }
    return true;
  }

  @Override
  public boolean takesText() {
    return playing != null && playing.question().isPresent();
  }

  /** The steps can still be turned, and with nothing typed Esc still quits. */
  @Override
  public boolean type(KeyEvent press) {
    LessonRun now = Objects.requireNonNull(playing);
    Key key = Key.of(press).orElse(null);
    if (key == null || (key.letter() == PConstants.ESC && !now.hasTyped())) {
      return false;
    } else if (!turn(key, now)
        && key.letter() != PConstants.CODED
        && !turning
        && now.type(press.getKey())) {
      go(now.index);
    }
    return true;
  }

  @Override
  public boolean offers(AbstractSetting<?> setting) {
    if (playing == null || context == null) {
      return true;
    }
    return !elsewhere
        && playing.question().isEmpty()
        && (setting.group().equals(Layout.TOOL_GROUP)
            || (context.settings().all().contains(setting)
                && playing.step().live().stream()
                    .anyMatch(dial -> Words.key(dial.name()).equals(Words.key(setting.name())))));
  }

  /** The sketch that runs beside a mistake is not the one that was saved, so it gets no verdict. */
  private List<CaptionLine> checks(Lesson.Step step, LoadContext now) {
    if (turning || step.first("check").isEmpty()) {
      return List.of();
    } else if (now.session().notices().problem().isPresent()) {
      return List.of(new CaptionLine("Correct the mistake first.", CaptionLine.Tone.ERROR));
    }
    return step.values("check").stream().map(text -> mark(text, now)).toList();
  }

  private static CaptionLine mark(String check, LoadContext now) {
    try {
      Check.Result result = Check.parse(check).against(Readings.of(now));
      return result.met()
          ? new CaptionLine("Right: " + result.reading(), CaptionLine.Tone.RIGHT)
          : new CaptionLine("Not yet: " + result.reading(), CaptionLine.Tone.NOT_YET);
    } catch (BadInput e) {
      return new CaptionLine(
          e.getMessage(), CaptionLine.Tone.NOT_YET); // A save has taken a name away.
    }
  }

  @Override
  public void plan(Board board) {
    LessonRun now = playing;
    if (now == null || context == null) {
      return;
    }
    List<CaptionLine> checks =
        elsewhere ? classroom.lines(now.step()) : checks(now.step(), context);
    now.judge(checks);
    StepCard.Contents contents =
        new StepCard.Contents(
            now.lesson, now.index, now.lines(checks, true), now.mostLines(checks), now.done());
    board.setFooter(width -> card.card(contents, width, board));
    if (elsewhere) {
      boolean asking = now.question().isPresent();
      board.replacePicture(
          (ink, room) -> {
            if (!asking) {
              classroom.draw(ink, room.width(), room.height());
            }
          });
    }
  }
}
