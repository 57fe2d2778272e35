package fieldbook.internal.teaching.course;

import fieldbook.base.Picture;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.ScratchFolder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.teaching.lesson.Lesson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Compiles a sketch, and runs it in a scratch folder. There it has the name and the data of {@code
 * model}, and whatever it writes goes with the folder.
 *
 * @param trusted what the model uses of installed libraries; it is filled in as the model is run
 */
record SubmissionRunner(
    Lesson lesson, Sketch model, GradingJob.Runner runner, Set<String> trusted) {
  private static final double PORTRAIT_PATIENCE = 8;

  SubmissionRunner(Lesson lesson, Sketch model, GradingJob.Runner runner) {
    this(lesson, model, runner, new HashSet<>());
  }

  /** An outcome for each probe. After a time-out or a refusal, the rest are not waited for. */
  List<Outcome> run(
      Sketch sketch,
      List<Source> sources,
      CompileResult.Author author,
      double patience,
      List<Probe> probes) {
    try (ScratchFolder scratch = new ScratchFolder()) {
      String main = copy(sketch, sources, scratch.folder.resolve(model.name())).toString();
      CompileResult compiled =
          runner.compile(new CompileResult.Request(main, author, Set.copyOf(trusted)));
      if (compiled.kind() != Verdict.Kind.RIGHT) {
        return Collections.nCopies(
            probes.size(), Outcome.failed(compiled.kind(), compiled.fault()));
      } else if (author == CompileResult.Author.TEACHER) {
        trusted.addAll(compiled.trusted());
      }
      String file = lesson.file().toAbsolutePath().toString();
      List<Outcome> outcomes = new ArrayList<>();
      try (Stream<Outcome> found =
          runner.run(new GradingJob(file, main, compiled, author, patience, probes))) {
        Iterator<Outcome> next = found.iterator();
        Outcome last = null;
        while (outcomes.size() < probes.size()) {
          last = last != null && last.endsTheJob() ? last : next.next();
          outcomes.add(last);
        }
      }
      return outcomes;
    }
  }

  /** Returns the copy's main file. */
  private Path copy(Sketch sketch, List<Source> sources, Path folder) {
    Path main = folder.resolve(model.name() + "." + AtomicFile.extension(sketch.main()));
    for (Source source : sources) {
      Path file = source.file.equals(sketch.main()) ? main : folder.resolve(source.name());
      AtomicFile.write(
          Files.exists(file) ? folder.resolve("_" + source.name()) : file,
          out -> out.write(source.bytes()));
    }
    Starter.copyData(sketch, folder);
    Starter.copyData(model, folder);
    return main;
  }

  /** What the model looks like a second into a step; empty if it does not get that far. */
  Optional<Picture> portrait(Lesson.Step step) {
    Optional<Handout> handout = Handout.of(lesson).filter(found -> found.withholds(model));
    return handout.isPresent()
        ? handout.get().picture(lesson, step)
        : portrait(model, Source.of(model), CompileResult.Author.LESSON, step);
  }

  /** The same for a student's sketch, which has just been marked. */
  Optional<Picture> portrait(Sketch students, List<Source> sources, Lesson.Step step) {
    return portrait(students, sources, CompileResult.Author.STUDENT, step);
  }

  private Optional<Picture> portrait(
      Sketch sketch, List<Source> sources, CompileResult.Author author, Lesson.Step step) {
    return run(sketch, sources, author, PORTRAIT_PATIENCE, List.of(Probe.portrait(step))).stream()
        .filter(Outcome::ran)
        .map(outcome -> outcome.last().picture())
        .findFirst();
  }
}
