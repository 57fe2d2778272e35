package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.ShutdownTasks;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives each job a Java process of its own, with a limit on its time and its memory, and within the
 * system's sandbox if there is one.
 */
public final class Sandbox implements GradingJob.Runner, AutoCloseable {
  /** For Java and OpenGL to start on a busy machine. */
  private static final double GRACE_SECONDS = 20;

  private final boolean eager;
  private final JavaProcesses processes = new JavaProcesses();
  private final CompilerProcess compiler = new CompilerProcess(processes);
  private final Runnable onInterrupt = this::close;
  private JavaProcesses.@Nullable Child spare;

  /**
   * One that is {@code eager} is for a student who waits on their own sketch. It starts the next
   * process ahead of need, and compiles in this one.
   */
  public Sandbox(boolean eager) {
    this.eager = eager;
    ShutdownTasks.add(onInterrupt);
  }

  private synchronized JavaProcesses.Child take() throws IOException {
    JavaProcesses.Child child =
        spare != null && spare.process().isAlive()
            ? spare
            : processes.start(ExerciseProcess.class, true);
    spare = eager ? processes.start(ExerciseProcess.class, true) : null;
    return child;
  }

  @Override
  public Compiled compile(Compiled.Request request) {
    try {
      return eager ? Compiled.of(request) : compiler.compile(request);
    } catch (IOException e) {
      throw new Failure(
          "cannot start the process that compiles hand-ins: " + AtomicFile.reason(e), e);
    }
  }

  @Override
  public Stream<Outcome> run(GradingJob job) {
    try {
      JavaProcesses.Child child = take();
      ObjectOutputStream out = new ObjectOutputStream(child.process().getOutputStream());
      out.writeObject(job.movedInto(child.folder().resolve("sketch")));
      out.flush();
      return IntStream.range(0, job.probes().size())
          .mapToObj(probe -> await(child, probe, GRACE_SECONDS + job.patience()))
          .onClose(() -> processes.end(child));
    } catch (IOException e) {
      throw new Failure(
          "cannot start the process that runs a sketch's checks: " + AtomicFile.reason(e), e);
    }
  }

  private static Outcome await(JavaProcesses.Child child, int probe, double seconds) {
    Path file = OutcomeFile.of(child.folder(), probe);
    if (!child.await(file, seconds)) {
      return Outcome.failed(
          Verdict.Kind.TIMED_OUT, "it was stopped after " + Words.number(seconds, 2) + " s");
    }
    try {
      return OutcomeFile.read(file);
    } catch (IOException e) {
      return Outcome.failed(
          Verdict.Kind.CRASHED,
          "it ended Java, or used more than " + JavaProcesses.HEAP_MEGABYTES + " MB");
    }
  }

  /** Ends whatever is running. It can still be used. */
  synchronized void cancel() {
    processes.endAllBut(spare);
  }

  @Override
  public synchronized void close() {
    spare = null;
    processes.close();
    ShutdownTasks.remove(onInterrupt);
  }
}
