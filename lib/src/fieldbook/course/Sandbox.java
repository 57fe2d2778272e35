package fieldbook.course;

import fieldbook.base.Failure;
import fieldbook.base.Internal;
import fieldbook.base.Words;
import fieldbook.host.Display;
import fieldbook.io.ExitDuties;
import fieldbook.io.Folders;
import fieldbook.io.WholeFile;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives each sitting a Java process of its own, with a limit on its time and its memory, and no
 * output. That keeps mistakes apart. It is no guard against malice.
 */
@Internal
public final class Sandbox implements Sitting.Runner, AutoCloseable {
  private static final int HEAP_MEGABYTES = 512;

  /** For Java and OpenGL to start on a busy machine. */
  private static final double GRACE_SECONDS = 20;

  private record Child(Process process, Path folder) {}

  private final boolean eager;
  private final Set<Child> children = new HashSet<>();
  private final Runnable onInterrupt = this::close;
  private @Nullable Child spare;
  private boolean closed;

  /** One that is {@code eager} starts the next process ahead of need. */
  public Sandbox(boolean eager) {
    this.eager = eager;
    ExitDuties.add(onInterrupt);
  }

  static Path outcomeFile(Path folder, int probe) {
    return folder.resolve(".outcome-" + probe);
  }

  private static List<String> command(Path folder) {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(
            option ->
                !option.matches(
                    "-Xm[sxn].*|-XX:.(Use\\w+GC|UseTransparentHugePages)|-(java)?agent.*|-Dfieldbook.cache=.*"))
        .forEach(command::add);
    String classPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> new File(entry).getAbsolutePath())
            .collect(Collectors.joining(File.pathSeparator));
    Collections.addAll(
        command,
        "-Xmx" + HEAP_MEGABYTES + "m",
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-Djava.awt.headless=" + Display.isX11(),
        "-Dapple.awt.UIElement=true",
        "-Dfieldbook.home=" + Folders.home(),
        "-cp",
        classPath,
        Prober.class.getName(),
        folder.toString());
    return command;
  }

  private Child start() throws IOException {
    Path folder = Files.createTempDirectory("fieldbook-");
    ProcessBuilder builder =
        new ProcessBuilder(command(folder))
            .directory(folder.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().remove("FIELDBOOK_PATIENCE");
    Child child = new Child(builder.start(), folder);
    children.add(child);
    return child;
  }

  private synchronized Child take() throws IOException {
    if (closed) {
      throw new IOException("it has been stopped");
    }
    Child child = spare != null && spare.process().isAlive() ? spare : start();
    spare = eager ? start() : null;
    return child;
  }

  @Override
  public Stream<Outcome> run(Sitting sitting) {
    try {
      Child child = take();
      ObjectOutputStream out = new ObjectOutputStream(child.process().getOutputStream());
      out.writeObject(sitting);
      out.flush();
      return IntStream.range(0, sitting.probes().size())
          .mapToObj(probe -> await(child, probe, GRACE_SECONDS + sitting.patience()))
          .onClose(() -> end(child));
    } catch (IOException e) {
      throw new Failure(
          "cannot start the process that runs a sketch's checks: " + WholeFile.reason(e), e);
    }
  }

  private static Outcome await(Child child, int probe, double seconds) {
    Path file = outcomeFile(child.folder(), probe);
    long end = System.nanoTime() + (long) (seconds * 1e9);
    while (!Files.exists(file) && child.process().isAlive()) {
      if (System.nanoTime() - end > 0) {
        return Outcome.failed(
            Verdict.Kind.TIMED_OUT, "it was stopped after " + Words.number(seconds, 2) + " s");
      }
      LockSupport.parkNanos(5_000_000);
    }
    try (ObjectInputStream in =
        new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      return (Outcome) in.readObject();
    } catch (IOException | ClassNotFoundException e) {
      return Outcome.failed(
          Verdict.Kind.CRASHED, "it ended Java, or used more than " + HEAP_MEGABYTES + " MB");
    }
  }

  private synchronized void end(Child child) {
    if (children.remove(child)) {
      child.process().descendants().forEach(ProcessHandle::destroyForcibly);
      child.process().destroyForcibly().onExit().join();
      Scratch.remove(child.folder());
    }
  }

  /** Ends whatever is running. It can still be used. */
  synchronized void cancel() {
    children.stream().filter(child -> !child.equals(spare)).toList().forEach(this::end);
  }

  @Override
  public synchronized void close() {
    closed = true;
    spare = null;
    cancel();
    ExitDuties.remove(onInterrupt);
  }
}
