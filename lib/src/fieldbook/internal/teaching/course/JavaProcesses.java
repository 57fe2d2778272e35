package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.engine.files.ScratchFolder;
import fieldbook.internal.host.run.Display;
import fieldbook.internal.teaching.confine.SystemSandbox;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts and ends Java processes, each with a temporary folder, limited memory and no output. */
final class JavaProcesses {
  static final int HEAP_MEGABYTES = 512;

  private static final String CLASS_ARCHIVE = "-XX:SharedArchiveFile=";

  /** One process, and the folder that goes with it. */
  record Child(Process process, Path folder) {
    /** Waits until it has written a file or has ended. Returns false if that takes too long. */
    boolean await(Path file, double seconds) {
      long end = System.nanoTime() + (long) (seconds * 1e9);
      while (!Files.exists(file) && process.isAlive()) {
        if (System.nanoTime() - end > 0) {
          return false;
        }
        LockSupport.parkNanos(5_000_000);
      }
      return true;
    }
  }

  private final Set<Child> children = new HashSet<>();
  private @Nullable SystemSandbox system;
  private boolean closed;

  private static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  private static Stream<Path> classPath() {
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> !entry.isEmpty())
        .map(entry -> Path.of(entry).toAbsolutePath());
  }

  private static Stream<String> options() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(
            option ->
                !option.matches(
                    "-Xm[sxn].*|-XX:.(Use\\w+GC|UseTransparentHugePages)|-(java)?agent.*|-Dfieldbook.cache=.*"));
  }

  /**
   * Java, Fieldbook and the data that sketches use. The bundled sketches and lessons are left out.
   */
  private static List<Path> neededFiles() {
    Stream<Path> archive =
        options()
            .filter(option -> option.startsWith(CLASS_ARCHIVE))
            .map(option -> Path.of(option.substring(CLASS_ARCHIVE.length())));
    Stream<Path> data =
        Stream.of("fonts", "images", "presets", "shaders")
            .map(Folders.home().resolve("data")::resolve);
    return Stream.of(
            Stream.of(Path.of(System.getProperty("java.home"))), classPath(), archive, data)
        .flatMap(paths -> paths)
        .toList();
  }

  private static List<String> command(Class<?> main, Path folder) {
    List<String> command = new ArrayList<>(List.of(java()));
    options().forEach(command::add);
    Collections.addAll(
        command,
        "-Xmx" + HEAP_MEGABYTES + "m",
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-Djava.awt.headless=" + Display.isX11(),
        "-Dapple.awt.UIElement=true",
        "-Djava.io.tmpdir=" + folder.resolve("temporary"),
        // An XML or SVG file could otherwise name any file or address for the parser to read.
        "-Djavax.xml.accessExternalDTD=",
        "-Djavax.xml.accessExternalSchema=",
        "-Djavax.xml.accessExternalStylesheet=",
        "-Dfieldbook.home=" + Folders.home(),
        "-cp",
        classPath().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
        main.getName(),
        folder.toString());
    return command;
  }

  /**
   * Its one argument is its folder. It works in an empty one within that, which a sketch cannot
   * write to, since OpenGL looks there for native libraries.
   */
  synchronized Child start(Class<?> main, boolean sandboxed) throws IOException {
    if (closed) {
      throw new IOException("it has been stopped");
    }
    Path folder = Files.createTempDirectory("fieldbook-").toRealPath();
    Files.createDirectory(folder.resolve("temporary"));
    Path working = Files.createDirectory(folder.resolve("working"));
    List<String> command = command(main, folder);
    if (sandboxed) {
      if (system == null) {
        system = new SystemSandbox(neededFiles(), List.of(java(), "-Xint", "-version"), folder);
      }
      command = system.around(command, folder, working);
    }
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(working.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().remove("FIELDBOOK_PATIENCE");
    Child child = new Child(builder.start(), folder);
    children.add(child);
    return child;
  }

  synchronized void end(Child child) {
    if (children.remove(child)) {
      child.process().descendants().forEach(ProcessHandle::destroyForcibly);
      child.process().destroyForcibly().onExit().join();
      ScratchFolder.remove(child.folder());
    }
  }

  synchronized void endAllBut(@Nullable Child kept) {
    children.stream().filter(child -> !child.equals(kept)).toList().forEach(this::end);
  }

  synchronized void close() {
    closed = true;
    endAllBut(null);
  }
}
