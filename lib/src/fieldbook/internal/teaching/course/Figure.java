package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.StepSetup;
import fieldbook.internal.window.ui.Workspace;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A step's picture with no window: its scene, and what the inspector lays over it. */
public final class Figure {
  private Figure() {}

  /** The sketch of a lesson that has none. It also carries the card for one that has no stage. */
  public static Sketch blackboard() {
    return new Sketch(Folders.home().resolve("data/lessons/Blackboard.java"), false);
  }

  /** The sketch that a step shows; for an exercise, the teacher's. */
  public static Sketch sketch(Lesson lesson, Lesson.Step step, Sketch lessons) {
    return StepSketch.of(lesson, step).orElse(lessons);
  }

  /**
   * Refuses what the sketch does not have. An exercise's checks are for its {@link ExerciseCheck}s.
   */
  static void verify(Lesson lesson, Lesson.Step step, Offscreen host) {
    List<Lesson.Directive> directives =
        step.directives().stream()
            .filter(one -> !one.key().equals("check") || step.first("exercise").isEmpty())
            .toList();
    host.loaded()
        .context()
        .ifPresentOrElse(
            context ->
                StepSetup.verify(
                    lesson, List.of(new Lesson.Step("", List.of(), directives)), context),
            () -> refuseStageSettings(lesson, directives));
  }

  static void refuseStageSettings(Lesson lesson, List<Lesson.Directive> directives) {
    for (Lesson.Directive directive : directives) {
      lesson.at(
          directive.line(),
          () -> {
            if (directive.key().matches("preset|set|ball|camera|show|live|check")) {
              throw new BadInput(
                  "'"
                      + directive.key()
                      + "' needs a sketch with a Stage, and this step's has none");
            }
          });
    }
  }

  /** Whatever {@code top} sets wins over the step. */
  static void stage(Lesson lesson, Lesson.Step step, Offscreen host, Scene top) {
    Optional<LoadContext> context = host.loaded().context();
    if (context.isPresent()) {
      host.loaded().guardedSlowly(() -> StepSetup.stage(lesson, step, context.get(), top));
      host.startAt(host.session().sceneState().clock().time());
    } else {
      host.startAt(
          Objects.requireNonNullElse(StepSetup.scene(lesson, step, "").under(top).time, 0.0));
    }
  }

  /** Has a run's pictures show a step. */
  public static void show(Lesson lesson, Lesson.Step step, Offscreen host, Scene top) {
    verify(lesson, step, host);
    host.loaded()
        .context()
        .ifPresent(
            context -> {
              Workspace workspace = Workspace.of(context.session());
              workspace.attach(context);
              context.measures().plotted = true;
              StepSetup.show(step.names("show"), context);
              host.overlay(() -> workspace.drawTools(context));
            });
    stage(lesson, step, host, top);
  }
}
