package fieldbook.internal.engine.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary folder, which goes when it is closed or the program is interrupted. */
public final class ScratchFolder implements AutoCloseable {
  public final Path folder;
  private final Runnable onInterrupt = this::close;

  public ScratchFolder() {
    try {
      folder = Files.createTempDirectory("fieldbook-");
    } catch (IOException e) {
      throw AtomicFile.failure(Path.of(System.getProperty("java.io.tmpdir")), e);
    }
    ShutdownTasks.add(onInterrupt);
  }

  public static void remove(Path folder) {
    try {
      FileTrees.remove(folder);
    } catch (IOException | UncheckedIOException e) {
      // The system clears its temporary files in the end.
    }
  }

  @Override
  public void close() {
    ShutdownTasks.remove(onInterrupt);
    remove(folder);
  }
}
