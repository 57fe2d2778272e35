package fieldbook.course;

import fieldbook.io.ExitDuties;
import fieldbook.io.Trees;
import fieldbook.io.WholeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary folder, which goes when it is closed or the program is interrupted. */
final class Scratch implements AutoCloseable {
  final Path folder;
  private final Runnable onInterrupt = this::close;

  Scratch() {
    try {
      folder = Files.createTempDirectory("fieldbook-");
    } catch (IOException e) {
      throw WholeFile.failure(Path.of(System.getProperty("java.io.tmpdir")), e);
    }
    ExitDuties.add(onInterrupt);
  }

  static void remove(Path folder) {
    try {
      Trees.remove(folder);
    } catch (IOException | UncheckedIOException e) {
      // The system clears its temporary files in the end.
    }
  }

  @Override
  public void close() {
    ExitDuties.remove(onInterrupt);
    remove(folder);
  }
}
