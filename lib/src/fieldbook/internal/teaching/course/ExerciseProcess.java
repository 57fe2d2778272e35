package fieldbook.internal.teaching.course;

import fieldbook.internal.host.load.LoadedSketch;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import processing.awt.PGraphicsJava2D;

/** The process in which a {@link Sandbox} has its jobs carried out. */
public final class ExerciseProcess {
  /** Within the process's folder, this one holds the sketch. */
  static final String SKETCH_FOLDER = "sketch";

  private final Path folder;
  private final BlockingQueue<GradingJob> jobs = new LinkedBlockingQueue<>();
  private int reported;

  private ExerciseProcess(Path folder) {
    this.folder = folder;
  }

  /** Reads jobs from standard input, and writes each outcome into the folder named. */
  public static void main(String[] args) throws InterruptedException {
    Locale.setDefault(Locale.US);
    InputStream parent = System.in;
    System.setIn(InputStream.nullInputStream());
    // No more than a sketch that prints for ever deserves, and far quicker than a real stream.
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    System.setErr(System.out);
    ExerciseProcess process = new ExerciseProcess(Path.of(args[0]));
    new Thread(() -> process.receiveJobs(parent)).start();
    try {
      new PGraphicsJava2D().setSize(1, 1); // Java2D starts while the sketch is being compiled.
      GradingJob job = process.jobs.take();
      new Thread(process::haltAtExcess).start();
      while (true) {
        process.carryOut(job);
        job = process.jobs.take();
      }
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  private void carryOut(GradingJob job) {
    ExerciseRunner runner = new ExerciseRunner(job);
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> runner.fail(thrown));
    for (Probe probe : job.probes()) {
      report(runner.run(probe));
    }
    LoadedSketch.stopThreads(() -> {});
  }

  private synchronized void report(Outcome outcome) {
    OutcomeFile.write(OutcomeFile.of(folder, reported++), outcome);
  }

  private void haltAtExcess() {
    try {
      String excess = Quotas.awaitExcess(folder.resolve(SKETCH_FOLDER));
      report(Outcome.failed(Verdict.Kind.FORBIDDEN, excess));
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  /** It halts at the input's end, so that it never outlives the program that started it. */
  private void receiveJobs(InputStream parent) {
    try {
      while (true) {
        jobs.add((GradingJob) new ObjectInputStream(parent).readObject());
      }
    } catch (IOException | ClassNotFoundException e) {
      // That is the end.
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }
}
