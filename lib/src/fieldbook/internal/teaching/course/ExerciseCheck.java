package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.formula.Formula;
import fieldbook.internal.teaching.lesson.Check;
import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.Readings;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One check of an exercise: what it must find out from a sketch, and how it judges that. */
final class ExerciseCheck {
  private static final int SEEDS = 3;

  final Lesson.Directive directive;
  final List<Probe> probes;
  private final @Nullable Match match;

  ExerciseCheck(Lesson lesson, Lesson.Step step, Lesson.Directive directive) {
    this.directive = directive;
    match = Check.isMatch(directive.value()) ? lesson.read(directive, Match::parse) : null;
    if (match != null && match.arguments() != null) {
      probes =
          List.of(
              Probe.run(step, 1, 0, Probe.Aim.READINGS)
                  .calling(new Probe.Call(match.subject(), match.arguments(), List.of())));
    } else {
      double seconds = match == null ? Match.USUAL_SECONDS : match.seconds();
      Probe.Aim aim = match != null && match.isPicture() ? Probe.Aim.PICTURES : Probe.Aim.READINGS;
      probes =
          IntStream.rangeClosed(1, SEEDS)
              .mapToObj(seed -> Probe.run(step, seed, seconds, aim))
              .toList();
    }
  }

  /** The method that it calls, if it calls one. */
  Optional<String> method() {
    return Optional.ofNullable(probes.get(0).call()).map(Probe.Call::method);
  }

  /** Refuses a check that the teacher's own sketch fails, or that nothing could. */
  void verify(List<Outcome> teachers) {
    Verdict.Finding own = judge(teachers, teachers);
    if (!own.passed()) {
      throw new BadInput("your own sketch does not meet this check: " + own.text());
    }
    Stream<Object> results =
        match == null || match.isPicture()
            ? Stream.of(0)
            : match.arguments() != null
                ? teachers.get(0).values().stream()
                : teachers.stream()
                    .flatMap(run -> run.moments().stream())
                    .map(moment -> reading(match, moment, moment));
    if (results.allMatch(value -> Values.isUndefined(value) || value.equals(List.of()))) {
      throw new BadInput("your own sketch gives no value for this, so any answer would pass");
    }
  }

  /** Each list has an outcome for each of its probes, and all of them ran. */
  Verdict.Finding judge(List<Outcome> teachers, List<Outcome> students) {
    if (match != null && match.arguments() != null) {
      return calls(match, match.arguments(), teachers.get(0), students.get(0));
    }
    for (int run = 0; run < probes.size(); run++) {
      List<Outcome.Moment> wanted = teachers.get(run).moments();
      for (int n = match == null ? wanted.size() - 1 : 0; n < wanted.size(); n++) {
        String when =
            "at "
                + Words.number(wanted.get(n).time(), 4)
                + " s with seed "
                + probes.get(run).seed();
        Optional<Verdict.Finding> fault =
            fault(wanted.get(n), students.get(run).moments().get(n), when);
        if (fault.isPresent()) {
          return fault.get();
        }
      }
    }
    return Verdict.Finding.of(
        true,
        (match == null ? directive.value() : match.subject() + " is right")
            + ", under "
            + SEEDS
            + " seeds");
  }

  private static Verdict.Finding calls(
      Match match, List<Match.Argument> arguments, Outcome wanted, Outcome given) {
    for (int i = 0; i < wanted.values().size(); i++) {
      if (!Values.agree(wanted.values().get(i), given.values().get(i), match.tolerance())) {
        return Verdict.Finding.of(
            false,
            Inputs.text(match.subject(), wanted.inputs().get(i), arguments)
                + " gives "
                + Values.contrast(
                    wanted.values().get(i), given.values().get(i), match.tolerance()));
      }
    }
    for (Outcome.Change change : given.changes()) {
      if (wanted.changes().stream().noneMatch(own -> own.argument() == change.argument())) {
        return Verdict.Finding.of(false, change.text() + ", but should leave it as it is");
      }
    }
    return Verdict.Finding.of(
        true, match.subject() + " is right on " + Words.count(wanted.values().size()) + " inputs");
  }

  private Optional<Verdict.Finding> fault(
      Outcome.Moment wanted, Outcome.Moment given, String when) {
    if (match == null) {
      Readings readings = given.asReadings();
      wanted
          .readings()
          .keySet()
          .forEach(name -> readings.byName().putIfAbsent(name, () -> Double.NaN));
      Check.Result result = Check.parse(directive.value()).against(readings);
      return result.met()
          ? Optional.empty()
          : Optional.of(
              Verdict.Finding.of(
                  false, result.reading() + " " + when + "; wanted: " + directive.value()));
    } else if (match.isPicture()) {
      return wanted.pixels().length == 0
          ? Optional.empty()
          : Difference.between(given.picture(), wanted.picture(), match.tolerance(), when);
    }
    Object goal = reading(match, wanted, wanted);
    Object value = reading(match, wanted, given);
    return Values.agree(goal, value, match.tolerance())
        ? Optional.empty()
        : Optional.of(
            Verdict.Finding.of(
                false,
                match.subject()
                    + " "
                    + when
                    + " is "
                    + Values.contrast(goal, value, match.tolerance())));
  }

  private static Object reading(Match match, Outcome.Moment teachers, Outcome.Moment moment) {
    return new Formula(match.subject(), teachers.readings().keySet())
        .value(moment.asReadings()::get);
  }
}
