package fieldbook.internal.host.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.File;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;

/** What createWriter() gives. It knows its file, so that the next load can go on writing there. */
public final class SketchWriter extends PrintWriter {
  public final File file;

  SketchWriter(File file, boolean append) {
    super(new BufferedWriter(new OutputStreamWriter(OutputFiles.open(file, append), UTF_8)));
    this.file = file;
  }

  public boolean isClosed() {
    return out == null;
  }

  /** Another writer, which adds to the end of the same file. */
  public SketchWriter reopen() {
    return new SketchWriter(file, true);
  }
}
