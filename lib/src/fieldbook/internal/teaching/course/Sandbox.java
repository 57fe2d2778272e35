package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.base.SerialCopy;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.ShutdownTasks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs each job in another Java process, with a limit on its time and its memory, and within the
 * system's sandbox if there is one.
 */
public final class Sandbox implements GradingJob.Runner, AutoCloseable {
  /** For Java and OpenGL to start on a busy machine. */
  private static final double GRACE_SECONDS = 20;

  private final boolean eager;
  private final JavaProcesses processes = new JavaProcesses();
  private final CompilerProcess compiler = new CompilerProcess(processes);
  private final Runnable onInterrupt = this::close;
  private @Nullable Worker idle;

  /** One process, and how its jobs have gone. */
  private final class Worker {
    final JavaProcesses.Child child = processes.start(ExerciseProcess.class, true);
    int outcomesDue;
    int outcomesRead;

    /** Whether a job has left it in a state that the next cannot trust. */
    boolean spoilt;

    Worker() throws IOException {}

    void give(GradingJob job) throws IOException {
      Path folder = child.folder().resolve(ExerciseProcess.SKETCH_FOLDER);
      FileTrees.remove(folder);
      child.process().getOutputStream().write(SerialCopy.bytes(job.movedInto(folder)));
      child.process().getOutputStream().flush();
      outcomesDue += job.probes().size();
    }

    Outcome next(double seconds) {
      Path file = OutcomeFile.of(child.folder(), outcomesRead++);
      Outcome outcome;
      try {
        outcome =
            child.await(file, seconds)
                ? OutcomeFile.read(file)
                : Outcome.failed(
                    Verdict.Kind.TIMED_OUT,
                    "it was stopped after " + Words.number(seconds, 2) + " s");
        Files.deleteIfExists(file);
      } catch (IOException e) {
        spoilt = true;
        return Outcome.failed(
            Verdict.Kind.CRASHED,
            "it ended Java, or used more than " + JavaProcesses.HEAP_MEGABYTES + " MB");
      }
      spoilt |= outcome.endsTheJob();
      return outcome;
    }
  }

  /**
   * One that is {@code eager} is for someone who waits on their own sketch. It compiles in this
   * process, and keeps the other one for the next job, since a new one is slow at first.
   */
  public Sandbox(boolean eager) {
    this.eager = eager;
    ShutdownTasks.add(onInterrupt);
  }

  private synchronized Worker take() throws IOException {
    Worker worker = idle != null && idle.child.process().isAlive() ? idle : new Worker();
    idle = null;
    return worker;
  }

  private synchronized void putBack(Worker worker) {
    if (eager && !worker.spoilt && worker.outcomesRead == worker.outcomesDue) {
      idle = worker;
    } else {
      processes.end(worker.child);
    }
  }

  @Override
  public CompileResult compile(CompileResult.Request request) {
    try {
      return eager ? CompileResult.of(request) : compiler.compile(request);
    } catch (IOException e) {
      throw new Failure(
          "cannot start the process that compiles hand-ins: " + AtomicFile.reason(e), e);
    }
  }

  @Override
  public Stream<Outcome> run(GradingJob job) {
    try {
      Worker worker = take();
      worker.give(job);
      return job.probes().stream()
          .map(probe -> worker.next(GRACE_SECONDS + job.patience()))
          .onClose(() -> putBack(worker));
    } catch (IOException e) {
      throw new Failure(
          "cannot start the process that runs a sketch's checks: " + AtomicFile.reason(e), e);
    }
  }

  /** Ends whatever is running. It can still be used. */
  synchronized void cancel() {
    processes.endAllBut(idle == null ? null : idle.child);
  }

  @Override
  public synchronized void close() {
    idle = null;
    processes.close();
    ShutdownTasks.remove(onInterrupt);
  }
}
