package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Compares the calls of a student's method with those of the teacher's. */
record CallComparison(
    String method,
    List<MatchCheck.Argument> arguments,
    double tolerance,
    Outcome wanted,
    Outcome given) {

  /**
   * The first difference, in words: in what the calls return, or else in what they leave behind.
   */
  Optional<String> difference() {
    return firstMismatch(wanted.values(), given.values())
        .map(
            i ->
                call(i)
                    + " gives "
                    + ReturnedValues.contrast(
                        wanted.values().get(i), given.values().get(i), tolerance))
        .or(
            () ->
                wanted.effects().stream()
                    .flatMap(effect -> difference(effect).stream())
                    .findFirst());
  }

  private Optional<Integer> firstMismatch(List<Object> goals, List<Object> values) {
    return IntStream.range(0, goals.size())
        .filter(i -> !ReturnedValues.agree(goals.get(i), values.get(i), tolerance))
        .boxed()
        .findFirst();
  }

  /** Only what the teacher's sketch has is compared, so a student may add fields of their own. */
  private Optional<String> difference(Outcome.Effect goal) {
    String name = goal.name();
    Optional<Outcome.Effect> changed =
        given.effects().stream()
            .filter(one -> one.name().equals(name) && one.changes())
            .findFirst();
    if (!goal.changes()) {
      return changed.map(
          own ->
              "%s changes %s to %s, but should leave it as it is"
                  .formatted(cause(own, own.firstChange()), name, firstValue(own)));
    } else if (changed.isEmpty()) {
      return Optional.of(
          "%s should change %s to %s, but does not"
              .formatted(cause(goal, goal.firstChange()), name, firstValue(goal)));
    }
    Outcome.Effect own = changed.get();
    // A field may be large in one sketch and small in the other. Both have its last value.
    int count = Math.min(goal.after().size(), own.after().size());
    List<Object> goals = last(goal.after(), count);
    List<Object> values = last(own.after(), count);
    return firstMismatch(goals, values)
        .map(
            i ->
                "after %s, %s is %s"
                    .formatted(
                        count < wanted.inputs().size() ? allCalls() : call(i),
                        name,
                        ReturnedValues.contrast(goals.get(i), values.get(i), tolerance)));
  }

  private static List<Object> last(List<Object> values, int count) {
    return values.subList(values.size() - count, values.size());
  }

  private static String firstValue(Outcome.Effect effect) {
    return ReturnedValues.text(effect.after().get(effect.firstChange()), 4);
  }

  private String cause(Outcome.Effect effect, int index) {
    return effect.after().size() < wanted.inputs().size() ? allCalls() : call(index);
  }

  private String allCalls() {
    return "calling " + method + " " + Words.count(wanted.inputs().size()) + " times";
  }

  private String call(int index) {
    return Inputs.text(method, wanted.inputs().get(index), arguments);
  }
}
