package fieldbook.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** How smoothly each 3D sketch moves, what a window costs at rest, and what the finish costs. */
final class WindowReport {
  /** Those that stand still are turned, as a hand on the mouse would turn them. */
  static final List<String> SKETCHES =
      List.of(
          "Particles",
          "Ripple",
          "Pond",
          "Blobs3D",
          "Trails",
          "Fountain",
          "Sculpt --drive yaw=t",
          "Melt",
          "Raymarch",
          "CubeCases --drive yaw=t");

  /** For some seconds after a start, Java's compilers take a share of the processor. */
  private static final double EARLY = 5;

  private static final double SETTLED_AFTER = 20;
  private static final double COUNTED_FOR = 2;

  private WindowReport() {}

  static void frameRates(BenchScreen screen, List<String> sketches)
      throws IOException, InterruptedException {
    double limit;
    try (BenchWindow window =
        new BenchWindow(screen, new PlainSketch(screen).command(true, false))) {
      window.sleepUntil(EARLY);
      limit = window.picturesASecond(COUNTED_FOR);
    }
    System.out.println(
        "\n| Frames a second | After 5 s | After 20 s | Share of the empty sketch's |");
    System.out.printf("|---|--:|--:|--:|%n| An empty P3D sketch | | %.0f | 1 |%n", limit);
    for (String sketch : sketches) {
      try (BenchWindow window = new BenchWindow(screen, BenchScreen.fieldbook("run " + sketch))) {
        window.sleepUntil(EARLY);
        double early = window.picturesASecond(COUNTED_FOR);
        window.sleepUntil(SETTLED_AFTER);
        double rate = window.picturesASecond(COUNTED_FOR);
        System.out.printf(
            "| %s | %.0f | %.0f | %.2f%s |%n",
            sketch, early, rate, rate / limit, rate < limit / 2 ? " (short)" : "");
      }
    }
  }

  static void rest(BenchScreen screen) throws IOException, InterruptedException {
    System.out.println("\n| Paused | Seconds to its last picture | Then, share of one core |");
    System.out.println("|---|--:|--:|");
    for (String sketch : List.of("Metaballs", "Blobs3D")) {
      try (BenchWindow window = new BenchWindow(screen, BenchScreen.fieldbook("run " + sketch))) {
        window.sleepUntil(2 * EARLY);
        window.xdotool("key space");
        double last = window.watch(6).stream().reduce(0.0, Math::max);
        System.out.printf("| %s | %.1f | %.3f |%n", sketch, last, window.processorShare(4));
      }
    }
  }

  /** The first frames are left out, since they wait for Java and for the shaders' compiler. */
  static void fullFinish(BenchScreen screen) throws IOException {
    screen.run(
        BenchScreen.fieldbook("render Blobs3D --size 480x270 --fps 10 --duration 2 -o #.png"));
    long first = Files.getLastModifiedTime(screen.folder.resolve("9.png")).toMillis();
    long last = Files.getLastModifiedTime(screen.folder.resolve("19.png")).toMillis();
    System.out.printf("%nA frame of Blobs3D at 480×270 takes %d ms.%n", (last - first) / 10);
  }
}
