package fieldbook.bench;

import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;

/** The heap that the largest scenes hold on to, and what a frame of each sketch allocates. */
final class MemoryReport {
  private MemoryReport() {}

  static void print(Path folder) throws IOException, InterruptedException {
    System.out.println("\n| Scene | Heap in use, MB |\n|---|--:|");
    held("Blobs3D", "samples=512");
    held("Blobs3D", "samples=512", "method=all");
    held("Particles", "rate=1000000", "life=5");
    System.out.println("\n| Bytes allocated in a frame | 1 thread | 2 threads |\n|---|--:|--:|");
    Terminal terminal = new Terminal(folder).asLaunched();
    for (String sketch :
        List.of(
            "Metaballs", "LightBlobs", "Particles", "Ripple", "Blobs3D", "Trails", "Fountain")) {
      String bench = "bench " + sketch + " --json --threads";
      System.out.printf(
          "| %s | %s | %s |%n",
          sketch,
          terminal.fieldbook(bench, "1").json().path("bytesPerFrame"),
          terminal.fieldbook(bench, "2").json().path("bytesPerFrame"));
    }
  }

  private static void held(String sketch, String... settings) {
    try (Offscreen host = Scenes.open(sketch, "", RunOptions.Mode.BLIND, 2, settings)) {
      host.drawAt(host.start());
      System.gc();
      System.out.printf(
          "| %s, %s | %d |%n",
          sketch,
          String.join(", ", settings),
          ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
    }
  }
}
