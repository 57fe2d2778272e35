package fieldbook.cli;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Finds the user's Processing libraries. Nothing is ever downloaded. */
final class Libraries {
  private static final String SYSTEM = System.getProperty("os.name").toLowerCase(Locale.ROOT);
  private static final Map<String, String> EXPECTED =
      Map.of("peasycam", "peasy/PeasyCam.class", "controlp5", "controlP5/ControlP5.class");

  private Libraries() {}

  /**
   * Every readable jar, in the order of search: FIELDBOOK_LIBS, lib/, the Processing sketchbook.
   */
  static List<Path> jars() {
    Stream<Path> folders =
        Stream.of(Folders.home().resolve("lib"), sketchbook().resolve("libraries"));
    return Stream.concat(environment("FIELDBOOK_LIBS").stream(), folders)
        .flatMap(folder -> Folders.list(folder).stream())
        .filter(entry -> !entry.getFileName().toString().equals("Fieldbook"))
        .flatMap(Libraries::jarsOf)
        .map(jar -> jar.toAbsolutePath().normalize())
        .distinct()
        .filter(Libraries::isSound)
        .toList();
  }

  /** An entry is a jar, a folder of jars, or a library as it unzips, with its jars in library/. */
  private static Stream<Path> jarsOf(Path entry) {
    return Stream.of(List.of(entry), Folders.list(entry), Folders.list(entry.resolve("library")))
        .flatMap(List::stream)
        .filter(file -> AtomicFile.extension(file).equals("jar") && Files.isRegularFile(file));
  }

  private static boolean isSound(Path jar) {
    String fault;
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      String expected = EXPECTED.get(Words.key(AtomicFile.stem(jar)));
      if (expected == null || zip.getEntry(expected) != null) {
        return true;
      }
      fault = "it does not hold " + expected;
    } catch (IOException e) {
      fault = "it is damaged, or no jar";
    }
    Relaunch.warnOnce(jar + " is left out, because " + fault + "; install that library again");
    return false;
  }

  /** A library's native code lies beside its jar, or in a folder there named after the system. */
  static Optional<Path> nativeLibrary(List<Path> jars, String name) {
    String system =
        SYSTEM.contains("mac") ? "macos" : SYSTEM.contains("windows") ? "windows" : "linux";
    return jars.stream()
        .map(Folders::of)
        .flatMap(
            folder ->
                Stream.of(system + "-" + System.getProperty("os.arch"), system + "64", system, "")
                    .map(folder::resolve))
        .map(folder -> folder.resolve(System.mapLibraryName(name)))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  /** The Processing IDE's sketchbook: the one in its preferences, or else the usual place. */
  static Path sketchbook() {
    Path home =
        environment("HOME")
            .filter(folder -> !SYSTEM.contains("windows"))
            .orElse(Path.of(System.getProperty("user.home")));
    Stream<Optional<Path>> settings;
    Path usual = home.resolve("Documents/Processing");
    if (SYSTEM.contains("mac")) {
      settings = Stream.of(Optional.of(home.resolve("Library/Processing")));
    } else if (SYSTEM.contains("windows")) {
      settings = Stream.of(environment("APPDATA").map(folder -> folder.resolve("Processing")));
    } else {
      usual = home.resolve("sketchbook");
      settings =
          Stream.of(
                  environment("SNAP_USER_COMMON"),
                  environment("XDG_CONFIG_HOME").or(() -> Optional.of(home.resolve(".config"))),
                  Optional.of(home.resolve("snap/processing/common")))
              .map(root -> root.map(folder -> folder.resolve("processing")));
    }
    return settings
        .flatMap(Optional::stream)
        .flatMap(Libraries::namedSketchbook)
        .findFirst()
        .orElse(usual);
  }

  /** The file is not Java properties: a backslash in it is only a backslash. */
  private static Stream<Path> namedSketchbook(Path settings) {
    try {
      return Assets.text(settings.resolve("preferences.txt"))
          .lines()
          .map(line -> line.split("=", 2))
          .filter(
              parts ->
                  parts.length == 2
                      && parts[0].strip().equals("sketchbook.path.four")
                      && !parts[1].isBlank())
          .map(parts -> Path.of(parts[1].strip()));
    } catch (IOException e) {
      return Stream.empty();
    }
  }

  private static Optional<Path> environment(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isBlank()).map(Path::of);
  }
}
