package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.SerialCopy;
import fieldbook.internal.engine.files.AtomicFile;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Compiles hand-ins, one after another, in a process that can be stopped. A few lines of Java can
 * keep the compiler busy for hours, or fill its memory. No hand-in's code ever runs here.
 */
public final class CompilerProcess {
  private static final int PATIENCE_SECONDS = 60;

  private final JavaProcesses processes;
  private JavaProcesses.@Nullable Child child;
  private @Nullable ObjectOutputStream requests;
  private int asked;

  CompilerProcess(JavaProcesses processes) {
    this.processes = processes;
  }

  /** Answers each request on standard input with a file in the folder named. */
  public static void main(String[] args) throws IOException, ClassNotFoundException {
    try {
      ObjectInputStream in = new ObjectInputStream(System.in);
      for (int n = 0; ; n++) {
        CompileResult answer = CompileResult.of((CompileResult.Request) in.readObject());
        AtomicFile.write(
            answerFile(Path.of(args[0]), n), out -> out.write(SerialCopy.bytes(answer)));
      }
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  private static Path answerFile(Path folder, int n) {
    return folder.resolve("compiled-" + n);
  }

  synchronized CompileResult compile(CompileResult.Request request) throws IOException {
    if (child == null || requests == null) {
      child = processes.start(CompilerProcess.class, false);
      requests = new ObjectOutputStream(child.process().getOutputStream());
      asked = 0;
    }
    requests.writeObject(request);
    requests.flush();
    Path answer = answerFile(child.folder(), asked++);
    boolean inTime = child.await(answer, PATIENCE_SECONDS);
    if (!Files.exists(answer)) {
      close();
      return CompileResult.failed(
          Verdict.Kind.DOES_NOT_COMPILE,
          inTime
              ? "the compiler ran out of memory, or could not read a class in code/"
              : "the compiler was stopped after " + PATIENCE_SECONDS + " s");
    }
    try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(answer))) {
      return (CompileResult) in.readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    } finally {
      Files.delete(answer);
    }
  }

  private void close() {
    if (child != null) {
      processes.end(child);
      child = null;
    }
  }
}
