package fieldbook.support;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Options that make the tests' many short runs of Java start sooner: a class-data archive, made
 * once and shared by all test processes, and only the quick compiler.
 */
final class QuickJava {
  static final Path FOLDER = Terminal.HOME.resolve("target/quick-java");

  /** An archive holds classes from jars alone, and those must come first. */
  private static final List<String> JARS = entries(true);

  static final String CLASS_PATH =
      String.join(
          File.pathSeparator, Stream.concat(JARS.stream(), entries(false).stream()).toList());

  /** Mesa compiles each shader once, and not once for each test's own home folder. */
  static final String SHADER_CACHE = FOLDER.resolveSibling("mesa-shaders").toString();

  /** The quick compiler cannot compile the Vector API, so rehearsing the twins would never end. */
  private static final List<String> PLAIN =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-Dfieldbook.plain=true",
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          "-XX:-UseTransparentHugePages");

  private static List<String> options;

  private QuickJava() {}

  private static List<String> entries(boolean jars) {
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> entry.endsWith(".jar") == jars)
        .filter(
            entry ->
                !entry.matches(
                    ".*(junit|assertj|archunit|byte-buddy|jmh|ecj|surefire|natives-android).*\\.jar"))
        .toList();
  }

  static synchronized List<String> options() {
    if (options == null) {
      options = PLAIN; // For the runs that make the archive.
      Path archive =
          FOLDER.resolve(
              Integer.toHexString(Objects.hash(JARS, Runtime.version().toString())) + ".jsa");
      assertDoesNotThrow(() -> makeOnce(archive));
      options =
          Stream.concat(
                  PLAIN.stream(), Stream.of("-XX:SharedArchiveFile=" + archive, "-Xlog:disable"))
              .toList();
    }
    return options;
  }

  private static void makeOnce(Path archive) throws IOException, InterruptedException {
    Files.createDirectories(FOLDER);
    try (FileChannel lock =
        FileChannel.open(
            FOLDER.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      lock.lock();
      if (Files.exists(archive)) {
        return;
      }
      Terminal terminal = new Terminal(FOLDER).java("-XX:DumpLoadedClassList=classes.txt");
      if (Screen.isAvailable()) {
        terminal.onScreen();
      }
      terminal.write(
          "A.pde",
          Scenes.IMPORTS
              + "Stage stage = new Stage(this); void setup() { size(99, 99, P3D); stage.image().get(); } void draw() { stage.label(\"a\", 1, 1); exit(); }");
      terminal.fieldbook(Screen.isAvailable() ? "run A.pde" : "mesh A.pde -o a.stl");
      terminal.run(
          Terminal.javaProgram(),
          "@" + Terminal.HOME.resolve("lib/release/java-options"),
          "-XX:+UseSerialGC",
          "-Xshare:dump",
          "-XX:SharedClassListFile=classes.txt",
          "-XX:SharedArchiveFile=" + archive,
          "-cp",
          String.join(File.pathSeparator, JARS));
    }
  }
}
