package fieldbook.internal.host.load;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import processing.core.PApplet;

/**
 * The files that a run's loads have opened for writing. A save runs setup() again, which would
 * empty a file that the sketch has been writing to. So such a file is opened at its end instead.
 */
public final class OutputFiles {
  /** A longer beginning than this is no heading, and is not held in memory. */
  private static final int LONGEST_HEADING = 1 << 20;

  /**
   * What a load wrote into a file as it started, and the file's length at that time.
   *
   * @param continued whether the file also held what earlier loads had written
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared as a whole.
  private record Start(byte[] heading, long length, boolean continued) {}

  private final Map<File, Start> earlier = new HashMap<>();

  /** The files that have been opened by a load that is starting, and their lengths before. */
  private final Map<File, Long> opening = new HashMap<>();

  private boolean starting = true;

  /** As Processing's createOutput() opens it. */
  static OutputStream open(File file, boolean append) {
    try {
      PApplet.createPath(file);
      OutputStream out = new FileOutputStream(file, append);
      boolean packed = file.getName().toLowerCase(Locale.ROOT).endsWith(".gz");
      return new BufferedOutputStream(packed ? new GZIPOutputStream(out) : out);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write " + e.getMessage(), e);
    }
  }

  /** Hears that the sketch opens a file to replace it. Returns whether to add to it instead. */
  synchronized boolean continues(File name) {
    File file = name.getAbsoluteFile();
    if (!starting) {
      earlier.put(file, new Start(new byte[0], 0, false));
      return false;
    }
    Start before = earlier.get(file);
    boolean writtenSince =
        before != null && (before.continued() || file.length() != before.length());
    opening.putIfAbsent(file, writtenSince ? file.length() : 0);
    return writtenSince;
  }

  synchronized void nextLoad() {
    if (!earlier.isEmpty()) {
      started(); // In case the last load's setup() failed.
    }
    opening.clear();
    starting = true;
  }

  /** Hears that setup() has ended and its writers are flushed. A repeated heading is taken out. */
  public synchronized void started() {
    opening.forEach(
        (file, length) -> {
          try {
            earlier.put(file, dropRepeatedHeading(file, length));
          } catch (IOException e) {
            earlier.remove(file); // It could not be opened, so it holds nothing of the sketch's.
          }
        });
    opening.clear();
    starting = false;
  }

  private Start dropRepeatedHeading(File file, long lengthBefore) throws IOException {
    long added = file.length() - lengthBefore;
    if (added <= 0 || added > LONGEST_HEADING) {
      return new Start(new byte[0], file.length(), lengthBefore > 0);
    }
    try (RandomAccessFile content = new RandomAccessFile(file, "rw")) {
      byte[] heading = new byte[(int) added];
      content.seek(lengthBefore);
      content.readFully(heading);
      Start before = earlier.get(file);
      if (lengthBefore > 0
          && before != null
          && Arrays.equals(heading, before.heading())
          && heading[heading.length - 1] == '\n') {
        content.setLength(lengthBefore);
      }
      return new Start(heading, content.length(), lengthBefore > 0);
    }
  }

  synchronized void forget() {
    earlier.clear();
  }
}
