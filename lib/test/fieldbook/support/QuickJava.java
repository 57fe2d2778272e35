package fieldbook.support;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import fieldbook.internal.engine.files.FileStamp;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.stage.Stage;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes the tests' many short runs of Java start sooner. They use lib/test/java-options, and a
 * class-data archive that is made once for each build and shared by all test processes.
 */
final class QuickJava {
  static final Path FOLDER = Terminal.HOME.resolve("target/quick-java");

  /** Mesa compiles each shader once, and not once for each test's own home folder. */
  static final String SHADER_CACHE = FOLDER.resolveSibling("mesa-shaders").toString();

  private static final String OPTIONS = "@" + Terminal.HOME.resolve("lib/test/java-options");
  private static final Path CLASSES = location(Stage.class);

  /** All that belongs to one build. */
  private static final Path BUILD =
      FOLDER.resolve(
          Integer.toHexString(
              Objects.hash(
                  System.getProperty("java.class.path"),
                  Runtime.version().toString(),
                  FileStamp.of(FileTrees.files(CLASSES)).toString())));

  /** An archive holds classes from jars alone, so ours go into one. */
  private static final Path JAR = BUILD.resolve("fieldbook.jar");

  private static final Path ARCHIVE = BUILD.resolve("classes.jsa");

  private static boolean prepared;

  private QuickJava() {}

  private static Path location(Class<?> type) {
    return Path.of(
        assertDoesNotThrow(() -> type.getProtectionDomain().getCodeSource().getLocation().toURI()));
  }

  /** Without those that only the tests need. */
  private static String jars() {
    Stream<String> libraries =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.endsWith(".jar"))
            .filter(
                entry ->
                    !entry.matches(
                        ".*(junit|assertj|archunit|byte-buddy|jmh|ecj|surefire|natives-android).*"));
    return Stream.concat(Stream.of(JAR.toString()), libraries)
        .collect(Collectors.joining(File.pathSeparator));
  }

  /** The archive's jars must come first. */
  static String classPath() {
    prepare();
    return jars() + File.pathSeparator + location(QuickJava.class);
  }

  static List<String> options() {
    prepare();
    return List.of(OPTIONS, "-XX:SharedArchiveFile=" + ARCHIVE, "-Xlog:disable");
  }

  /** The practice run comes back here, and then goes without the archive. */
  private static synchronized void prepare() {
    if (!prepared) {
      prepared = true;
      assertDoesNotThrow(QuickJava::makeOnce);
    }
  }

  private static void makeOnce() throws IOException, InterruptedException {
    Files.createDirectories(FOLDER);
    try (FileChannel lock =
        FileChannel.open(
            FOLDER.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      lock.lock();
      if (Files.exists(ARCHIVE)) {
        return;
      }
      for (Path earlier : Folders.list(FOLDER)) {
        if (Files.exists(earlier.resolve(JAR.getFileName()))) {
          FileTrees.remove(earlier);
        }
      }
      FileTrees.zip(CLASSES, any -> true, JAR);
      makeArchive(new Terminal(BUILD));
    }
  }

  private static String classesOf(Terminal terminal, String command)
      throws IOException, InterruptedException {
    terminal.in(BUILD).java("-XX:DumpLoadedClassList=loaded.txt").fieldbook(command).ok();
    return Files.readString(BUILD.resolve("loaded.txt"));
  }

  private static void makeArchive(Terminal terminal) throws IOException, InterruptedException {
    if (Screen.isAvailable()) {
      terminal.onScreen();
    }
    terminal.write(
        "A.pde",
        Scenes.IMPORTS
            + """
            Stage stage = new Stage(this);
            Balls balls = stage.balls(3);
            MarchingCubes cubes = stage.cubes();
            void setup() { size(99, 99, P3D); stage.image().get(); }
            void draw() {
              stage.show(cubes.extract(balls.field(Falloff.INVERSE_SQUARE), 1, 9), Material.CLAY);
              if (frameCount > 2) exit();
            }
            """);
    String window = Screen.isAvailable() ? "run A.pde" : "mesh A.pde -o a.stl";
    terminal.write(
        "classes.txt",
        classesOf(terminal, window)
            + classesOf(terminal, "render Metaballs --size 64x36 -o a.png"));
    terminal
        .run(
            Terminal.javaProgram(),
            "@" + Terminal.HOME.resolve("lib/release/java-options"),
            OPTIONS,
            "-Xshare:dump",
            "-XX:SharedClassListFile=classes.txt",
            "-XX:SharedArchiveFile=" + ARCHIVE,
            "-cp",
            jars())
        .ok();
  }
}
