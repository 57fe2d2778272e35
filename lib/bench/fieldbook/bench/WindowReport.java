package fieldbook.bench;

import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.support.Live;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** What only a real window can show: its frame rate, and how soon a save changes its picture. */
final class WindowReport {
  private static final int EDITS = 20;

  private WindowReport() {}

  static void frameRates(Path folder) throws IOException, InterruptedException {
    System.out.println("\n| Window, 1280×720 | Frames a second |\n|---|--:|");
    for (String sketch : Sketchbook.bundled().stream().map(Sketch::name).toList()) {
      try (Live live = new Live(new Terminal(folder).asLaunched(), "run " + sketch)) {
        Thread.sleep(6000);
        long first = frame(live);
        Thread.sleep(4000);
        System.out.printf("| %s | %d |%n", sketch, Math.round((frame(live) - first) / 4.0));
      }
    }
  }

  private static long frame(Live live) {
    return live.state().path("frame").asLong();
  }

  /** Each edit changes a default, and the first frame drawn with it stops the watch. */
  static void reloads(Path folder) throws IOException, InterruptedException {
    System.out.printf(
        "%n| Save to changed frame, ms over %d edits | Median | First | Slowest | Longest wait for a frame |%n|---|--:|--:|--:|--:|%n",
        EDITS);
    reloads(folder, "Metaballs", 4);
    reloads(folder, "Metaballs", 15);
    reloads(folder, "Blobs3D", 15);
  }

  private static void reloads(Path folder, String sketch, int firstAt)
      throws IOException, InterruptedException {
    Terminal terminal = new Terminal(folder).asLaunched();
    String source = Files.readString(Path.of("sketches", sketch + ".java"));
    Path file = terminal.write(sketch + ".java", source);
    double[] millis = new double[EDITS];
    long[] longestStill = {0};
    try (Live live = new Live(terminal, "run " + sketch + ".java")) {
      Thread.sleep(1000L * firstAt);
      for (int edit = 0; edit < EDITS; edit++) {
        String value = "1." + (101 + 2 * edit);
        long saved = System.nanoTime();
        long[] last = {frame(live), saved};
        Files.writeString(
            file, source.replace("\"threshold\", 1,", "\"threshold\", " + value + "f,"));
        live.until(
            "the edit",
            () -> {
              longestStill[0] = Math.max(longestStill[0], System.nanoTime() - last[1]);
              if (frame(live) != last[0]) {
                last[0] = frame(live);
                last[1] = System.nanoTime();
              }
              return live.state().at("/params/threshold").asText().equals(value);
            });
        millis[edit] = (System.nanoTime() - saved) / 1e6;
        Thread.sleep(700);
      }
    }
    double first = millis[0];
    Arrays.sort(millis);
    System.out.printf(
        "| %s, from %d s after the start | %.0f | %.0f | %.0f | %.0f |%n",
        sketch, firstAt, millis[EDITS / 2], first, millis[EDITS - 1], longestStill[0] / 1e6);
  }
}
