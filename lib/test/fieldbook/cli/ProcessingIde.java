package fieldbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Pde;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Source;
import fieldbook.support.Terminal;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/**
 * Compiles and runs sketches as the Processing IDE does: with its compiler, with only Processing
 * and one library on the class path, and with no host. They share a process, which saves its start.
 */
final class ProcessingIde implements AutoCloseable {
  /** Runs the sketch in each folder that it reads. */
  private static final String RUNNER =
      """
      import java.io.File;
      import java.net.*;
      import processing.core.PApplet;

      public class Runner {
        public static void main(String[] args) throws Exception {
          for (java.util.Scanner in = new java.util.Scanner(System.in); in.hasNextLine(); ) {
            File folder = new File(in.nextLine());
            ClassLoader loader = new URLClassLoader(new URL[] {folder.toURI().toURL()});
            Object sketch = loader.loadClass(folder.getName()).getConstructor().newInstance();
            PApplet.runSketch(new String[] {"--sketch-path=" + folder, folder.getName()}, (PApplet) sketch);
          }
          Runtime.getRuntime().halt(0);
        }
      }
      """;

  private final Terminal terminal;
  private final String classPath;
  private Process process;

  ProcessingIde(Terminal terminal, List<Path> library) throws IOException {
    this.terminal = terminal;
    Path runner = terminal.write("runner/Runner.java", RUNNER);
    Stream<Path> core =
        Folders.list(Terminal.HOME.resolve("target/jars")).stream()
            .filter(jar -> jar.getFileName().toString().matches("(core|jogl|gluegen).*"));
    classPath =
        Stream.of(core, library.stream(), Stream.of(runner.getParent()))
            .flatMap(paths -> paths.map(Path::toString))
            .collect(Collectors.joining(File.pathSeparator));
    compile(runner);
  }

  /** The IDE compiles with this version of Eclipse's compiler, at this level. */
  private void compile(Path java) {
    List<String> options =
        new ArrayList<>(
            List.of("-g -source 11 -target 11 -encoding utf8 -nowarn -proc:none".split(" ")));
    options.addAll(
        List.of("-classpath", classPath, "-d", java.getParent().toString(), java.toString()));
    StringWriter complaints = new StringWriter();
    PrintWriter writer = new PrintWriter(complaints);
    assertThat(BatchCompiler.compile(options.toArray(String[]::new), writer, writer, null))
        .as(complaints.toString())
        .isTrue();
  }

  /**
   * Runs this text as the sketch of a folder. Returns what it prints, up to the line {@code last}.
   */
  String run(Path folder, String pde, String last) throws IOException {
    Sketch sketch = Sketch.at(folder).orElseThrow();
    String java =
        Pde.toJava(sketch, List.of(new Source(sketch.main(), pde.getBytes(UTF_8)))).text();
    compile(Files.writeString(folder.resolve(sketch.name() + ".java"), java));
    if (process == null || !process.isAlive()) {
      List<String> command =
          List.of(
              Terminal.javaProgram(),
              "-ea",
              "-XX:TieredStopAtLevel=1",
              "-XX:+UseSerialGC",
              "-cp",
              classPath,
              "Runner");
      process = terminal.builder(command).redirectErrorStream(true).start();
    }
    process.outputWriter(UTF_8).append(folder + "\n").flush();
    CompletableFuture<Void> limit =
        CompletableFuture.runAsync(
            this::close, CompletableFuture.delayedExecutor(1, TimeUnit.MINUTES));
    try {
      return process
          .inputReader(UTF_8)
          .lines()
          .takeWhile(line -> !line.equals(last))
          .collect(Collectors.joining("\n"));
    } finally {
      limit.cancel(false);
    }
  }

  @Override
  public void close() {
    if (process != null) {
      process.toHandle().destroyForcibly();
    }
  }
}
