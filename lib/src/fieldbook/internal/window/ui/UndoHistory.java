package fieldbook.internal.window.ui;

import fieldbook.internal.scene.settings.Settings;
import fieldbook.internal.stage.run.Notices;
import fieldbook.internal.stage.run.ScenePart;
import fieldbook.internal.stage.run.Stepper;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Undo and redo of parameters and balls. */
final class UndoHistory {
  private static final int DEPTH = 100;

  private record Moment(SettingValues values, List<ScenePart.Moment> parts) {
    List<Integer> edits() {
      return parts.stream().map(ScenePart.Moment::edits).toList();
    }
  }

  /** The steps back and forward, which outlive a reload. */
  static final class Steps {
    private final Deque<Moment> past = new ArrayDeque<>();
    private final Deque<Moment> future = new ArrayDeque<>();

    /** How things stood before the last press or key, which may or may not have changed them. */
    private @Nullable Moment mark;
  }

  private final Steps steps;
  private final Settings settings;
  private final Stepper effects;
  private final Notices notices;

  UndoHistory(Steps steps, Settings settings, Stepper effects, Notices notices) {
    this.steps = steps;
    this.settings = settings;
    this.effects = effects;
    this.notices = notices;
  }

  private Moment now() {
    return new Moment(
        new SettingValues(settings),
        effects.all(ScenePart.class).stream().flatMap(part -> part.moment().stream()).toList());
  }

  /** Called before each gesture, so that a whole drag is one step back. */
  void mark() {
    Moment now = now();
    Moment mark = steps.mark;
    if (mark != null
        && (!mark.values().equals(now.values()) || !mark.edits().equals(now.edits()))) {
      steps.past.push(mark);
      steps.future.clear();
      if (steps.past.size() > DEPTH) {
        steps.past.removeLast();
      }
    }
    steps.mark = now;
  }

  void undo() {
    travel(steps.past, steps.future, "nothing to undo");
  }

  void redo() {
    travel(steps.future, steps.past, "nothing to redo");
  }

  private void travel(Deque<Moment> from, Deque<Moment> to, String refusal) {
    mark();
    if (from.isEmpty()) {
      notices.say(refusal);
      return;
    }
    Moment moment = from.pop();
    Moment left = now();
    to.push(left);
    moment.values().restore(settings);
    // Balls that nobody touched have only drifted since, and are left to go on.
    if (!moment.edits().equals(left.edits()) && moment.parts().size() == left.parts().size()) {
      List<ScenePart> parts =
          effects.all(ScenePart.class).stream().filter(part -> part.moment().isPresent()).toList();
      IntStream.range(0, parts.size()).forEach(i -> parts.get(i).goBack(moment.parts().get(i)));
    }
    steps.mark = now();
  }
}
