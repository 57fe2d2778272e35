package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Source;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A compiled sketch in a scratch folder, and what to find out from it.
 *
 * @param author the teacher's own must have all that the lesson names
 * @param patience seconds after which one frame, or one method's calls, count as endless
 */
record GradingJob(
    String lesson,
    String main,
    CompileResult compiled,
    CompileResult.Author author,
    double patience,
    List<Probe> probes)
    implements Serializable {
  /** Carries out jobs. */
  interface Runner {
    /**
     * The probes' outcomes in their order, each worked out as it is asked for. It must be closed.
     */
    Stream<Outcome> run(GradingJob job);

    default CompileResult compile(CompileResult.Request request) {
      return CompileResult.of(request);
    }
  }

  Build build() {
    Sketch sketch = new Sketch(Path.of(main), true);
    return new Build(sketch, Source.of(sketch), compiled.classes(), compiled.headerLines(), false);
  }

  /** Moves the sketch's folder into another. */
  GradingJob movedInto(Path parent) throws IOException {
    Path file = Path.of(main);
    Path folder = Files.createDirectories(parent).resolve(Folders.of(file).getFileName());
    Files.move(Folders.of(file), folder);
    return new GradingJob(
        lesson, folder.resolve(file.getFileName()).toString(), compiled, author, patience, probes);
  }
}
