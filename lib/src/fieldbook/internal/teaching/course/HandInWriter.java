package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.ScratchFolder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.teaching.lesson.Lesson;
import java.nio.file.Path;

/**
 * Packs what a student has written for a lesson into one file, which {@code check} takes as it is.
 */
final class HandInWriter {
  private HandInWriter() {}

  /** Holds each exercise that the student has come to. Returns the file. */
  static Path write(Lesson lesson, Path root) {
    Path zip = root.resolve("out").resolve(AtomicFile.stem(lesson.file()) + "-hand-in.zip");
    try (ScratchFolder draft = new ScratchFolder()) {
      for (Exercise exercise : Exercise.in(lesson)) {
        Starter.placed(exercise.sketch, root).ifPresent(mine -> copy(mine, draft.folder));
      }
      FileTrees.zip(draft.folder, any -> true, zip);
    }
    return zip;
  }

  /** Each has a folder of its own, so that no sketch is taken for another's tab. */
  private static void copy(Sketch sketch, Path into) {
    Path folder = into.resolve(sketch.name());
    sketch.files().forEach(file -> FileTrees.copy(file, folder.resolve(file.getFileName())));
    Starter.copyData(sketch, folder);
  }
}
