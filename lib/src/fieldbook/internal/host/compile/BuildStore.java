package fieldbook.internal.host.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Cache;
import fieldbook.internal.engine.files.Folders;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * Compiled sketches, so that an unchanged one starts without the compiler. The bundled ones are in
 * Fieldbook's jar, and the user's are in the cache folder. Each is a zip of classes that is filed
 * under a digest of its source, so an edited sketch is never stale.
 */
final class BuildStore {
  private static final String BUNDLED_FOLDER = "fieldbook/prebuilt/";
  private static final int MOST_CACHED = 200;

  private BuildStore() {}

  static Optional<Build> find(Sketch sketch, List<Source> sources) {
    return findBundled(sketch, sources)
        .or(() -> cacheFile(sketch, sources).flatMap(file -> readCached(file, sketch, sources)));
  }

  private static Optional<Build> findBundled(Sketch sketch, List<Source> sources) {
    InputStream in =
        BuildStore.class.getResourceAsStream("/" + BUNDLED_FOLDER + Source.digest(sources));
    try {
      return in == null
          ? Optional.empty()
          : Optional.of(new Build(sketch, sources, unpack(in), 0, true));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Optional<Build> readCached(Path file, Sketch sketch, List<Source> sources) {
    // Unlike a stream, a ZipFile knows when it has been cut short.
    try (ZipFile zip = new ZipFile(file.toFile())) {
      int headerLines = Integer.parseInt(zip.getComment());
      return Optional.of(
          new Build(sketch, sources, unpack(Files.newInputStream(file)), headerLines, false));
    } catch (IOException | NumberFormatException e) {
      return Optional.empty();
    }
  }

  /** The name also covers Fieldbook's version and the sketch's jars. */
  private static Optional<Path> cacheFile(Sketch sketch, List<Source> sources) {
    return Cache.folder()
        .map(
            folder -> {
              List<Source> inputs = new ArrayList<>(sources);
              inputs.add(new Source(sketch.main(), Cache.stamp(sketch.jars()).getBytes(UTF_8)));
              return folder.resolve("sketches").resolve(Source.digest(inputs));
            });
  }

  /** Adds one of the user's sketches, and drops the oldest if there are too many. */
  static void cache(Build build) {
    cacheFile(build.sketch(), build.sources())
        .ifPresent(
            file -> {
              try {
                write(build, file);
                Folders.list(Folders.of(file)).stream()
                    .map(Path::toFile)
                    .sorted(Comparator.comparingLong(File::lastModified).reversed())
                    .skip(MOST_CACHED)
                    .forEach(File::delete);
              } catch (Failure e) {
                // Where nothing can be written, each start compiles.
              }
            });
  }

  /** Replaces the bundled sketches in the folder of classes that becomes Fieldbook's jar. */
  static void bundle(List<Build> builds, Path classes) {
    Path folder = classes.resolve(BUNDLED_FOLDER);
    Folders.list(folder).forEach(old -> old.toFile().delete());
    builds.forEach(build -> write(build, folder.resolve(Source.digest(build.sources()))));
  }

  private static void write(Build build, Path file) {
    AtomicFile.write(file, out -> pack(build, out));
  }

  private static void pack(Build build, OutputStream out) throws IOException {
    ZipOutputStream zip = new ZipOutputStream(out);
    zip.setComment(Integer.toString(build.headerLines()));
    for (Map.Entry<String, byte[]> entry : build.classes().entrySet()) {
      zip.putNextEntry(new ZipEntry(entry.getKey()));
      zip.write(entry.getValue());
    }
    zip.finish();
  }

  private static Map<String, byte[]> unpack(InputStream in) throws IOException {
    try (ZipInputStream zip = new ZipInputStream(in)) {
      Map<String, byte[]> classes = new TreeMap<>();
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        classes.put(entry.getName(), zip.readAllBytes());
      }
      return classes;
    }
  }
}
