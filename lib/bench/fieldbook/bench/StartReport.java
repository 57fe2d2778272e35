package fieldbook.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** How soon the launcher has a picture on the screen, and how soon that moves at its full rate. */
final class StartReport {
  private static final int TURNS = 7;
  private static final double WATCHED_SECONDS = 9;

  private StartReport() {}

  static void print(BenchScreen screen) throws IOException, InterruptedException {
    firstPictures(screen, TURNS);
    double[] seconds = new double[3];
    for (int turn = 0; turn < seconds.length; turn++) {
      seconds[turn] = secondsToFullRate(screen);
    }
    System.out.printf(
        "%nMetaballs is at its full rate %.1f s after its first frame; the aim is 1.5.%n",
        median(seconds));
  }

  static void firstPictures(BenchScreen screen, int turns) throws IOException {
    PlainSketch circle = new PlainSketch(screen);
    System.out.println(
        "\n| Command to first picture | ms | One circle, ms | Times as long | Aim |");
    System.out.println("|---|--:|--:|--:|--:|");
    for (String sketch : List.of("Metaballs", "Blobs3D")) {
      boolean deep = sketch.endsWith("3D");
      double[] ours = new double[turns];
      double[] plain = new double[turns];
      for (int turn = 0; turn < turns; turn++) {
        ours[turn] = millisToPicture(screen, BenchScreen.fieldbook("run " + sketch));
        plain[turn] = millisToPicture(screen, circle.command(deep, true));
      }
      System.out.printf(
          "| `run %s` | %.0f | %.0f | %.2f | %s |%n",
          sketch, median(ours), median(plain), median(ours) / median(plain), deep ? "1.3" : "1.7");
    }
  }

  static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  private static double millisToPicture(BenchScreen screen, List<String> command)
      throws IOException {
    long start = System.nanoTime();
    Process process = screen.start(command);
    try {
      BenchScreen.awaitLine(process, "running");
      return (System.nanoTime() - start) / 1e6;
    } finally {
      process.destroyForcibly().onExit().join();
    }
  }

  /** When a second begins that has nine tenths as many frames as the last one watched. */
  static double secondsToFullRate(BenchScreen screen) throws IOException, InterruptedException {
    try (BenchWindow window = new BenchWindow(screen, BenchScreen.fieldbook("run Metaballs"))) {
      double late = window.secondsSinceFirstPicture();
      List<Double> frames = window.watch(WATCHED_SECONDS);
      long full = countFrom(frames, WATCHED_SECONDS - 1);
      return late
          + frames.stream()
              .filter(time -> countFrom(frames, time) >= 0.9 * full)
              .findFirst()
              .orElseThrow();
    }
  }

  private static long countFrom(List<Double> frames, double from) {
    return frames.stream().filter(time -> time >= from && time < from + 1).count();
  }
}
