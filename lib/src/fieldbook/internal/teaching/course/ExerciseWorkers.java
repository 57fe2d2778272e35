package fieldbook.internal.teaching.course;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * The threads and processes that run a lesson's other sketches. Pictures have their own, so that a
 * verdict never waits for one. Nothing is started until it is needed.
 */
final class ExerciseWorkers {
  final ExecutorService checking = Executors.newSingleThreadExecutor();
  final Sandbox checker = new Sandbox(true);
  final ExecutorService drawing = Executors.newSingleThreadExecutor();
  final Sandbox painter = new Sandbox(true);

  /** Ends whatever is running. */
  void cancel() {
    checker.cancel();
    painter.cancel();
  }

  void close() {
    checker.close();
    painter.close();
  }
}
