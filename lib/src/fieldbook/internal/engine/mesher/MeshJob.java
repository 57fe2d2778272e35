package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.base.Workers;

/** One run of the mesher: the threads that it may use, and how large it may grow. */
final class MeshJob {
  static final int MOST_TRIANGLES = 20_000_000;

  /** The memory that a triangle takes before the mesh is simplified, with its share of a cell. */
  private static final int BYTES_FOR_A_TRIANGLE = 500;

  /** For each thread. A window can take the threads back only between rounds. */
  private static final int TASKS_IN_A_ROUND = 8;

  /** Thrown when the job would be too large. */
  static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;

    final double triangles;

    TooLarge(double triangles) {
      this.triangles = triangles;
    }
  }

  private final Workers workers;

  MeshJob(Workers workers) {
    this.workers = workers;
  }

  /** The limit, which is lower if Java has too little memory for it. */
  static double mostTriangles() {
    return Math.min(
        MOST_TRIANGLES, (double) Runtime.getRuntime().maxMemory() / BYTES_FOR_A_TRIANGLE);
  }

  int threads() {
    return workers.threads();
  }

  void requireRoomFor(double triangles) {
    if (triangles > mostTriangles()) {
      throw new TooLarge(triangles);
    }
  }

  /** Does the work for each number below {@code count}, giving a thread so many at a time. */
  void forEach(int count, int batch, Workers.Job work) {
    int round = TASKS_IN_A_ROUND * workers.threads() * batch;
    for (int start = 0; start < count; start += round) {
      int first = start;
      int end = Math.min(count, start + round);
      workers.run(
          (end - first + batch - 1) / batch,
          (task, worker) -> {
            workers.checkDeadline();
            int from = first + task * batch;
            for (int i = from; i < Math.min(end, from + batch); i++) {
              work.run(i, worker);
            }
          });
    }
  }
}
