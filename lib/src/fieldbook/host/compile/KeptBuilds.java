package fieldbook.host.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.base.Failure;
import fieldbook.io.Cache;
import fieldbook.io.Folders;
import fieldbook.io.WholeFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/**
 * The user's sketches as they were last compiled, so that an unchanged one starts without the
 * compiler.
 */
final class KeptBuilds {
  private static final int MOST = 200;

  private KeptBuilds() {}

  private static Optional<Path> file(Sketch sketch, List<Source> sources) {
    return Cache.folder()
        .map(
            folder -> {
              Source world = new Source(sketch.main(), Cache.stamp(sketch.jars()).getBytes(UTF_8));
              return folder
                  .resolve("sketches")
                  .resolve(
                      Source.digest(Stream.concat(sources.stream(), Stream.of(world)).toList()));
            });
  }

  static Optional<Build> find(Sketch sketch, List<Source> sources) {
    return file(sketch, sources)
        .flatMap(
            file -> {
              // Unlike a stream, a ZipFile knows when it has been cut short.
              try (ZipFile zip = new ZipFile(file.toFile())) {
                return Optional.of(
                    new Build(
                        sketch,
                        sources,
                        Prebuilt.unpack(Files.newInputStream(file)),
                        Integer.parseInt(zip.getComment()),
                        false));
              } catch (IOException | NumberFormatException e) {
                return Optional.empty();
              }
            });
  }

  static void keep(Build build) {
    file(build.sketch(), build.sources())
        .ifPresent(
            file -> {
              try {
                WholeFile.write(file, out -> Prebuilt.pack(build, out));
                Folders.list(Folders.of(file)).stream()
                    .map(Path::toFile)
                    .sorted(Comparator.comparingLong(File::lastModified).reversed())
                    .skip(MOST)
                    .forEach(File::delete);
              } catch (Failure e) {
                // Where nothing can be written, each start compiles.
              }
            });
  }
}
