package fieldbook.internal.teaching.course;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Keeps a sketch that is being marked from filling the disk, or from using up the system's threads.
 */
final class Quotas {
  static final long MOST_BYTES = 500 << 20;

  private static final int MOST_THREADS = 500;
  private static final long LOOK_NANOS = 100_000_000;

  /** What a file takes of the disk even if it is empty. */
  private static final int BLOCK = 4096;

  private Quotas() {}

  /** Returns only once the sketch has gone past a limit, and says which. */
  static String awaitExcess(Path folder) {
    long start = size(folder);
    while (true) {
      LockSupport.parkNanos(LOOK_NANOS);
      if (Thread.activeCount() > MOST_THREADS) {
        return "it started more than " + MOST_THREADS + " threads";
      } else if (size(folder) - start > MOST_BYTES) {
        return "it wrote more than " + (MOST_BYTES >> 20) + " MB of files";
      }
    }
  }

  static long size(Path folder) {
    long[] total = {0};
    try (Stream<Path> files = Files.walk(folder)) {
      files.forEach(file -> total[0] += BLOCK + file.toFile().length());
    } catch (IOException | UncheckedIOException e) {
      // A file went while it was counted. The next look counts again.
    }
    return total[0];
  }
}
