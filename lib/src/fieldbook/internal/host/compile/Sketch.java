package fieldbook.internal.host.compile;

import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where a sketch's source is.
 *
 * @param main its .java file, or its first .pde tab
 * @param tabs whether the other source files in its folder belong to it
 */
public record Sketch(Path main, boolean tabs) {
  private static final Pattern SUMMARY =
      Pattern.compile("/\\*\\*[\\s*]*(.*?)(?:\\.\\s|\\n\\s*\\*?\\s*\\n|\\*/)", Pattern.DOTALL);

  /** The sketch at a source file or a folder, if that is one. */
  public static Optional<Sketch> at(Path path) {
    Path whole = path.toAbsolutePath().normalize();
    if (Files.isDirectory(whole)) {
      List<Path> sources = Folders.list(whole).stream().filter(Sketch::isSource).toList();
      return sources.stream()
          .filter(
              file -> AtomicFile.stem(file).equalsIgnoreCase(String.valueOf(whole.getFileName())))
          .findFirst()
          .or(
              () ->
                  Optional.of(sources)
                      .filter(all -> all.size() == 1 && isPde(all.get(0)))
                      .map(all -> all.get(0)))
          .map(main -> new Sketch(main, true));
    }
    if (!isSource(whole)) {
      return Optional.empty();
    }
    return Optional.of(ofSource(whole, at(Folders.of(whole))));
  }

  /** Any tab stands for its whole folder, if that is a sketch. */
  static Sketch ofSource(Path file, Optional<Sketch> itsFolder) {
    return itsFolder
        .filter(folder -> folder.main.equals(file) || (isPde(folder.main) && isPde(file)))
        .orElseGet(() -> new Sketch(file, false));
  }

  public static boolean isSource(Path file) {
    return Files.isRegularFile(file) && (isPde(file) || AtomicFile.extension(file).equals("java"));
  }

  public static boolean isPde(Path file) {
    return AtomicFile.extension(file).equals("pde");
  }

  public String name() {
    return AtomicFile.stem(main);
  }

  public Path folder() {
    return Folders.of(main);
  }

  /** Its source files as they are now, the main one first. */
  public List<Path> files() {
    Stream<Path> others =
        tabs
            ? Folders.list(folder()).stream().filter(file -> isSource(file) && !file.equals(main))
            : Stream.empty();
    return Stream.concat(Stream.of(main), others.filter(file -> isPde(main) || !isPde(file)))
        .toList();
  }

  /** The jars in its code folder. */
  public List<Path> jars() {
    return Folders.list(folder().resolve("code")).stream()
        .filter(file -> tabs && AtomicFile.extension(file).equals("jar"))
        .toList();
  }

  /** The first sentence of its opening comment. */
  public String summary() {
    try {
      Matcher comment = SUMMARY.matcher(Assets.text(main));
      return comment.find()
          ? comment.group(1).replaceAll("\\s*\\n[\\s*]*|\\p{Cntrl}", " ").strip() + "."
          : "";
    } catch (IOException e) {
      return "";
    }
  }
}
