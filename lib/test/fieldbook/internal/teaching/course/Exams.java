package fieldbook.internal.teaching.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Source;
import java.nio.file.Path;

/** Marks sketches in this process, which is quicker than giving each its own. */
final class Exams {
  static final GradingJob.Runner HERE =
      job -> job.probes().stream().map(new ExerciseRunner(job)::run);

  private Exams() {}

  static Path write(Path file, String text) {
    AtomicFile.write(file, out -> out.write(text.getBytes(UTF_8)));
    return file;
  }

  /** The teacher's sketch with one change, written "OLD => NEW". */
  static Verdict markEdited(Exercise exercise, String edit, Path folder) {
    String source = Source.read(exercise.sketch.main()).text();
    String[] parts = edit.split(" => ?", 2);
    assertThat(source).containsOnlyOnce(parts[0]);
    Path file =
        write(
            folder.resolve(exercise.sketch.main().getFileName()),
            source.replace(parts[0], parts[1]));
    return exercise.mark(new Sketch(file, false), HERE, false);
  }
}
