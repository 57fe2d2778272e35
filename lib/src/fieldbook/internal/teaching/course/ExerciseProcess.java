package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.files.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Locale;
import processing.awt.PGraphicsJava2D;

/** The process that a {@link Sandbox} starts for each job. */
public final class ExerciseProcess {
  private final Path folder;
  private int reported;

  private ExerciseProcess(Path folder) {
    this.folder = folder;
  }

  /** Reads a job from standard input, and writes each outcome into the folder named. */
  public static void main(String[] args) throws IOException, ClassNotFoundException {
    Locale.setDefault(Locale.US);
    InputStream parent = System.in;
    System.setIn(InputStream.nullInputStream());
    // No more than a sketch that prints for ever deserves, and far quicker than a real stream.
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    System.setErr(System.out);
    new PGraphicsJava2D().setSize(1, 1); // Java2D starts while the sketch is still being compiled.
    GradingJob job = (GradingJob) new ObjectInputStream(parent).readObject();
    ExerciseRunner exerciseRunner = new ExerciseRunner(job);
    ExerciseProcess process = new ExerciseProcess(Path.of(args[0]));
    new Thread(() -> haltAtEndOf(parent)).start();
    new Thread(() -> process.haltAtExcess(Folders.of(Path.of(job.main())))).start();
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> exerciseRunner.fail(thrown));
    try {
      for (Probe probe : job.probes()) {
        process.report(exerciseRunner.run(probe));
      }
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  private synchronized void report(Outcome outcome) {
    OutcomeFile.write(OutcomeFile.of(folder, reported++), outcome);
  }

  private void haltAtExcess(Path scratch) {
    try {
      String excess = Quotas.awaitExcess(scratch);
      report(Outcome.failed(Verdict.Kind.FORBIDDEN, excess));
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  /** So that it never outlives the program that started it. */
  private static void haltAtEndOf(InputStream parent) {
    try {
      parent.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      // That is an end too.
    }
    Runtime.getRuntime().halt(1);
  }
}
