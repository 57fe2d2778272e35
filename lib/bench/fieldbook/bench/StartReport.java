package fieldbook.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.files.Folders;
import fieldbook.support.Terminal;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/** How soon the launcher has a picture on the screen, and how soon that moves at its full rate. */
final class StartReport {
  private static final int TURNS = 7;
  private static final double WATCHED_SECONDS = 9;

  /** The plainest sketch. Its second frame begins once its first is on the screen. */
  private static final String CIRCLE =
      """
      public class Circle extends processing.core.PApplet {
        public void settings() { size(1280, 720, Boolean.getBoolean("deep") ? P3D : JAVA2D); }
        public void draw() {
          if (frameCount == 2) System.out.println("running");
          background(0);
          circle(640, 360, 200);
        }
        public static void main(String[] args) { main(Circle.class); }
      }
      """;

  private static final String LAUNCHER = Terminal.HOME.resolve("fieldbook").toString();

  private StartReport() {}

  static void print(Path folder) throws IOException, InterruptedException {
    Terminal terminal =
        new Terminal(folder).onScreen().with("JAVA_HOME", System.getProperty("java.home"));
    terminal.run(LAUNCHER, "--version").ok();
    String jars =
        Folders.list(Terminal.HOME.resolve("target/app/jars")).stream()
            .map(Path::toString)
            .filter(jar -> jar.matches(".*/(core|jogl|gluegen)-[^/]*"))
            .collect(Collectors.joining(File.pathSeparator));
    ToolProvider.getSystemJavaCompiler()
        .run(null, null, null, "-cp", jars, terminal.write("Circle.java", CIRCLE).toString());
    System.out.println(
        "\n| Command to first picture | ms | One circle, ms | Times as long | Aim |\n|---|--:|--:|--:|--:|");
    for (String sketch : List.of("Metaballs", "Blobs3D")) {
      boolean deep = sketch.endsWith("3D");
      double[] ours = new double[TURNS];
      double[] plain = new double[TURNS];
      for (int turn = 0; turn < TURNS; turn++) {
        ours[turn] = millisToPicture(terminal, LAUNCHER, "run", sketch);
        plain[turn] =
            millisToPicture(
                terminal,
                Terminal.javaProgram(),
                "-Ddeep=" + deep,
                "-cp",
                "." + File.pathSeparator + jars,
                "Circle");
      }
      System.out.printf(
          "| `run %s` | %.0f | %.0f | %.2f | %s |%n",
          sketch, median(ours), median(plain), median(ours) / median(plain), deep ? "1.3" : "2");
    }
    terminal.write(
        "Metaballs.java",
        Files.readString(Path.of("sketches/Metaballs.java"))
            .replace("void draw() {", "void draw() { System.out.println(System.nanoTime());"));
    double[] seconds = new double[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
      seconds[turn] = secondsToFullRate(terminal);
    }
    System.out.printf(
        "%nMetaballs is at its full rate %.1f s after its first frame; the aim is 1.5.%n",
        median(seconds));
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  private static double millisToPicture(Terminal terminal, String... command) throws IOException {
    long start = System.nanoTime();
    Process process = terminal.builder(List.of(command)).redirectErrorStream(true).start();
    try {
      if (process.inputReader(UTF_8).lines().noneMatch(line -> line.startsWith("running"))) {
        throw new IOException("no picture came from " + List.of(command));
      }
      return (System.nanoTime() - start) / 1e6;
    } finally {
      process.destroyForcibly().onExit().join();
    }
  }

  /** When a second begins that has nine tenths as many frames as the last one watched. */
  private static double secondsToFullRate(Terminal terminal) throws IOException {
    Process process = terminal.builder(List.of(LAUNCHER, "run", "Metaballs.java")).start();
    try {
      long first = Long.parseLong(process.inputReader(UTF_8).readLine());
      double[] frames =
          process
              .inputReader(UTF_8)
              .lines()
              .mapToDouble(line -> (Long.parseLong(line) - first) / 1e9)
              .takeWhile(time -> time < WATCHED_SECONDS)
              .toArray();
      long full = countFrom(frames, WATCHED_SECONDS - 1);
      return Arrays.stream(frames)
          .filter(time -> countFrom(frames, time) >= 0.9 * full)
          .findFirst()
          .orElseThrow();
    } finally {
      process.destroyForcibly().onExit().join();
    }
  }

  private static long countFrom(double[] frames, double from) {
    return Arrays.stream(frames).filter(time -> time >= from && time < from + 1).count();
  }
}
