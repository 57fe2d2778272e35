package fieldbook.cli;

import fieldbook.internal.engine.base.SketchTokenMaker;
import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.Cache;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Programs;
import fieldbook.internal.host.codeview.CodeArea;
import fieldbook.internal.host.run.Display;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Makes Java's class-data archive, which the launcher hands to each later start. It holds the
 * classes that a practice run loads, parsed and linked. Java ignores an archive that does not fit.
 */
public final class ClassArchive {
  private static final String TRIED = "classes.txt";
  private static final String PRACTICE =
      """
      import fieldbook.field.*;
      import fieldbook.paint.*;
      import fieldbook.stage.*;
      Stage stage = new Stage(this);
      Balls balls = stage.balls(8);
      Painter painter = stage.painter();
      void setup() { size(640, 480); }
      void draw() {
        stage.show(painter.paint(balls.field(Falloff.INVERSE_SQUARE), 1, Look.LAVA));
        if (frameCount > 5) exit();
      }
      """;

  private ClassArchive() {}

  /** With no argument, makes it. With a folder, is the practice run, and works there. */
  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length > 0) {
      practise(Path.of(args[0]));
    } else if (Cache.folder().isPresent()) {
      makeAlone(Cache.folder().get());
    }
    Runtime.getRuntime().halt(0);
  }

  /**
   * Has another process make it, unless that has been tried with this Java, these jars and a
   * display.
   */
  static void renew() {
    Cache.folder()
        .ifPresent(
            folder -> {
              try {
                if (Files.isWritable(Files.createDirectories(folder)) && !isTried(folder)) {
                  List<String> nice = Programs.find("nice").map(Path::toString).stream().toList();
                  quietly(java(nice, List.of(), ClassArchive.class.getName())).start();
                }
              } catch (IOException e) {
                // Where nothing can be written, each start is only slower.
              }
            });
  }

  private static String stamp() {
    return Cache.stamp(List.of()) + "\n" + Display.whyUnavailable().isEmpty();
  }

  private static boolean isTried(Path folder) throws IOException {
    Path file = folder.resolve(TRIED);
    return Files.exists(file) && Assets.text(file).equals(stamp());
  }

  /** The try is noted last, so that one which Ctrl+C has cut short is made again. */
  private static void makeAlone(Path folder) throws IOException, InterruptedException {
    Path lock = Files.createDirectories(folder).resolve("classes.lock");
    try (FileChannel channel =
        FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      if (channel.tryLock() != null && !isTried(folder)) {
        make(folder);
        Files.writeString(folder.resolve(TRIED), stamp());
      }
    }
  }

  private static void make(Path folder) throws IOException, InterruptedException {
    Path scratch = folder.resolve("practice");
    FileTrees.remove(scratch);
    Files.createDirectory(scratch);
    try {
      Path list = scratch.resolve("classes");
      Path draft = scratch.resolve("classes.jsa");
      run(
          List.of(
              "-XX:DumpLoadedClassList=" + list,
              "-D" + Display.UNSEEN + "=true",
              "-Dfieldbook.plain=true"),
          scratch,
          ClassArchive.class.getName(),
          scratch.toString());
      // Java notices that an archive has been cut short only if the G1 collector wrote it.
      if (run(
          List.of(
              "-XX:-UseSerialGC",
              "-XX:+UseG1GC",
              "-Xshare:dump",
              "-XX:SharedClassListFile=" + list,
              "-XX:SharedArchiveFile=" + draft),
          scratch)) {
        draft.toFile().setWritable(true); // Or Windows could not replace it.
        Files.move(draft, folder.resolve("classes.jsa"), StandardCopyOption.ATOMIC_MOVE);
      }
    } finally {
      FileTrees.remove(scratch);
    }
  }

  private static boolean run(List<String> options, Path scratch, String... words)
      throws IOException, InterruptedException {
    Process process = quietly(java(List.of(), options, words)).directory(scratch.toFile()).start();
    try {
      return process.waitFor(2, TimeUnit.MINUTES) && process.exitValue() == 0;
    } finally {
      process.destroyForcibly();
    }
  }

  private static List<String> java(List<String> prefix, List<String> options, String... words) {
    List<String> command = Relaunch.java(prefix, options);
    // A child must make its list, and its archive, from nothing.
    command.removeIf(word -> word.startsWith("-XX:SharedArchiveFile") && !options.contains(word));
    command.removeIf(word -> word.startsWith("-Dfieldbook.cache") && !options.isEmpty());
    command.addAll(List.of(words));
    return command;
  }

  private static ProcessBuilder quietly(List<String> command) {
    return new ProcessBuilder(command)
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD);
  }

  private static void practise(Path folder) throws IOException {
    String sketch = Files.writeString(folder.resolve("Practice.pde"), PRACTICE).toString();
    Libraries.jars();
    boolean screen = Display.whyUnavailable().isEmpty();
    if (screen) {
      Main.execute(new String[] {"run", sketch});
      new CodeArea(new SketchTokenMaker()).setText(PRACTICE); // For L and the editor.
    }
    Main.execute(new String[] {"render", sketch, "-o", "flat.png"});
    Main.execute(
        new String[] {
          screen ? "render" : "mesh",
          "Blobs3D",
          "--size",
          "64x64",
          "-o",
          screen ? "deep.png" : "deep.stl"
        });
  }
}
