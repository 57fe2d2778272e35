package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.formula.Formula;
import fieldbook.internal.teaching.lesson.Check;
import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.Readings;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One check of an exercise: what it must find out from a sketch, and how it judges that. */
final class ExerciseCheck {
  /** The first has the step's own parameters, and the others have varied ones. */
  private static final int RUNS = 3;

  /** One run of the teacher's sketch, and the same run of the student's. */
  record Run(Probe probe, Outcome wanted, Outcome given) {}

  final Lesson.Directive directive;

  /** Where it stands in the lesson, such as "step-7-check-1". */
  final String name;

  final List<Probe> probes;
  private final @Nullable MatchCheck match;

  ExerciseCheck(Lesson lesson, Lesson.Step step, Lesson.Directive directive, InputSet inputSet) {
    this.directive = directive;
    name =
        "step-%d-check-%d"
            .formatted(
                lesson.steps().indexOf(step) + 1,
                step.all("check").toList().indexOf(directive) + 1);
    match = Check.isMatch(directive.value()) ? lesson.read(directive, MatchCheck::parse) : null;
    probes = IntStream.range(0, RUNS).mapToObj(run -> probe(step, inputSet, run)).toList();
  }

  private Probe probe(Lesson.Step step, InputSet inputSet, int run) {
    int seed = inputSet.firstSeed + run;
    if (match == null) {
      // A condition has been written for the step's own values.
      return Probe.run(step, seed, MatchCheck.USUAL_SECONDS, Probe.Aim.READINGS)
          .with(new Probe.Parameters(0, directive.value(), null));
    } else if (match.arguments() != null) {
      return Probe.run(step, seed, 0, Probe.Aim.READINGS)
          .with(new Probe.Parameters(run, "", null))
          .calling(new Probe.Call(match.subject(), match.arguments(), inputSet, List.of()));
    }
    boolean picture = match.isPicture();
    return Probe.run(step, seed, match.seconds(), picture ? Probe.Aim.PICTURES : Probe.Aim.READINGS)
        .with(new Probe.Parameters(run, picture ? "" : match.subject(), null));
  }

  /**
   * Whether a student's sketch must repeat one of the teacher's runs. It need not if the varied
   * parameters have made the teacher's own fail, or if they are no different for these calls.
   */
  static boolean counts(Probe probe, Outcome teachers) {
    return probe.parameters().variation() == 0
        || (teachers.ran() && (probe.call() == null || !teachers.parameters().isEmpty()));
  }

  /** Pairs the teacher's outcomes with a student's. */
  List<Run> runs(Map<Probe, Outcome> teachers, Map<Probe, Outcome> students) {
    return probes.stream()
        .filter(teachers::containsKey)
        .map(
            probe ->
                new Run(
                    probe,
                    Objects.requireNonNull(teachers.get(probe)),
                    Objects.requireNonNull(students.get(probe))))
        .toList();
  }

  /** The method that it calls, if it calls one. */
  Optional<String> method() {
    return Optional.ofNullable(probes.get(0).call()).map(Probe.Call::method);
  }

  /** Refuses a check that the teacher's own sketch fails, or that nothing could. */
  void verify(List<Run> runs) {
    List<Outcome> teachers = runs.stream().map(Run::wanted).toList();
    Verdict.Finding own = judge(runs);
    if (!own.passed()) {
      throw new BadInput("your own sketch does not meet this check: " + own.text());
    }
    Stream<Object> results =
        match == null || match.isPicture()
            ? Stream.of(0)
            : match.arguments() != null
                ? Stream.concat(
                    teachers.get(0).values().stream(),
                    teachers.get(0).effects().stream().flatMap(effect -> effect.after().stream()))
                : teachers.stream()
                    .flatMap(run -> run.moments().stream())
                    .map(moment -> reading(match, moment, moment));
    if (results.allMatch(value -> ReturnedValues.isUndefined(value) || value.equals(List.of()))) {
      throw new BadInput("your own sketch gives no value for this, so any answer would pass");
    }
  }

  /** The teacher's sketch has got to the end of each of these runs. */
  Verdict.Finding judge(List<Run> runs) {
    for (Run run : runs) {
      Optional<Verdict.Finding> fault =
          run.given().ran()
              ? fault(run)
              : Optional.of(Verdict.Finding.of(false, run.given().fault()));
      if (fault.isPresent()) {
        String parameters =
            ParameterValues.describe(runs.get(0).wanted().parameters(), run.wanted().parameters());
        String text = fault.get().text() + (run.given().ran() ? parameters : "");
        return new Verdict.Finding(false, text, fault.get().pictures());
      }
    }
    if (match != null && match.arguments() != null) {
      int inputs = runs.stream().mapToInt(run -> run.wanted().inputs().size()).sum();
      return Verdict.Finding.of(
          true, match.subject() + " is right on " + Words.count(inputs) + " inputs");
    }
    String claim = match == null ? directive.value() : match.subject() + " is right";
    return Verdict.Finding.of(true, claim + " in every run");
  }

  private Optional<Verdict.Finding> fault(Run run) {
    if (match != null && match.arguments() != null) {
      return new CallComparison(
              match.subject(), match.arguments(), match.tolerance(), run.wanted(), run.given())
          .difference()
          .map(text -> Verdict.Finding.of(false, text));
    }
    List<Outcome.Moment> wanted = run.wanted().moments();
    for (int n = match == null ? wanted.size() - 1 : 0; n < wanted.size(); n++) {
      String when =
          "at " + Words.number(wanted.get(n).time(), 4) + " s with seed " + run.probe().seed();
      Optional<Verdict.Finding> fault = fault(wanted.get(n), run.given().moments().get(n), when);
      if (fault.isPresent()) {
        return fault;
      }
    }
    return Optional.empty();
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
          : PictureDifference.between(given.picture(), wanted.picture(), match.tolerance(), when);
    }
    Object goal = reading(match, wanted, wanted);
    Object value = reading(match, wanted, given);
    return ReturnedValues.agree(goal, value, match.tolerance())
        ? Optional.empty()
        : Optional.of(
            Verdict.Finding.of(
                false,
                match.subject()
                    + " "
                    + when
                    + " is "
                    + ReturnedValues.contrast(goal, value, match.tolerance())));
  }

  private static Object reading(MatchCheck match, Outcome.Moment teachers, Outcome.Moment moment) {
    return new Formula(match.subject(), teachers.readings().keySet())
        .value(moment.asReadings()::get);
  }
}
