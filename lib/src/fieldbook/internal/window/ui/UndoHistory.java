package fieldbook.internal.window.ui;

import fieldbook.internal.scene.settings.Settings;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.ScenePart;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Undo and redo of parameters and balls, and the last settings that worked. */
final class UndoHistory {
  private static final int DEPTH = 100;

  /** The parameters and their drives. */
  record Values(Map<String, Object> values, Map<String, String> drives) {
    static final Values NONE = new Values(Map.of(), Map.of());

    Values(Settings settings) {
      this(settings.values(), settings.drives());
    }

    void restore(Settings settings) {
      settings.restoreDrives(drives);
      settings.restore(values);
    }
  }

  private record Moment(Values values, List<ScenePart.Moment> parts) {
    List<Integer> edits() {
      return parts.stream().map(ScenePart.Moment::edits).toList();
    }
  }

  private final Deque<Moment> past = new ArrayDeque<>();
  private final Deque<Moment> future = new ArrayDeque<>();

  /** How things stood before the last press or key, which may or may not have changed them. */
  private @Nullable Moment mark;

  private Values worked = Values.NONE;

  private static Moment now(LoadContext context) {
    return new Moment(
        new Values(context.settings()),
        context.effects().all(ScenePart.class).stream()
            .flatMap(part -> part.moment().stream())
            .toList());
  }

  /** Called before each gesture, so that a whole drag is one step back. */
  void mark(LoadContext context) {
    Moment now = now(context);
    if (mark != null
        && (!mark.values().equals(now.values()) || !mark.edits().equals(now.edits()))) {
      past.push(mark);
      future.clear();
      if (past.size() > DEPTH) {
        past.removeLast();
      }
    }
    mark = now;
  }

  void undo(LoadContext context) {
    travel(context, past, future, "nothing to undo");
  }

  void redo(LoadContext context) {
    travel(context, future, past, "nothing to redo");
  }

  private void travel(LoadContext context, Deque<Moment> from, Deque<Moment> to, String refusal) {
    mark(context);
    if (from.isEmpty()) {
      context.session().notices().say(refusal);
      return;
    }
    Moment moment = from.pop();
    Moment left = now(context);
    to.push(left);
    moment.values().restore(context.settings());
    // Balls that nobody touched have only drifted since, and are left to go on.
    if (!moment.edits().equals(left.edits()) && moment.parts().size() == left.parts().size()) {
      List<ScenePart> parts =
          context.effects().all(ScenePart.class).stream()
              .filter(part -> part.moment().isPresent())
              .toList();
      IntStream.range(0, parts.size()).forEach(i -> parts.get(i).goBack(moment.parts().get(i)));
    }
    mark = now(context);
  }

  void noteWorking(Values values) {
    worked = values;
  }

  /** Goes back to the last settings that worked, and returns whether those are any different. */
  boolean revertToWorkingSettings(LoadContext context, String reason) {
    Values failed = new Values(context.settings());
    worked.restore(context.settings());
    if (failed.equals(new Values(context.settings()))) {
      // Nothing has been touched, so if a setting is to blame, a drive has taken it there.
      context.settings().restoreDrives(Map.of());
    }
    boolean changed = !failed.equals(new Values(context.settings()));
    if (changed) {
      context.session().notices().warn(reason + "; back to the last settings that worked");
    }
    return changed;
  }
}
