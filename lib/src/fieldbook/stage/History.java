package fieldbook.stage;

import fieldbook.field.Ball;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Undo and redo of parameters and balls, and the last settings that worked. */
final class History {
  private static final int DEPTH = 100;

  private record Moment(Map<String, Object> values, List<Ball> balls, int edits) {}

  private final Deque<Moment> past = new ArrayDeque<>();
  private final Deque<Moment> future = new ArrayDeque<>();

  /** How things stood before the last press or key, which may or may not have changed them. */
  private @Nullable Moment mark;

  private Map<String, Object> worked = Map.of();

  private static Moment now(Act act) {
    Optional<BallSet> set = act.ballSet();
    return new Moment(
        act.settings.values(),
        set.map(BallSet::copies).orElse(List.of()),
        set.map(balls -> balls.edits).orElse(0));
  }

  /** Called before each gesture, so that a whole drag is one step back. */
  void mark(Act act) {
    Moment now = now(act);
    if (mark != null && (!mark.values().equals(now.values()) || mark.edits() != now.edits())) {
      past.push(mark);
      future.clear();
      if (past.size() > DEPTH) {
        past.removeLast();
      }
    }
    mark = now;
  }

  void undo(Act act) {
    travel(act, past, future, "nothing to undo");
  }

  void redo(Act act) {
    travel(act, future, past, "nothing to redo");
  }

  private void travel(Act act, Deque<Moment> from, Deque<Moment> to, String refusal) {
    mark(act);
    if (from.isEmpty()) {
      act.backstage().notices.say(refusal);
      return;
    }
    Moment moment = from.pop();
    Moment left = now(act);
    to.push(left);
    act.settings.restore(moment.values());
    // Balls that nobody touched have only drifted since, and are left to go on.
    act.ballSet()
        .filter(set -> moment.edits() != left.edits())
        .ifPresent(
            set -> {
              set.restore(moment.balls());
              set.edits = moment.edits();
            });
    mark = now(act);
  }

  void worked(Map<String, Object> values) {
    worked = values;
  }

  /** Goes back to the last settings that worked, and returns whether those are any different. */
  boolean retreat(Act act, String reason) {
    Map<String, Object> failed = act.settings.values();
    act.settings.restore(worked);
    boolean changed = !failed.equals(act.settings.values());
    if (changed) {
      act.backstage().notices.warn(reason + "; back to the last settings that worked");
    }
    return changed;
  }
}
