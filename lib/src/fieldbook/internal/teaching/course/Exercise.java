package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.run.GlContext;
import fieldbook.internal.teaching.lesson.Lesson;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
  private final List<ExerciseCheck> questions;
  private final Map<Probe, Outcome> teachers = new LinkedHashMap<>();
  private final Set<String> trusted = new HashSet<>();

  /** The steps all name the one sketch. Nothing is compiled or run yet. */
  Exercise(Lesson lesson, List<Lesson.Step> steps) {
    this.lesson = lesson;
    first = steps.get(0);
    sketch = StepSketch.of(lesson, first).orElseThrow();
    questions =
        steps.stream()
            .flatMap(step -> step.all("check").map(check -> new ExerciseCheck(lesson, step, check)))
            .toList();
    lesson.at(
        line(),
        () -> {
          if (first.first("exercise").isPresent()
              && Source.of(sketch).stream().mapToInt(source -> Answers.in(source).size()).sum()
                  == 0) {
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
    return questions.size();
  }

  List<String> methods() {
    return questions.stream().flatMap(question -> question.method().stream()).toList();
  }

  SubmissionRunner submissionRunner(GradingJob.Runner runner) {
    return new SubmissionRunner(lesson, sketch, runner, trusted);
  }

  private int line() {
    return first.otherSketch().orElseThrow().line();
  }

  /** Runs the teacher's own sketch, once, and refuses a check that makes no sense for it. */
  synchronized void prepare(GradingJob.Runner runner) {
    if (!teachers.isEmpty()) {
      return;
    }
    List<Probe> probes =
        Stream.concat(
                questions.stream().flatMap(question -> question.probes.stream()),
                Stream.of(Probe.run(first, 1, TRIAL_SECONDS, Probe.Aim.TRIAL)))
            .distinct()
            .toList();
    List<Outcome> outcomes =
        submissionRunner(runner).run(sketch, Compiled.Author.TEACHER, TEACHERS_PATIENCE, probes);
    Map<Probe, Outcome> found = new LinkedHashMap<>();
    for (int i = 0; i < probes.size(); i++) {
      Probe probe = probes.get(i);
      Outcome outcome = outcomes.get(i);
      if (outcome.fault().equals(Outcome.NO_DISPLAY)) {
        throw new GlContext.Unavailable(Outcome.NO_DISPLAY, null);
      } else if (!outcome.ran()) {
        int line =
            questions.stream()
                .filter(one -> one.probes.contains(probe))
                .mapToInt(one -> one.directive.line())
                .findFirst()
                .orElse(line());
        throw new BadInput(
            outcome.fault().matches(".*\\.md:\\d+: .*")
                ? outcome.fault()
                : Folders.brief(lesson.file())
                    + ":"
                    + line
                    + ": in "
                    + name()
                    + ", "
                    + outcome.fault());
      }
      found.put(probe, outcome);
    }
    questions.forEach(
        question ->
            lesson.at(
                question.directive.line(),
                () -> question.verify(question.probes.stream().map(found::get).toList())));
    teachers.putAll(found);
  }

  Verdict mark(Sketch students, GradingJob.Runner runner) {
    prepare(runner);
    if (students.files().stream().anyMatch(file -> file.toFile().length() > LARGEST_SOURCE)) {
      return Verdict.failed(
          Verdict.Kind.DOES_NOT_COMPILE, "a source file is past the limit of 1 MB", checks());
    }
    List<Probe> probes = List.copyOf(teachers.keySet());
    double slowest = teachers.values().stream().mapToDouble(Outcome::seconds).max().orElse(0);
    List<Outcome> outcomes =
        submissionRunner(runner)
            .run(
                students,
                Compiled.Author.STUDENT,
                Math.max(LEAST_PATIENCE, SLOWER * slowest),
                probes.stream().map(this::withInputs).toList());
    List<Verdict.Finding> findings = new ArrayList<>();
    for (ExerciseCheck question : questions) {
      List<Outcome> given =
          question.probes.stream().map(probe -> outcomes.get(probes.indexOf(probe))).toList();
      findings.add(
          given.stream()
              .filter(outcome -> !outcome.ran())
              .findFirst()
              .map(outcome -> Verdict.Finding.of(false, outcome.fault()))
              .orElseGet(
                  () ->
                      question.judge(question.probes.stream().map(teachers::get).toList(), given)));
    }
    Outcome worst = outcomes.stream().max(Comparator.comparing(Outcome::kind)).orElseThrow();
    if (worst.kind() == Verdict.Kind.FORBIDDEN) {
      return Verdict.failed(worst.kind(), worst.fault(), checks());
    } else if (worst.kind().compareTo(Verdict.Kind.WRONG) > 0) {
      return new Verdict(worst.kind(), worst.fault(), findings);
    }
    boolean right = worst.ran() && findings.stream().allMatch(Verdict.Finding::passed);
    return new Verdict(right ? Verdict.Kind.RIGHT : Verdict.Kind.WRONG, "", findings);
  }

  /** The student's method gets the very inputs that the teacher's had, whatever its types. */
  private Probe withInputs(Probe probe) {
    Probe.Call call = probe.call();
    return call == null
        ? probe
        : probe.calling(
            new Probe.Call(
                call.method(),
                call.arguments(),
                Objects.requireNonNull(teachers.get(probe)).inputs()));
  }
}
