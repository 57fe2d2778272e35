package fieldbook.stage.ui;

import fieldbook.param.Settings;
import fieldbook.stage.run.Declarations;
import fieldbook.stage.run.ScenePart;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Undo and redo of parameters and balls, and the last settings that worked. */
final class History {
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

  private static Moment now(Declarations declared) {
    return new Moment(
        new Values(declared.settings),
        declared.effects.all(ScenePart.class).stream()
            .flatMap(part -> part.moment().stream())
            .toList());
  }

  /** Called before each gesture, so that a whole drag is one step back. */
  void mark(Declarations declared) {
    Moment now = now(declared);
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

  void undo(Declarations declared) {
    travel(declared, past, future, "nothing to undo");
  }

  void redo(Declarations declared) {
    travel(declared, future, past, "nothing to redo");
  }

  private void travel(Declarations declared, Deque<Moment> from, Deque<Moment> to, String refusal) {
    mark(declared);
    if (from.isEmpty()) {
      declared.session.notices.say(refusal);
      return;
    }
    Moment moment = from.pop();
    Moment left = now(declared);
    to.push(left);
    moment.values().restore(declared.settings);
    // Balls that nobody touched have only drifted since, and are left to go on.
    if (!moment.edits().equals(left.edits()) && moment.parts().size() == left.parts().size()) {
      List<ScenePart> parts =
          declared.effects.all(ScenePart.class).stream()
              .filter(part -> part.moment().isPresent())
              .toList();
      IntStream.range(0, parts.size()).forEach(i -> parts.get(i).goBack(moment.parts().get(i)));
    }
    mark = now(declared);
  }

  void noteWorking(Values values) {
    worked = values;
  }

  /** Goes back to the last settings that worked, and returns whether those are any different. */
  boolean revertToWorkingSettings(Declarations declared, String reason) {
    Values failed = new Values(declared.settings);
    worked.restore(declared.settings);
    if (failed.equals(new Values(declared.settings))) {
      // Nothing has been touched, so if a setting is to blame, a drive has taken it there.
      declared.settings.restoreDrives(Map.of());
    }
    boolean changed = !failed.equals(new Values(declared.settings));
    if (changed) {
      declared.session.notices.warn(reason + "; back to the last settings that worked");
    }
    return changed;
  }
}
