package fieldbook.cli;

/** Progress on standard error, for work that turns out to take more than a moment. */
final class ProgressBar {
  private static final int BAR = 20;

  private final String doing;

  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
  private final boolean terminal = System.console() != null;

  private long started;
  private long nextAt;
  private boolean shown;

  ProgressBar(String doing) {
    this.doing = doing;
  }

  private static String bar(long done, long total) {
    int filled = (int) (BAR * Math.min(done, total) / total);
    return "[" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] ";
  }

  void show(long done, long total) {
    long now = System.nanoTime();
    if (started == 0) {
      started = now;
      nextAt = now + 1_000_000_000;
    }
    boolean finished = done >= total;
    if (finished ? shown : now - nextAt > 0) {
      long secondsLeft = Math.round((now - started) / 1e9 * (total - done) / Math.max(1, done));
      String line =
          doing
              + ": "
              + (terminal ? bar(done, total) : "")
              + 100 * done / total
              + "% ("
              + done
              + " of "
              + total
              + ")"
              + (finished ? "" : ", about " + secondsLeft + " s left");
      System.err.print(
          terminal ? "\r" + line + " ".repeat(12) + (finished ? "\n" : "") : line + "\n");
      nextAt = now + (terminal ? 200_000_000 : 2_000_000_000);
      shown = !finished;
    }
    started = finished ? 0 : started;
  }
}
