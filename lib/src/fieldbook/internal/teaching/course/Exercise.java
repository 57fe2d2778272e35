package fieldbook.internal.teaching.course;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.run.GlContext;
import fieldbook.internal.teaching.lesson.Lesson;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A teacher's sketch and the checks of some steps, against which students' sketches are marked. */
public final class Exercise {
  private static final int LARGEST_SOURCE = 1 << 20;

  /** Whatever its checks, a sketch must run this long without a mistake. */
  private static final double TRIAL_SECONDS = 0.2;

  private static final double TEACHERS_PATIENCE = 30;
  private static final double LEAST_PATIENCE = 4;

  /** A student's code may take so many times as long as the teacher's. */
  private static final double SLOWER = 5;

  final Sketch sketch;
  private final Lesson lesson;
  private final Lesson.Step first;
  private final List<ExerciseCheck> checks;
  private final Optional<Handout> handout;

  /** What the teacher's sketch gives, for each run that a student's must repeat. */
  private final Map<Probe, Outcome> teachers = new LinkedHashMap<>();

  private final Set<String> trusted = new HashSet<>();

  /** The steps all name the one sketch. Nothing is compiled or run yet. */
  Exercise(Lesson lesson, List<Lesson.Step> steps) {
    this(lesson, steps, Handout.of(lesson).isPresent() ? InputSet.HANDOUT : InputSet.FULL);
  }

  Exercise(Lesson lesson, List<Lesson.Step> steps, InputSet inputSet) {
    this.lesson = lesson;
    handout = Handout.of(lesson);
    first = steps.get(0);
    sketch = StepSketch.of(lesson, first).orElseThrow();
    checks =
        steps.stream()
            .flatMap(
                step ->
                    step.all("check")
                        .map(check -> new ExerciseCheck(lesson, step, check, inputSet)))
            .toList();
    lesson.at(
        line(),
        () -> {
          if (handout.isEmpty() && !AnswerLines.areIn(sketch)) {
            throw new BadInput(
                sketch.main().getFileName()
                    + " has no lines between '// answer' and '// end', so there is nothing to write");
          }
        });
  }

  /** A lesson's exercises. Steps that name one sketch are one exercise, as they are one hand-in. */
  public static List<Exercise> in(Lesson lesson) {
    return lesson.steps().stream()
        .filter(step -> step.first("exercise").isPresent())
        .collect(
            Collectors.groupingBy(
                step -> StepSketch.of(lesson, step), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(steps -> new Exercise(lesson, steps))
        .toList();
  }

  public String name() {
    return sketch.name();
  }

  int checks() {
    return checks.size();
  }

  /** Each check, as the lesson words it. */
  List<String> checkTexts() {
    return checks.stream().map(check -> check.directive.value()).toList();
  }

  List<String> methods() {
    return checks.stream().flatMap(check -> check.method().stream()).toList();
  }

  SubmissionRunner submissionRunner(GradingJob.Runner runner) {
    return new SubmissionRunner(lesson, sketch, runner, trusted);
  }

  private int line() {
    return first.otherSketch().orElseThrow().line();
  }

  /** Finds out what the teacher's sketch gives, once. */
  synchronized void prepare(GradingJob.Runner runner) {
    if (!teachers.isEmpty()) {
      return;
    } else if (handout.isEmpty()) {
      teachers.putAll(runTeachers(runner));
      return;
    }
    Map<Probe, Outcome> recorded = new LinkedHashMap<>();
    checks.forEach(check -> recorded.putAll(handout.get().results(check)));
    teachers.putAll(recorded);
    trusted.addAll(handout.get().libraryCalls());
  }

  /** Refuses a check that makes no sense for the teacher's own sketch. */
  private Map<Probe, Outcome> runTeachers(GradingJob.Runner runner) {
    Map<Probe, Outcome> found = new LinkedHashMap<>();
    // Those with varied parameters go last, since one that never ends would stop the rest.
    List<Probe> probes =
        Stream.concat(checks.stream().flatMap(check -> check.probes.stream()), Stream.of(trial()))
            .distinct()
            .sorted(Comparator.comparing(probe -> probe.parameters().variation()))
            .toList();
    List<Outcome> outcomes =
        submissionRunner(runner)
            .run(
                sketch, Source.of(sketch), CompileResult.Author.TEACHER, TEACHERS_PATIENCE, probes);
    for (int i = 0; i < probes.size(); i++) {
      if (ExerciseCheck.counts(probes.get(i), outcomes.get(i))) {
        requireRan(probes.get(i), outcomes.get(i));
        found.put(probes.get(i), outcomes.get(i));
      }
    }
    for (ExerciseCheck check : checks) {
      lesson.at(check.directive.line(), () -> check.verify(check.runs(found, found)));
    }
    return found;
  }

  private Probe trial() {
    return Probe.run(first, 1, TRIAL_SECONDS, Probe.Aim.TRIAL);
  }

  private void requireRan(Probe probe, Outcome outcome) {
    if (outcome.fault().equals(Outcome.NO_DISPLAY)) {
      throw new GlContext.Unavailable(Outcome.NO_DISPLAY, null);
    } else if (!outcome.ran()) {
      int line =
          checks.stream()
              .filter(check -> check.probes.contains(probe))
              .mapToInt(check -> check.directive.line())
              .findFirst()
              .orElse(line());
      throw new BadInput(
          outcome.fault().matches(".*\\.md:\\d+: .*")
              ? outcome.fault()
              : "%s:%d: in %s, %s"
                  .formatted(Folders.brief(lesson.file()), line, name(), outcome.fault()));
    }
  }

  /** Writes what the teacher's sketch gives into a hand-out. Returns its calls of libraries. */
  Set<String> record(Path handoutFolder, GradingJob.Runner runner) {
    prepare(runner);
    checks.forEach(check -> Handout.writeResults(handoutFolder, check, teachers));
    return trusted;
  }

  /** The model answer's picture, at the first of the steps. */
  Optional<Picture> portrait(GradingJob.Runner runner) {
    return submissionRunner(runner).portrait(first);
  }

  /** Marks a sketch as its files are now. */
  Verdict mark(Sketch students, GradingJob.Runner runner, boolean withPicture) {
    if (students.files().stream().anyMatch(file -> file.toFile().length() > LARGEST_SOURCE)) {
      return Verdict.failed(
          Verdict.Kind.DOES_NOT_COMPILE, "a source file is past the limit of 1 MB", checks());
    }
    try {
      return mark(students, Source.of(students), runner, withPicture);
    } catch (SketchError unreadable) {
      return Verdict.failed(
          Verdict.Kind.DOES_NOT_COMPILE, Verdict.oneLine(unreadable.problem), checks());
    }
  }

  /** Marks a sketch with this text, which need not have been saved. */
  Verdict mark(
      Sketch students, List<Source> sources, GradingJob.Runner runner, boolean withPicture) {
    prepare(runner);
    List<Probe> asked =
        Stream.concat(teachers.keySet().stream(), Stream.of(trial())).distinct().toList();
    List<Probe> probes = new ArrayList<>();
    for (Probe probe : asked) {
      probes.add(teachers.containsKey(probe) ? probe.repeating(teachers.get(probe)) : probe);
    }
    if (withPicture) {
      probes.add(Probe.portrait(first));
    }
    double slowest = teachers.values().stream().mapToDouble(Outcome::seconds).max().orElse(0);
    double patience = Math.max(LEAST_PATIENCE, SLOWER * slowest);
    List<Outcome> outcomes =
        submissionRunner(runner)
            .run(students, sources, CompileResult.Author.STUDENT, patience, probes);
    Map<Probe, Outcome> given = new LinkedHashMap<>();
    for (int i = 0; i < asked.size(); i++) {
      given.put(asked.get(i), outcomes.get(i));
    }
    // The picture is only to look at, so how that run goes does not change the marks.
    Optional<Picture> picture =
        outcomes.stream()
            .skip(asked.size())
            .filter(Outcome::ran)
            .map(outcome -> outcome.last().picture())
            .findFirst();
    return verdict(given, sources, picture);
  }

  private Verdict verdict(
      Map<Probe, Outcome> given, List<Source> sources, Optional<Picture> picture) {
    Outcome worst = given.values().stream().max(Comparator.comparing(Outcome::kind)).orElseThrow();
    if (worst.kind().compareTo(Verdict.Kind.DOES_NOT_COMPILE) >= 0) {
      return Verdict.failed(worst.kind(), worst.fault(), checks());
    }
    List<Verdict.Finding> findings =
        checks.stream().map(check -> check.judge(check.runs(teachers, given))).toList();
    String slip = Build.silentMistakeIn(sources).map(Verdict::oneLine).orElse("");
    if (worst.kind().compareTo(Verdict.Kind.WRONG) > 0) {
      return new Verdict(worst.kind(), worst.fault(), findings, slip, picture);
    }
    boolean right = worst.ran() && findings.stream().allMatch(Verdict.Finding::passed);
    return new Verdict(
        right ? Verdict.Kind.RIGHT : Verdict.Kind.WRONG, "", findings, slip, picture);
  }
}
