package fieldbook.internal.engine.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.file.PathUtils;

/** Whole folders: copying, zipping and removing them. */
public final class FileTrees {
  private FileTrees() {}

  /** Every file under a folder, in order; none if there is no such folder. */
  public static List<Path> files(Path root) {
    return Files.isDirectory(root)
        ? Folders.list(root).stream().flatMap(entry -> files(entry).stream()).toList()
        : Files.exists(root) ? List.of(root) : List.of();
  }

  public static void copy(Path from, Path to) {
    files(from)
        .forEach(
            file ->
                AtomicFile.write(to.resolve(from.relativize(file)), out -> Files.copy(file, out)));
  }

  /** Zips the wanted files under {@code root}, named from there. */
  public static void zip(Path root, Predicate<String> wanted, Path target) {
    AtomicFile.write(
        target,
        out -> {
          ZipOutputStream zip = new ZipOutputStream(out);
          for (Path file : files(root)) {
            String name = root.relativize(file).toString().replace(File.separatorChar, '/');
            if (wanted.test(name)) {
              zip.putNextEntry(new ZipEntry(name));
              Files.copy(file, zip);
            }
          }
          zip.finish();
        });
  }

  /** Links are removed, never followed. */
  public static void remove(Path root) throws IOException {
    if (Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
      PathUtils.delete(root);
    }
  }
}
