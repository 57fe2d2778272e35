package fieldbook.course;

import fieldbook.base.Picture;
import fieldbook.host.compile.Build;
import fieldbook.host.compile.Builder;
import fieldbook.host.compile.Mistake;
import fieldbook.host.compile.Sketch;
import fieldbook.host.compile.Source;
import fieldbook.io.WholeFile;
import fieldbook.lesson.Lesson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Compiles a sketch, and has it sat in a scratch folder. There it has the name and the data of
 * {@code model}, and whatever it writes goes with the folder.
 */
record Trier(Lesson lesson, Sketch model, Sitting.Runner runner) {
  private static final double PORTRAIT_SECONDS = 1;
  private static final double PORTRAIT_PATIENCE = 8;

  /** An outcome for each probe. After one that has timed out, the rest are not waited for. */
  List<Outcome> sit(Sketch sketch, boolean teachers, double patience, List<Probe> probes) {
    try (Scratch scratch = new Scratch()) {
      Sketch copy = copy(sketch, scratch.folder.resolve(model.name()));
      Build build = Builder.of(copy);
      Sitting sitting =
          new Sitting(
              lesson.file().toAbsolutePath().toString(),
              copy.main().toString(),
              build.classes(),
              build.headerLines(),
              teachers,
              patience,
              probes);
      List<Outcome> outcomes = new ArrayList<>();
      try (Stream<Outcome> found = runner.run(sitting)) {
        Iterator<Outcome> next = found.iterator();
        Outcome last = null;
        while (outcomes.size() < probes.size()) {
          last = last != null && last.kind() == Verdict.Kind.TIMED_OUT ? last : next.next();
          outcomes.add(last);
        }
      }
      return outcomes;
    } catch (Mistake mistake) {
      return refusals(
          mistake.problem.place() + ": " + mistake.problem.message().replaceAll("\\s+", " "),
          probes);
    } catch (StackOverflowError e) {
      return refusals("the code is nested too deeply to compile", probes);
    }
  }

  private static List<Outcome> refusals(String fault, List<Probe> probes) {
    return Collections.nCopies(probes.size(), Outcome.failed(Verdict.Kind.DOES_NOT_COMPILE, fault));
  }

  private Sketch copy(Sketch sketch, Path folder) {
    Path main = folder.resolve(model.name() + "." + WholeFile.extension(sketch.main()));
    for (Source source : Source.of(sketch)) {
      Path file = source.file.equals(sketch.main()) ? main : folder.resolve(source.name());
      WholeFile.write(
          Files.exists(file) ? folder.resolve("_" + source.name()) : file,
          out -> out.write(source.bytes()));
    }
    Starter.copyData(sketch, folder);
    Starter.copyData(model, folder);
    return new Sketch(main, true);
  }

  /** What a sketch looks like a second into a step; empty if it does not get that far. */
  Optional<Picture> portrait(Sketch sketch, Lesson.Step step) {
    Probe probe = Probe.run(step, 1, PORTRAIT_SECONDS, Probe.Aim.PORTRAIT);
    return sit(sketch, false, PORTRAIT_PATIENCE, List.of(probe)).stream()
        .filter(Outcome::ran)
        .map(outcome -> outcome.last().picture())
        .findFirst();
  }
}
