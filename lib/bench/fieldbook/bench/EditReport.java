package fieldbook.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How soon a save, a dragged number and a scrub's step change the picture. */
final class EditReport {
  private static final int TURNS = 15;

  private static final String DRAGGED =
      """
      void setup() { size(1280, 720, RENDERER); }
      void draw() {
        background(20);
        circle(640, 360,
      100);
      }
      """;

  /** Its frame sets 333,334 pixels in a million lines. The last of them are where it is watched. */
  private static final String SCRUBBED =
      """
      void setup() { size(1280, 720, RENDERER); }
      void draw() {
        background(20);
        loadPixels();
        for (int i = 0; i < 333334; i++) {
          int at = 1280 * 430 + 1100 - 333333 + i;
          pixels[at] = #ffffff;
        }
        updatePixels();
      }
      """;

  private EditReport() {}

  static void print(BenchScreen screen) throws IOException, InterruptedException {
    System.out.println("\n| Save to changed picture, ms | First | Median | Slowest |");
    System.out.println("|---|--:|--:|--:|");
    saves(screen, "Metaballs", 4, TURNS);
    saves(screen, "Blobs3D", 4, TURNS);
    saves(screen, "Blobs3D", 15, TURNS);
    System.out.println("\n| | JAVA2D | P3D |\n|---|--:|--:|");
    System.out.printf(
        "| A dragged number, pictures a second | %.0f | %.0f |%n",
        drag(screen, "JAVA2D"), drag(screen, "P3D"));
    System.out.printf(
        "| One step of a scrub, ms | %.0f | %.0f |%n",
        scrub(screen, "JAVA2D"), scrub(screen, "P3D"));
  }

  /** Each edit turns the picture's top right corner red or blue. */
  static void saves(BenchScreen screen, String sketch, int firstAt, int turns)
      throws IOException, InterruptedException {
    String source =
        Files.readString(Path.of("sketches", sketch + ".java"))
            .replace("backdrop(backdrop.get());", "backdrop(COLOR);")
            .replaceFirst("(?s)(painter\\.paint.*?;)", "$1 fill(COLOR); rect(1240, 0, 40, 40);");
    screen.write(sketch + ".java", source.replace("COLOR", "0xff0000ff"));
    double[] millis = new double[turns];
    try (BenchWindow window =
        new BenchWindow(screen, BenchScreen.fieldbook("run " + sketch + ".java"))) {
      window.sleepUntil(firstAt);
      for (int turn = 0; turn < turns; turn++) {
        boolean red = turn % 2 == 0;
        String color = (red ? "0xffff0000 + " : "0xff0000ff - ") + turn;
        screen.write(sketch + ".java", source.replace("COLOR", color));
        millis[turn] = window.await(() -> isRed(window.color(1275, 5)) == red);
        Thread.sleep(700);
      }
    }
    System.out.printf(
        "| %s, from %d s after the start | %.0f | %.0f | %.0f |%n",
        sketch,
        firstAt,
        millis[0],
        StartReport.median(millis),
        Arrays.stream(millis).max().orElse(0));
  }

  private static boolean isRed(int color) {
    return (color >> 16 & 255) > (color & 255);
  }

  private static BenchWindow withCodeOpen(BenchScreen screen, String source, String renderer)
      throws IOException, InterruptedException {
    screen.write("Edited.pde", source.replace("RENDERER", renderer));
    BenchWindow window = new BenchWindow(screen, BenchScreen.fieldbook("run Edited.pde"));
    window.xdotool("key l");
    window.sleepUntil(8);
    return window;
  }

  /** The mouse moves the number on by one step, 100 times a second. */
  static double drag(BenchScreen screen, String renderer) throws IOException, InterruptedException {
    try (BenchWindow window = withCodeOpen(screen, DRAGGED, renderer)) {
      String moves =
          IntStream.range(0, 300)
              .mapToObj(step -> " sleep 0.01 @ " + (69 + 4 * step) + " 132")
              .collect(Collectors.joining());
      Process hand = window.startXdotool("@ 65 132 mousedown 1" + moves + " mouseup 1");
      Thread.sleep(700);
      double rate = window.picturesASecond(2);
      hand.waitFor();
      return rate;
    }
  }

  /** Goes back from the frame's end, by one turn of the loop at each step. */
  static double scrub(BenchScreen screen, String renderer)
      throws IOException, InterruptedException {
    try (BenchWindow window = withCodeOpen(screen, SCRUBBED, renderer)) {
      window.xdotool("key space sleep 1.5 key --delay 200 Left Left Left Left Left Left sleep 1");
      double[] millis = new double[TURNS];
      for (int turn = 0; turn < TURNS; turn++) {
        long before = window.checksum();
        Process hand = window.startXdotool("key Up");
        millis[turn] = window.await(() -> window.checksum() != before);
        hand.waitFor();
        Thread.sleep(200);
      }
      return StartReport.median(millis);
    }
  }
}
