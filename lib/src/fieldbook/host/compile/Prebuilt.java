package fieldbook.host.compile;

import fieldbook.base.Internal;
import fieldbook.io.Folders;
import fieldbook.io.WholeFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * The bundled sketches, compiled when Fieldbook is built. They start a second sooner, and on a Java
 * with no compiler. Each is filed under a digest of its source, so an edited one is never stale.
 */
@Internal
public final class Prebuilt {

  private static final String FOLDER = "fieldbook/prebuilt/";

  private Prebuilt() {}

  /** The build's step: takes the folder of sketches, and the folder of classes to add to. */
  public static void main(String[] args) {
    Path target = Path.of(args[1], FOLDER);
    Folders.list(target).forEach(old -> old.toFile().delete());
    for (Sketch sketch :
        Stream.of("", "algorithms")
            .flatMap(part -> Sketchbook.inFolder(Path.of(args[0], part)).stream())
            .toList()) {
      if (sketch.tabs()) {
        continue; // A folder's jars are not in the digest.
      }
      try {
        Build build = Javac.compile(sketch, Source.of(sketch));
        WholeFile.write(target.resolve(Source.digest(build.sources())), out -> pack(build, out));
      } catch (Mistake e) {
        // Someone is in the middle of editing it. They will hear when they run it.
      }
    }
  }

  static void pack(Build build, OutputStream out) throws IOException {
    ZipOutputStream zip = new ZipOutputStream(out);
    zip.setComment(Integer.toString(build.headerLines()));
    for (Map.Entry<String, byte[]> entry : build.classes().entrySet()) {
      zip.putNextEntry(new ZipEntry(entry.getKey()));
      zip.write(entry.getValue());
    }
    zip.finish();
  }

  static Optional<Map<String, byte[]>> find(List<Source> sources) {
    InputStream in = Prebuilt.class.getResourceAsStream("/" + FOLDER + Source.digest(sources));
    try {
      return in == null ? Optional.empty() : Optional.of(unpack(in));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Map<String, byte[]> unpack(InputStream in) throws IOException {
    try (ZipInputStream zip = new ZipInputStream(in)) {
      Map<String, byte[]> classes = new TreeMap<>();
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        classes.put(entry.getName(), zip.readAllBytes());
      }
      return classes;
    }
  }
}
